package ocr

import (
	"image"
	"slices"

	"pith/daemon/extract/ocr/ink"
	"pith/daemon/extract/vision"
)

// route notes the figures and formulas among the regions, and returns the lines outside them. A line
// of prose is read wherever it is, because losing it costs more than a stray label.
func (t *transcript) route(lines []*ink.Line, regions []vision.Region) []*ink.Line {
	const believed = 0.6
	for _, region := range regions {
		if region.Kind != vision.Figure && region.Kind != vision.Formula || region.Confidence < believed {
			continue
		}
		inside := func(l *ink.Line) bool { return centre(l.Box).In(region.Box) }
		isProse := func(l *ink.Line) bool {
			return inside(l) && len(l.Marks) >= proseMarks && l.IsRegular() && 10*l.Box.Dx() > 7*region.Box.Dx()
		}
		switch {
		case slices.ContainsFunc(lines, isProse):
			continue
		case region.Kind == vision.Figure:
			t.Figures = append(t.Figures, region.Box)
		default:
			t.Formulas = append(t.Formulas, region.Box)
		}
		lines = slices.DeleteFunc(lines, inside)
		within := func(box image.Rectangle) bool { return box.In(region.Box.Inset(-8)) }
		t.Rules, t.Drawings = slices.DeleteFunc(t.Rules, within), slices.DeleteFunc(t.Drawings, within)
	}
	return lines
}

func centre(box image.Rectangle) image.Point { return box.Min.Add(box.Max).Div(2) }
