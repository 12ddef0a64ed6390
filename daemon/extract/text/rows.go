package text

import (
	"cmp"
	"slices"
)

// Rows joins the lines that share a baseline, however far apart, and returns them from the top. It
// is for lines known to belong together, such as those of a caption.
func Rows(lines []*Line) []*Line {
	sorted := slices.SortedStableFunc(slices.Values(lines), func(a, b *Line) int { return cmp.Compare(a.Baseline, b.Baseline) })
	var rows []*Line
	for len(sorted) > 0 {
		count := 1
		for count < len(sorted) && sorted[count].Baseline-sorted[0].Baseline < 0.5*max(sorted[0].Size, sorted[count].Size) {
			count++
		}
		slices.SortStableFunc(sorted[:count], func(a, b *Line) int { return cmp.Compare(a.Box.X0, b.Box.X0) })
		rows, sorted = append(rows, Join(sorted[:count])), sorted[count:]
	}
	return rows
}
