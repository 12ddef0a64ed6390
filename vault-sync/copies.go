package vaultsync

import (
	"fmt"
	"os"
	"path/filepath"
	"time"

	"pith/vault-sync/atomicfile"
	"pith/vault-sync/escape"
)

// keptCopies is how many replaced versions of each note are kept.
const keptCopies = 10

// keepCopy saves a note as it is before pith changes it.
func (v *Vault) keepCopy(record Record, content []byte) error {
	dir := filepath.Join(v.options.StateDir, "replaced", escape.FileName(record.PaperID))
	name := filepath.Join(dir, time.Now().UTC().Format("2006-01-02T150405.000000000Z")+noteSuffix)
	if err := atomicfile.Write(name, content, 0o600); err != nil {
		return fmt.Errorf("%s was not changed, because no copy of it could be kept: %w", record.Path, err)
	}
	copies, _ := os.ReadDir(dir)
	for _, oldest := range copies[:max(0, len(copies)-keptCopies)] {
		_ = os.Remove(filepath.Join(dir, oldest.Name()))
	}
	return nil
}
