package eval

import (
	"context"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"pith/daemon/eval/truth"
	"pith/daemon/paper"
)

func expectF1(t *testing.T, name string, got tally, want float64) {
	t.Helper()
	if math.Abs(got.f1()-want) > 1e-9 {
		t.Errorf("%s scores %v, want %v; misses: %q", name, got.f1(), want, got.misses)
	}
}

func blocks(kind paper.BlockType, texts ...string) *paper.Paper {
	read := &paper.Paper{}
	for _, text := range texts {
		read.Blocks = append(read.Blocks, paper.Block{Type: kind, Rich: paper.Rich{Text: text}, LaTeX: text})
	}
	return read
}

func TestParagraphsMustBeWholeApartAndInOrder(t *testing.T) {
	a, b := "The gate scores every block of keys.", "Each token then reads only its best blocks."
	known := truth.Paper{Paragraphs: []string{a, b}}
	expectF1(t, "both", paragraphs(known, blocks(paper.TextBlock, a, b)), 1)
	expectF1(t, "merged", paragraphs(known, blocks(paper.TextBlock, a+" "+b)), 0)
	expectF1(t, "one cut", paragraphs(known, blocks(paper.TextBlock, a, b[:20], b[20:])), 0.5)
	expectF1(t, "swapped", readingOrder(known, blocks(paper.TextBlock, b, a)), 0.5)
}

func TestAnInventedHeadingCostsButAnOptionalOneDoesNot(t *testing.T) {
	known := truth.Paper{Headings: []truth.Heading{{Text: "Method"}}, OtherHeadings: []string{"Funding"}}
	expectF1(t, "optional", headings(known, blocks(paper.HeadingBlock, "METHOD", "Funding")), 1)
	expectF1(t, "banner", headings(known, blocks(paper.HeadingBlock, "Open Access", "Method")), 2.0/3)
}

func TestALostSignSpoilsItsCell(t *testing.T) {
	wanted := neighbours([][]string{{"Gain", "Gain"}, {"a", "−0.40"}})
	expectF1(t, "hyphen", compare(wanted, neighbours([][]string{{"Gain", "Gain"}, {"a", "-0.40"}})), 1)
	expectF1(t, "no sign", compare(wanted, neighbours([][]string{{"Gain", "Gain"}, {"a", "0.40"}})), 1.0/3)
}

func TestFormulasDifferByStructureAndNotBySpelling(t *testing.T) {
	known := truth.Paper{Formulas: []string{`\mathbf{x}_{ij} \leq \frac{a}{b + 1}`}}
	for latex, want := range map[string]float64{
		`\begin{aligned} x_{ij} &\le \frac a{b+1}, \\ y &= 2 \end{aligned}`: 1,
		`x_i j \leq \frac{a}{b+1}`:  0,
		`x_{ij} \leq \frac{a}{b}+1`: 0,
	} {
		expectF1(t, latex, formulas(known, blocks(paper.FormulaBlock, latex)), want)
	}
}

func TestAFactNeedsItsExactValueAndOwner(t *testing.T) {
	known := truth.Paper{Facts: []truth.Fact{{Type: paper.Result, Value: "−1.8"}}}
	for _, test := range []struct {
		value string
		own   bool
		want  float64
	}{{"-1.8", true, 1}, {"1.8", true, 0}, {"−1.8", false, 0}} {
		read := &paper.Paper{Facts: []paper.Fact{{Type: paper.Result, Value: test.value, Own: test.own}}}
		expectF1(t, test.value, factsFound(known, read), test.want)
	}
}

func TestRunAveragesOverPapersAndNamesTheMisses(t *testing.T) {
	folder := fstest.MapFS{
		"a.pdf": {Data: []byte("Gates")}, "a.truth.json": {Data: []byte(`{"title": "Gates"}`)},
		"b.pdf": {Data: []byte("Banner")}, "b.truth.json": {Data: []byte(`{"title": "Doors"}`)},
	}
	extract := func(_ context.Context, pdf []byte) (*paper.Paper, error) {
		return &paper.Paper{Title: string(pdf)}, nil
	}
	scores, err := Run(t.Context(), folder, extract)
	if err != nil || scores[0].Name != "front.title" || scores[0].Value != 0.5 || !slices.Equal(scores[0].Misses, []string{`b: "Banner"`}) {
		t.Errorf("got %+v, %v", scores, err)
	}
	delete(folder, "b.pdf")
	if _, err := Run(t.Context(), folder, extract); err == nil || !strings.Contains(err.Error(), "b.pdf") {
		t.Errorf("got %v, want the missing file named", err)
	}
}
