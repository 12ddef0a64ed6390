package cite

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pith/daemon/paper"
)

// prose makes a paragraph in which ^{...} is raised.
func prose(text string) paper.Block {
	block := paper.Block{ID: "text", Type: paper.TextBlock, Rich: paper.Rich{Text: text}}
	for at := range len(text) {
		if value, _, closed := strings.Cut(text[at:], "}"); closed && strings.HasPrefix(value, "^{") && !strings.Contains(value[1:], "^") {
			block.Marks = append(block.Marks, paper.Mark{Kind: paper.Superscript, Start: at, End: at + len(value) + 1, Value: value[2:]})
		}
	}
	return block
}

// numbered makes six references, whose keys are Aa to Ff.
func numbered() []paper.Block {
	blocks := referenceBlocks("M. Aa. T.", "M. Bb. T.", "M. Cc. T.", "M. Dd. T.", "M. Ee. T.", "M. Ff. T.")
	for i := range blocks {
		blocks[i].Label = fmt.Sprint(i + 1)
	}
	return blocks
}

func dated() []paper.Block {
	return referenceBlocks(
		"Aho, M. (2019). Alone.", "Aho, M., & Brandt, L. (2020). A pair.", "Aho, M., Li, Y., & Rao, K. (2020a). Three.",
		"Aho, M., Rao, K., & Li, Y. (2020b). Three more.", "van der Berg, J., & Nyström, E. (2001). Particles.",
		"World Gate Council (2013). A report.")
}

func floatBlocks() []paper.Block {
	block := func(id string, kind paper.BlockType, label, text string) paper.Block {
		return paper.Block{ID: id, Type: kind, Label: label, Rich: paper.Rich{Text: text}}
	}
	return []paper.Block{
		block("s1", paper.FigureBlock, "1", "Scheme 1. A route."), block("f1", paper.FigureBlock, "1", "Fig. 1. A gate."),
		block("f2", paper.FigureBlock, "2", "Fig. 2."), block("f3", paper.FigureBlock, "3", "Fig. 3."),
		block("t2", paper.TableBlock, "II", "TABLE II"), block("a2", paper.AlgorithmBlock, "2", "Algorithm 2"),
		block("e3", paper.FormulaBlock, "3", ""), block("e4", paper.FormulaBlock, "4a", ""),
	}
}

// expectLinks compares each text's marks, written as "marked text>value" and joined by "|".
func expectLinks(t *testing.T, others []paper.Block, cases map[string]string) {
	t.Helper()
	for text, want := range cases {
		p := paper.Paper{Blocks: append([]paper.Block{prose(text)}, others...)}
		Resolve(&p)
		var links []string
		for _, mark := range p.Blocks[0].Marks {
			if mark.Kind == paper.Citation || mark.Kind == paper.CrossRef {
				links = append(links, text[mark.Start:mark.End]+">"+mark.Value)
			}
		}
		if got := strings.Join(links, "|"); got != want {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestNumericCitations(t *testing.T) {
	expectLinks(t, numbered(), map[string]string{
		"as in [1, 3–4].":                         "[1, 3–4]>Aa|[1, 3–4]>Cc|[1, 3–4]>Dd",
		"as in [2]–[4].":                          "[2]–[4]>Bb|[2]–[4]>Cc|[2]–[4]>Dd",
		"by [2, Theorem 3] and [see 5]":           "[2, Theorem 3]>Bb|[see 5]>Ee",
		"x ∈ [1, 2], in [0, 1], a[3] or [2, 99]":  "",
		"steps (1) and (2) of [3] and [4]":        "[3]>Cc|[4]>Dd",
		"known (1, 2) from Eq. (3)":               "(1, 2)>Aa|(1, 2)>Bb",
		"gates^{1,2} of 5 cm^{3}, 10^{4}, ^{6}Li": "^{1,2}>Aa|^{1,2}>Bb",
		"a drug.^{4 5}":                           "^{4 5}>Dd|^{4 5}>Ee",
		"shown.^{2}–^{3} See ref. 5.":             "^{2}–^{3}>Bb|^{2}–^{3}>Cc|5>Ee",
		"a footnote.^{1} A citation [2].":         "[2]>Bb",
	})
}

func TestAlphabeticLabels(t *testing.T) {
	expectLinks(t, referenceBlocks("[Aho19] M. Aho. One, 2019.", "[ABL⁺20] M. Aho, L. Brandt. Two, 2020."), map[string]string{
		"see [Aho19, ABL+20] and [CLS]": "[Aho19, ABL+20]>Aho2019|[Aho19, ABL+20]>Aho2020",
	})
}

func TestAuthorYearCitations(t *testing.T) {
	expectLinks(t, dated(), map[string]string{
		"(Aho, 2019; Aho and Brandt, 2020)":       "Aho, 2019>Aho2019|Aho and Brandt, 2020>Aho2020",
		"Unlike Aho & Brandt (2020), we":          "Aho & Brandt (2020)>Aho2020",
		"(Aho et al. 2020a,b)":                    "Aho et al. 2020a,b>Aho2020a|Aho et al. 2020a,b>Aho2020b",
		"(Aho et al., 2020a, 2020b)":              "Aho et al., 2020a>Aho2020a|2020b>Aho2020b",
		"(Aho, Rao, and Li 2020)":                 "Aho, Rao, and Li 2020>Aho2020b",
		"(van der Berg and Nystrom, 2001)":        "Berg and Nystrom, 2001>VanderBerg2001",
		"(WGC 2013)":                              "WGC 2013>Council2013",
		"In 2019, Rao (2019) and Aho (1999) said": "",
	})
}

func TestCrossReferences(t *testing.T) {
	expectLinks(t, append(floatBlocks(), numbered()...), map[string]string{
		"Fig. 1b, Scheme 1 and Table II.":              "Fig. 1b>f1|Scheme 1>s1|Table II>t2",
		"Figures 1–3":                                  "Figures 1>f1|3>f2|3>f3",
		"Figs. 1 and 3; Algorithm 2":                   "Figs. 1>f1|3>f3|Algorithm 2>a2",
		"Eq. (3), equation 4, and from (3)":            "Eq. (3)>e3|equation 4>e4|(3)>e3",
		"In Figure 1, 3 gates":                         "Figure 1>f1",
		"Supplementary Fig. 1, Fig. S1, Fig. 2 of [1]": "[1]>Aa",
	})
}

func TestLabelsAndRepeatsDoNotMakeACitationAmbiguous(t *testing.T) {
	expectLinks(t, referenceBlocks(
		"[Li et al., 2016a] Yu Li, Mina Aho, and Kiran Rao. One. In Gates, 2016.",
		"[Li et al., 2016b] Di Li, Mina Aho, and Kiran Rao. Two. In Gates, 2016.",
		"Mina Aho. 2019. Listed twice.", "Mina Aho. 2019. Listed twice.",
	), map[string]string{"Li et al. [2016b] and (Aho, 2019)": "Li et al. [2016b]>Li2016b|Aho, 2019>Aho2019"})
}

func TestCellsAreLinkedAndCaptionsDoNotNameThemselves(t *testing.T) {
	p := paper.Paper{Blocks: append(floatBlocks(), numbered()...)}
	table := p.Block("t2")
	table.Table = &paper.Table{Cells: []paper.Cell{{Rich: paper.Rich{Text: "WindowNet [2]"}}}}
	Resolve(&p)
	if marks := table.Table.Cells[0].Marks; len(marks) != 1 || marks[0].Value != "Bb" || len(table.Marks) != 0 {
		t.Errorf("the cell has %v and the caption %v", marks, table.Marks)
	}
}

func FuzzResolve(f *testing.F) {
	for _, entry := range entries {
		f.Add("Aho et al. (2020a,b) [1]–[3], gates^{2,4} in Figs. 1–3 and Eq. (3), ref. 2", entry[0])
	}
	f.Fuzz(func(t *testing.T, text, reference string) {
		if !utf8.ValidString(text) || !utf8.ValidString(reference) {
			t.Skip()
		}
		p := paper.Paper{Blocks: slices.Concat([]paper.Block{prose(text)}, referenceBlocks(reference), numbered(), dated(), floatBlocks())}
		Resolve(&p)
		first := slices.Clone(p.Blocks[0].Marks)
		for _, mark := range first {
			if mark.Start >= mark.End || mark.End > len(text) || !utf8.ValidString(text[mark.Start:mark.End]) {
				t.Fatalf("%+v is no stretch of %q", mark, text)
			}
		}
		r := p.References[0]
		if r.Key == "" || !strings.Contains(r.Text, r.Title) || !utf8.ValidString(r.Title+" "+r.Venue+" "+strings.Join(r.Authors, " ")) {
			t.Fatalf("%+v is no reading of %q", r, reference)
		}
		if Resolve(&p); !reflect.DeepEqual(first, p.Blocks[0].Marks) {
			t.Fatalf("a second run changed the marks of %q", text)
		}
	})
}
