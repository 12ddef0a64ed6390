package extract

import (
	"slices"

	"pith/daemon/extract/formula"
	"pith/daemon/extract/habit"
	"pith/daemon/extract/layout"
	"pith/daemon/extract/text"
	"pith/daemon/paper"
)

// inlineMath finds none on a page read by OCR, which knows no mathematical signs.
func (c coverage) inlineMath(line *text.Line) []text.Math {
	if c.scans[line.Page.Number] != nil {
		return nil
	}
	return formula.Inline(line)
}

// displays takes the display formulas off the pages. Those of a page read by OCR stay pictures.
func (c coverage) displays(pages []*text.Page, habits *habit.Habits) []layout.Inset {
	const unread = 0.5
	typeset := slices.DeleteFunc(slices.Clone(pages), func(page *text.Page) bool { return c.scans[page.Number] != nil })
	insets := formula.Displays(typeset, habits)
	for _, page := range pages {
		for _, box := range c.scans.Formulas(page.Number) {
			place := paper.Place{Page: page.Number, Box: box}
			block := paper.Block{Type: paper.FormulaBlock, Place: place, Confidence: unread}
			insets = append(insets, layout.Inset{Block: block, Areas: []paper.Place{place}})
		}
	}
	return insets
}
