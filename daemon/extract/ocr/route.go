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
			return inside(l) && len(l.Marks) >= proseMarks && isRegular(l) && 10*l.Box.Dx() > 7*region.Box.Dx()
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

// isRegular reports whether most of several marks stand on the baseline, as letters do and the
// grain of a photograph does not.
func isRegular(l *ink.Line) bool {
	standing, others := 0, 0
	for _, m := range l.Marks {
		if off := float64(m.Box.Max.Y) - l.Baseline; max(off, -off) < 0.12*l.Tall && float64(m.Box.Dy()) > 0.55*l.Tall {
			standing++
		} else if !m.IsDash() && !m.IsBullet() {
			others++
		}
	}
	return standing >= 2+others && 2*standing > 3*others
}
