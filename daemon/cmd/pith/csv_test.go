package main

import (
	"path/filepath"
	"testing"

	"pith/testdata/papers"
)

func TestExtractWritesEachTableAsCSV(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.write("routing.pdf", papers.Sample)
	u.expect(u.run("extract", "routing.pdf", "--format", "csv"), "Gated Routing (ours),29.1,87.6,17.8,18.4\n\nVariant,Accuracy,Change\n")
	u.run("extract", "routing.pdf", "--format", "csv", "--out", "out")
	u.expect(string(u.read(filepath.Join(u.home, "out", "routing.table-2.csv"))), byteOrderMark+"Variant,", "w/o learned gate,84.1 ± 0.3,-3.5\n")
}
