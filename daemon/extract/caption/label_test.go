package caption

import (
	"strings"
	"testing"

	"pith/daemon/paper"
)

var labels = map[string]label{
	"Table 2: Results":          {paper.TableBlock, "2", ": Results"},
	"TABLE IV":                  {paper.TableBlock, "IV", ""},
	"T A B L E 3 Patients":      {paper.TableBlock, "3", "Patients"},
	"Supplementary Table S1.":   {paper.TableBlock, "S1", "."},
	"Fig. 3.2 | A plot":         {paper.FigureBlock, "3.2", "| A plot"},
	"Figure A.1: A plot":        {paper.FigureBlock, "A.1", ": A plot"},
	"Algorithm 1 Search":        {paper.AlgorithmBlock, "1", "Search"},
	"表 1 成分":                    {paper.TableBlock, "1", "成分"},
	"Tables 1 and 2":            {},
	"table 1 lists":             {},
	"Figure out the rest":       {},
	"Table 2019 was a good one": {},
}

func TestParseLabel(t *testing.T) {
	for text, want := range labels {
		if got, _ := parseLabel(text); got != want {
			t.Errorf("%q: got %+v, want %+v", text, got, want)
		}
	}
}

// A label's number becomes part of a file's name.
func FuzzParseLabel(f *testing.F) {
	for text := range labels {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if l, ok := parseLabel(text); ok && (l.number == "" || strings.ContainsAny(l.number, `/\ `) || !strings.Contains(text, l.rest)) {
			t.Errorf("%q: %+v", text, l)
		}
	})
}
