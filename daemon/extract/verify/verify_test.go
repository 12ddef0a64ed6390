package verify_test

import (
	"testing"

	"pith/daemon/extract/verify"
	"pith/daemon/paper"
)

// study has an abstract that gives one value and a table that gives 29.1.
func study(value string) (*paper.Paper, []paper.Fact) {
	sentence := "We reach " + value + " BLEU on Shards."
	first, second := paper.Place{Page: 1}, paper.Place{Page: 2}
	p := &paper.Paper{Blocks: []paper.Block{
		{ID: "a", Type: paper.AbstractBlock, Place: first, Rich: paper.Rich{Text: sentence}},
		{ID: "t", Type: paper.TableBlock, Place: second, Table: &paper.Table{Cells: []paper.Cell{{Rich: paper.Rich{Text: "29.1"}, Place: second}}}},
	}}
	stated := paper.Fact{Type: paper.Result, Own: true, Metric: "BLEU", Dataset: "Shards", Confidence: 0.9}
	tabled := stated
	stated.Value, stated.Quote, stated.SourceBlock, stated.Place = value, sentence, "a", first
	tabled.Value, tabled.Quote, tabled.SourceBlock, tabled.Place = "29.1", "Ours | BLEU | 29.1", "t", second
	return p, []paper.Fact{stated, tabled}
}

func drawn(text string) func(paper.Place) string { return func(paper.Place) string { return text } }

func TestAMismatchShowsBothValuesAndCorrectsNeither(t *testing.T) {
	p, facts := study("29.7")
	got := verify.Check(p, facts, drawn("Ours 29.1"))
	if got[0].Value != "29.7" || got[0].Conflict.Value != "29.1" || got[1].Value != "29.1" || got[1].Conflict.Value != "29.7" {
		t.Errorf("got %+v", got)
	}
}

func TestRoundingIsNoMismatch(t *testing.T) {
	p, facts := study("29")
	if got := verify.Check(p, facts, nil); got[0].Conflict != nil || got[1].Conflict != nil {
		t.Errorf("got %+v", got)
	}
}

func TestAMisreadTableIsDistrustedAndThePaperNotBlamed(t *testing.T) {
	p, facts := study("29.7")
	if got := verify.Check(p, facts, drawn("Small 29.1\nOurs 29.7")); got[0].Conflict != nil || got[1].Confidence >= 0.5 {
		t.Errorf("got %+v", got)
	}
}

func TestAFactThatIsNotOnItsPageIsDropped(t *testing.T) {
	for name, spoil := range map[string]func(*paper.Fact){
		"value": func(f *paper.Fact) { f.Value = "31.0" },
		"quote": func(f *paper.Fact) { f.Quote = "We reach 29.1 BLEU elsewhere." },
		"page":  func(f *paper.Fact) { f.Page = 3 },
	} {
		p, facts := study("29.1")
		spoil(&facts[0])
		if got := verify.Check(p, facts, nil); len(got) != 1 || got[0].SourceBlock != "t" {
			t.Errorf("with a wrong %s, got %+v", name, got)
		}
	}
}
