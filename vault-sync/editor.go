package vaultsync

import (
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

// OpenLease is how long Hold lasts unless it is called again, so that a crash blocks no note for good.
const OpenLease = 30 * time.Second

// Hold says which notes an editor has open. No pith process writes those files: their updates wait
// for Offer, or for the hold to end. An empty list ends it.
func (v *Vault) Hold(editor string, notePaths []string) error {
	name := filepath.Join(v.holdsDir(), escape.FileName(editor)+".json")
	if len(notePaths) == 0 {
		if err := os.Remove(name); !gone(err) {
			return err
		}
		return nil
	}
	files := make([]string, len(notePaths))
	for i, notePath := range notePaths {
		files[i] = v.heldName(notePath)
	}
	data, err := json.Marshal(files)
	if err != nil {
		return err
	}
	return atomicfile.Write(name, data, 0o600)
}

// Offer merges a waiting update into the text of the editor that holds the note. Once the editor
// has taken the merged text, store the returned record.
func (v *Vault) Offer(record Record, text string) (merged string, taken Record, err error) {
	if !record.Waiting() {
		return text, record, nil
	}
	merged, base := merge.Merge(record.Base, text, record.Pending)
	if merged != text {
		err = v.keepCopy(record, []byte(text))
	}
	return merged, record.delivered(base, merged), err
}

func (v *Vault) isOpen(notePath string) bool {
	holds, _ := os.ReadDir(v.holdsDir())
	return slices.ContainsFunc(holds, func(hold os.DirEntry) bool {
		name := filepath.Join(v.holdsDir(), hold.Name())
		if info, err := hold.Info(); err != nil || time.Since(info.ModTime()) > OpenLease {
			_ = os.Remove(name)
			return false
		}
		var files []string
		data, err := os.ReadFile(name)
		return err == nil && json.Unmarshal(data, &files) == nil && slices.Contains(files, v.heldName(notePath))
	})
}

func (v *Vault) holdsDir() string { return filepath.Join(v.options.StateDir, "open") }

// heldName is the same however the vault was reached, and however the system spells accents.
func (v *Vault) heldName(notePath string) string {
	dir, err := filepath.EvalSymlinks(v.Dir())
	if err != nil {
		dir = v.Dir()
	}
	return norm.NFC.String(filepath.Join(dir, filepath.FromSlash(notePath)))
}
