package front_test

import (
	"slices"
	"testing"

	"pith/daemon/extract"
	"pith/daemon/pdf/pdftest"
	"pith/testdata/papers"
)

func TestNamesPartedOnlyByWideSpaces(t *testing.T) {
	page := new(pdftest.Page).Text(150, 90, pdftest.Bold, 18, "Sparse Gates for Very Long Inputs").
		Text(170, 125, pdftest.Bold, 12, "Mina Kaisa Aho    Luis Brandt    Yu Li").Text(280, 170, pdftest.Bold, 12, "Abstract")
	for row := range 12 {
		page.Text(110, 190+12*float64(row), pdftest.Roman, 10, "The gate scores every block of keys, and each token then reads only the best of those blocks.")
	}
	p, err := extract.Structure(t.Context(), pdftest.Bytes(page))
	if err != nil {
		t.Fatal(err)
	}
	if want := []string{"Mina Kaisa Aho", "Luis Brandt", "Yu Li"}; !slices.Equal(p.Authors, want) {
		t.Errorf("got %q, want %q", p.Authors, want)
	}
}

func TestAuthorsSideBySide(t *testing.T) {
	p, err := extract.Structure(t.Context(), papers.Sample)
	if err != nil {
		t.Fatal(err)
	}
	want := []string{"Mina Aho", "Luis Brandt", "University of Northmere", "Lakeside Institute of Technology"}
	if got := slices.Concat(p.Authors, p.Affiliations); !slices.Equal(got, want) || p.DOI != "" {
		t.Errorf("got %q and the DOI %q, want %q and none", got, p.DOI, want)
	}
}
