package cite_test

import (
	"io/fs"
	"testing"

	"pith/daemon/extract"
	"pith/daemon/extract/cite"
	"pith/testdata/papers"
)

func BenchmarkResolve(b *testing.B) {
	pdf, err := fs.ReadFile(papers.Golden, "long.pdf")
	if err != nil {
		b.Fatal(err)
	}
	p, err := extract.Structure(b.Context(), pdf)
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		cite.Resolve(p)
	}
	b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*len(p.Pages)), "ms/page")
}
