// Package cite parses a paper's bibliography and links the text to it and to the paper's floats.
package cite

import (
	"cmp"
	"slices"

	"pith/daemon/paper"
)

// Resolve fills p.References from the reference blocks, and adds Citation and CrossRef marks.
func Resolve(p *paper.Paper) {
	entries := readBibliography(p.Blocks)
	p.References = make([]paper.Reference, len(entries))
	for i, entry := range entries {
		p.References[i] = entry.Reference
	}

	passages := passagesOf(p.Blocks)
	for _, text := range passages {
		text.Marks = slices.DeleteFunc(text.Marks, func(mark paper.Mark) bool {
			return mark.Kind == paper.Citation || mark.Kind == paper.CrossRef
		})
	}
	markLabelled(passages, indexByLabel(entries))
	byYear, floats := indexByYear(entries), indexFloats(p.Blocks)
	for _, text := range passages {
		byYear.mark(text)
		floats.mark(text)
		slices.SortStableFunc(text.Marks, func(a, b paper.Mark) int { return cmp.Compare(a.Start, b.Start) })
	}
}

// passage is text that can cite, with the block that it belongs to.
type passage struct {
	*paper.Rich
	block *paper.Block
}

func passagesOf(blocks []paper.Block) []passage {
	var passages []passage
	for i := range blocks {
		block := &blocks[i]
		switch block.Type {
		case paper.TitleBlock, paper.FrontBlock, paper.ReferenceBlock, paper.FormulaBlock, paper.CodeBlock:
			continue
		}
		passages = append(passages, passage{&block.Rich, block})
		for j := range block.Steps {
			passages = append(passages, passage{&block.Steps[j], block})
		}
		if block.Table != nil {
			for j := range block.Table.Cells {
				passages = append(passages, passage{&block.Table.Cells[j].Rich, block})
			}
		}
	}
	return passages
}

func (p passage) add(kind paper.MarkKind, start, end int, value string) {
	p.Marks = append(p.Marks, paper.Mark{Kind: kind, Start: start, End: end, Value: value})
}

// marked reports whether a mark of that kind covers the byte.
func (p passage) marked(kind paper.MarkKind, at int) bool {
	return slices.ContainsFunc(p.Marks, func(mark paper.Mark) bool {
		return mark.Kind == kind && mark.Start <= at && at < mark.End
	})
}
