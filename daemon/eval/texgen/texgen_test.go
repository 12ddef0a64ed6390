package texgen

import (
	"reflect"
	"strings"
	"testing"
)

func TestASeedGivesOnePaper(t *testing.T) {
	options := Options{Class: "article", Seed: 9, Sections: 5}
	first, _ := Generate(options)
	again, _ := Generate(options)
	options.Seed++
	other, _ := Generate(options)
	if !reflect.DeepEqual(first, again) || first.TeX == other.TeX {
		t.Error("a paper must depend on its seed and on nothing else")
	}
}

func TestEveryClassGivesACompletePaper(t *testing.T) {
	for _, class := range Classes() {
		for seed := range uint64(10) {
			source, err := Generate(Options{Class: class, Seed: seed, Sections: 4})
			if err != nil {
				t.Fatal(err)
			}
			known := source.Truth
			if min(len(known.Authors), len(known.Tables), len(known.Formulas), len(known.Citations)) == 0 {
				t.Errorf("%s %d lacks authors, tables, formulas or citations", class, seed)
			}
			if left := slot.FindString(source.TeX + source.Bib); left != "" {
				t.Errorf("%s %d leaves %s unfilled", class, seed, left)
			}
			if text := strings.Join(known.Paragraphs, ""); strings.ContainsAny(text, `\${}~`) {
				t.Errorf("%s %d has LaTeX in its truth", class, seed)
			}
		}
	}
}

func TestAnUnknownClassIsRefused(t *testing.T) {
	if _, err := Generate(Options{Class: "novel"}); err == nil || !strings.Contains(err.Error(), "revtex") {
		t.Errorf("got %v, want an error that lists the classes", err)
	}
}

func TestPlain(t *testing.T) {
	got := plain("by $-0.40$ \\emph{in} ``Fig.~2''\\textsuperscript{3--5}, $\\alpha_i \\leq 5$\\%")
	if want := "by −0.40 in “Fig. 2”3–5, αi ≤ 5%"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
