package eval

import (
	"slices"
	"strings"

	"pith/daemon/eval/truth"
	"pith/daemon/paper"
)

func factsFound(known truth.Paper, read *paper.Paper) (t tally) {
	for _, wanted := range known.Facts {
		t.check(slices.ContainsFunc(read.Facts, func(fact paper.Fact) bool { return states(fact, wanted) }), "lost %+v", wanted)
	}
	return t
}

func states(fact paper.Fact, wanted truth.Fact) bool {
	named := func(name string) bool { return strings.Contains(squash(fact.Name+fact.Expansion), squash(name)) }
	return fact.Type == wanted.Type && fact.Own != wanted.Baseline &&
		(wanted.Name == nil || slices.ContainsFunc(wanted.Name, named)) &&
		(wanted.Value == "" || exact(strings.TrimSuffix(fact.Value, "%")) == exact(wanted.Value)) &&
		strings.Contains(squash(fact.Quote), squash(wanted.Quote))
}

// factsGrounded wants each value in its quote, and each quote in its block. A table's quote is
// put together from cells, so there the value must be in one.
func factsGrounded(_ truth.Paper, read *paper.Paper) (t tally) {
	for _, fact := range read.Facts {
		block := read.Block(fact.SourceBlock)
		inCell := func(cell paper.Cell) bool { return strings.Contains(cell.Text, fact.Value) }
		printed := block != nil && (strings.Contains(block.Text, fact.Quote) || block.Table != nil && slices.ContainsFunc(block.Table.Cells, inCell))
		t.check(printed && strings.Contains(fact.Quote, fact.Value), "%q in %.80q", fact.Value, fact.Quote)
	}
	return t
}
