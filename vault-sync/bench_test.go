package vaultsync

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"pith/daemon/extract"
	"pith/daemon/pdf"
	"pith/vault-sync/note"
)

// BenchmarkWrite times what a click spends here: a 15-page paper's PDF, crops and note.
func BenchmarkWrite(b *testing.B) {
	defer pdf.StopWorkers()
	file, err := os.ReadFile("../testdata/papers/long.pdf")
	if err != nil {
		b.Fatal(err)
	}
	read, err := extract.Structure(b.Context(), file)
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		vault := New(Options{Dir: b.TempDir(), StateDir: b.TempDir()})
		if _, err := vault.Write(b.Context(), Entry{Paper: read, PDF: file, CiteKey: "Aho2024"}, Record{}); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(len(note.Crops(read))), "crops")
}

// BenchmarkScan times the watcher's look at a vault of 10,000 notes that have not changed.
func BenchmarkScan(b *testing.B) {
	vault := New(Options{Dir: b.TempDir()})
	for i := range 10_000 {
		if err := os.WriteFile(filepath.Join(vault.Dir(), fmt.Sprint(i, noteSuffix)), fmt.Appendf(nil, "---\npith_id: \"arxiv:%d\"\n---\n", i), 0o644); err != nil {
			b.Fatal(err)
		}
	}
	vault.index.refresh(vault.Dir(), 0)
	for b.Loop() {
		vault.index.refresh(vault.Dir(), 0)
	}
}
