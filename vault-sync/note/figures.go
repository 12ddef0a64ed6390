package note

import (
	"slices"
	"strings"

	"pith/daemon/paper"
)

const (
	maxFigures = 3
	// minFigureSide, in points, leaves out icons and figures whose extent was not found.
	minFigureSide   = 40
	maxCaptionBytes = 350
)

// Figures chooses the main figures, in reading order: the first, which is commonly the overview, and
// those that the paper's facts and text cite most.
func Figures(p *paper.Paper) []*paper.Block {
	weight := map[string]float64{}
	for _, fact := range p.Facts {
		for _, id := range fact.Evidence {
			weight[id] += 2 * fact.Importance
		}
	}
	var figures []*paper.Block
	for i := range p.Blocks {
		block := &p.Blocks[i]
		for _, mark := range block.Marks {
			if mark.Kind == paper.CrossRef && mark.Value != block.ID {
				weight[mark.Value]++
			}
		}
		if block.Type == paper.FigureBlock && block.Text != "" && min(block.Box.Width(), block.Box.Height()) >= minFigureSide {
			figures = append(figures, block)
		}
	}
	for len(figures) > maxFigures {
		least := len(figures) - 1
		for i := least - 1; i > 0; i-- {
			if weight[figures[i].ID] < weight[figures[least].ID] {
				least = i
			}
		}
		figures = slices.Delete(figures, least, least+1)
	}
	return figures
}

func (w *writer) figures() string {
	var figures []string
	for _, block := range Figures(w.Paper) {
		if crop := w.Crops[block.ID]; crop != "" {
			figures = append(figures, "![["+crop+"]]\n"+words(caption(block.Rich), w.link(block.Place, "")))
		}
	}
	return paragraphs(figures...)
}

// caption cuts a long one after a sentence.
func caption(rich paper.Rich) string {
	if len(rich.Text) <= maxCaptionBytes {
		return inline(rich)
	}
	end := strings.LastIndex(rich.Text[:maxCaptionBytes], ". ") + 1
	if end < maxCaptionBytes/4 {
		end = max(strings.LastIndex(rich.Text[:maxCaptionBytes], " "), 0)
	}
	return words(inline(rich.Slice(0, end)), "…")
}
