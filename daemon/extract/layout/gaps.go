package layout

import (
	"slices"

	"pith/daemon/extract/text"
)

// splitAtGaps cuts lines where a space is much wider than the others. In many bylines nothing else
// parts one author from the next.
func splitAtGaps(lines []*text.Line) []*text.Line {
	var parts []*text.Line
	for _, line := range lines {
		var gaps []float64
		for i := 1; i < len(line.Words); i++ {
			gaps = append(gaps, line.Words[i].Box.X0-line.Words[i-1].Box.X1)
		}
		sorted, from := slices.Sorted(slices.Values(gaps)), 0
		for i, gap := range gaps {
			if usual := sorted[(len(sorted)-1)/2]; gap > 0.45*line.Size && gap > 1.6*usual {
				parts, from = append(parts, line.Part(from, i+1)), i+1
			}
		}
		parts = append(parts, line.Part(from, len(line.Words)))
	}
	return parts
}
