package sentence

import (
	"slices"
	"strings"
	"testing"

	"pith/daemon/paper"
)

func texts(block paper.Block) []string {
	var found []string
	for _, s := range Split(&block) {
		found = append(found, s.Text)
	}
	return found
}

func TestSplit(t *testing.T) {
	for _, marked := range []string{
		"We use a rate of 0.1.|It works.",
		"Lind et al. (2016) use it, e.g. BERT vs. ELMo in Fig. 3.|So do Aho et al.|We do not.",
		"It was cooled to 4 K.|Resistance fell.|See Appendix B.|We follow John F. Nash.",
		"It is known.¹²|Others disagree.^{3,4}|mRNA levels rose.",
		"We tuned it (see Sec. B. It has details) by hand.|(This took a day.)|Did it help?|Yes.",
		"They call it “robust.”|25 patients left.",
		"1. We propose a router for E. coli data, approx. 5 GB of it.",
		"An open bracket (never closes.|The text goes on.",
	} {
		want := strings.Split(marked, "|")
		if got := texts(paper.Block{Rich: paper.Rich{Text: strings.Join(want, " ")}}); !slices.Equal(got, want) {
			t.Errorf("got %q\nwant %q", got, want)
		}
	}
}

func TestMarksFollowTheirSentence(t *testing.T) {
	block := paper.Block{Rich: paper.Rich{
		Text:  "It is old.[4] See Table 2.",
		Marks: []paper.Mark{{Kind: paper.Citation, Start: 10, End: 13}, {Kind: paper.CrossRef, Start: 18, End: 25}},
	}}
	got := Split(&block)
	if len(got) != 2 || len(got[0].Marks) != 1 || got[1].Text[got[1].Marks[0].Start:got[1].Marks[0].End] != "Table 2" {
		t.Errorf("got %+v", got)
	}
}

func FuzzSplitLosesNoText(f *testing.F) {
	f.Add("A b. (C d.) E^{1. F? 中文。\xff. G")
	f.Fuzz(func(t *testing.T, text string) {
		squash := func(s string) string { return strings.Join(strings.Fields(s), "") }
		if got := strings.Join(texts(paper.Block{Rich: paper.Rich{Text: text}}), ""); squash(got) != squash(text) {
			t.Errorf("%q became %q", text, got)
		}
	})
}
