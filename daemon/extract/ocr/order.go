package ocr

import (
	"cmp"
	"image"
	"slices"
)

func (l *line) box() image.Rectangle { return l.Words[0].Box.Union(l.Words[len(l.Words)-1].Box) }

// inReadingOrder puts lines in the order in which a typesetter would have drawn them, column by
// column, because later stages take that order as a hint.
func inReadingOrder(lines []line) []*line {
	var upright, sideways []*line
	for i := range lines {
		if l := &lines[i]; l.Angle == 0 {
			upright = append(upright, l)
		} else {
			sideways = append(sideways, l)
		}
	}
	arrange(upright)
	arrange(sideways)
	return append(upright, sideways...)
}

// arrange cuts at a gutter if there is one. Otherwise it cuts above and below the widest line, which
// is what blocks a gutter.
func arrange(lines []*line) {
	for len(lines) > 1 {
		if at := gutter(lines); at > 0 {
			arrange(lines[:at])
			lines = lines[at:]
			continue
		}
		slices.SortStableFunc(lines, func(a, b *line) int { return cmp.Compare(a.Baseline, b.Baseline) })
		widest := slices.MaxFunc(lines, func(a, b *line) int { return a.box().Dx() - b.box().Dx() })
		from := slices.IndexFunc(lines, func(l *line) bool { return l.Baseline > widest.Baseline-widest.Size/2 })
		to := from
		for to < len(lines) && lines[to].Baseline < widest.Baseline+widest.Size/2 {
			to++
		}
		arrange(lines[:from])
		slices.SortStableFunc(lines[from:to], fromTheLeft)
		lines = lines[to:]
	}
}

func fromTheLeft(a, b *line) int { return a.box().Min.X - b.box().Min.X }

// gutter sorts the lines from the left, and counts those before the first clear space that has a
// column of text on its left. Numbers that hang before their paragraphs are no column.
func gutter(lines []*line) int {
	slices.SortStableFunc(lines, fromTheLeft)
	right, isColumn := 0, false
	for i, l := range lines {
		if isColumn && l.box().Min.X > right && i > 2 {
			return i
		}
		right, isColumn = max(right, l.box().Max.X), isColumn || float64(l.box().Dx()) > 8*l.Size
	}
	return 0
}
