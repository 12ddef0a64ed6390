package vaultsync

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"time"

	"golang.org/x/text/unicode/norm"

	"pith/vault-sync/atomicfile"
	"pith/vault-sync/escape"
	"pith/vault-sync/merge"
)

// holdLease is how long a hold lasts unless it is renewed, so that a crash blocks no note for good. A
// hidden Obsidian window may run its timers only once a minute.
const holdLease = 150 * time.Second

// Hold says which files an editor has open, and reports whether that differs from its last call. No
// pith process writes those notes: their updates wait for Offer, or for the hold to end.
func (v *Vault) Hold(editor string, files []string) (changed bool, err error) {
	name := filepath.Join(v.holdsDir(), escape.FileName(editor)+".json")
	held := make([]string, len(files))
	for i, file := range files {
		held[i] = canonical(file)
	}
	data, err := json.Marshal(held)
	if err != nil {
		return false, err
	}
	if last, err := os.ReadFile(name); err == nil && bytes.Equal(last, data) && os.Chtimes(name, time.Time{}, time.Now()) == nil {
		return false, nil
	}
	return true, atomicfile.Write(name, data, 0o600)
}

// Offer merges a waiting update into the text of the editor that holds the note. The update waits on
// until the editor sends the merged text back, to show that it has taken it. Store the returned record.
func (v *Vault) Offer(record Record, text string) (merged string, _ Record, err error) {
	if record.Offered != nil && record.Offered.Sum == sum([]byte(text)) {
		record.Base = record.Offered.Base
		if record.Pending == record.Offered.Rendering {
			return text, record.delivered(record.Base, text), nil
		}
	}
	if !record.Waiting() {
		return text, record, nil
	}
	merged, base := merge.Merge(record.Base, text, record.Pending)
	if merged == text {
		return text, record.delivered(base, text), nil
	}
	record.Offered = &Offered{Sum: sum([]byte(merged)), Rendering: record.Pending, Base: base}
	return merged, record, v.keepCopy(record, []byte(text))
}

// IsFile reports whether an absolute path names the record's note.
func (v *Vault) IsFile(record Record, file string) bool {
	return v.File(record) != "" && canonical(v.File(record)) == canonical(file)
}

func (v *Vault) isOpen(notePath string) bool {
	holds, _ := os.ReadDir(v.holdsDir())
	return slices.ContainsFunc(holds, func(hold os.DirEntry) bool {
		name := filepath.Join(v.holdsDir(), hold.Name())
		if info, err := hold.Info(); err != nil || time.Since(info.ModTime()) > holdLease {
			_ = os.Remove(name)
			return false
		}
		var files []string
		data, err := os.ReadFile(name)
		return err == nil && json.Unmarshal(data, &files) == nil && slices.Contains(files, canonical(v.abs(notePath)))
	})
}

func (v *Vault) holdsDir() string { return filepath.Join(v.options.StateDir, "open") }

// canonical is the same however a file was reached, and however the system spells accents.
func canonical(file string) string {
	if target, err := filepath.EvalSymlinks(file); err == nil {
		file = target
	}
	return norm.NFC.String(filepath.Clean(file))
}
