// Package layout finds a paper's running text: its reading order, paragraphs, headings and lists.
package layout

import (
	"strconv"

	"pith/daemon/extract/habit"
	"pith/daemon/extract/text"
	"pith/daemon/paper"
	"pith/daemon/pdf"
)

// Inset is a block that an earlier stage took off the pages: a table, a figure, an algorithm or a
// display formula.
type Inset struct {
	Block paper.Block
	// Areas is all the room it takes, caption and notes included, on each page it stands on.
	Areas []paper.Place
	// Notes are the footnotes printed under a table.
	Notes []paper.Block
}

// Blocks reads the lines left on the pages and returns them, with the insets, in reading order.
func Blocks(pages []*text.Page, insets []Inset, _ *pdf.Document, h *habit.Habits, composer *text.Composer) []paper.Block {
	var blocks []paper.Block
	for _, page := range pages {
		from := 0
		for i := range page.Lines {
			if i+1 == len(page.Lines) || page.Lines[i+1].Baseline-page.Lines[i].Baseline > 1.3*h.Leading || page.Lines[i+1].Baseline < page.Lines[i].Baseline-h.Size {
				block := paper.Block{Type: paper.TextBlock, Place: page.Lines[from].Place(), Confidence: 1}
				block.Rich, block.Lines = composer.Compose(page.Lines[from : i+1])
				blocks, from = append(blocks, block), i+1
			}
		}
		for _, inset := range insets {
			if inset.Block.Page == page.Number {
				blocks = append(append(blocks, inset.Block), inset.Notes...)
			}
		}
	}
	for i := range blocks {
		blocks[i].ID = "b" + strconv.Itoa(i+1)
	}
	return blocks
}
