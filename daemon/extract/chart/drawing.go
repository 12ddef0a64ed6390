package chart

import (
	"math"
	"slices"

	"pith/daemon/extract/text"
	"pith/daemon/paper"
	"pith/daemon/pdf"
)

// hair is the distance, in points, under which two places are the same.
const hair = 0.35

// drawing is what a figure holds.
type drawing struct {
	box    paper.Box
	shapes []*shape
	// rules are the level and upright straight lines, the sides of rectangles included.
	rules  []paper.Box
	lines  []paper.Box // the rules that are no such side
	frames []paper.Box
	labels []*label
	images []paper.Box
}

type shape struct {
	pdf.Outline
	box      paper.Box // of what is seen
	order    int       // in which it is drawn
	inLegend bool
}

func newDrawing(figure *paper.Block, page *text.Page, outlines []pdf.Outline) *drawing {
	d := &drawing{box: figure.Box, labels: labelsIn(figure, page), images: page.Images}
	for _, outline := range outlines {
		box := bounds(outline.Points)
		if outline.Filled && len(outline.Points) < 3 || !box.Touches(outline.Clip) || !figure.Box.Grow(largestMarker).Holds(clip(box, outline.Clip)) {
			continue
		}
		if last := len(outline.Points) - 1; outline.Filled || (last > 2 && distance(outline.Points[0], outline.Points[last]) < 0.01) {
			outline.Closed = true
		}
		d.shapes = append(d.shapes, &shape{Outline: outline, box: clip(box, outline.Clip), order: len(d.shapes)})
		rules := d.shapes[len(d.shapes)-1].rules()
		if d.rules = append(d.rules, rules...); len(rules) == 1 || !outline.Closed {
			d.lines = append(d.lines, rules...)
		}
	}
	d.frames = d.findFrames()
	return d
}

func (s *shape) rules() (rules []paper.Box) {
	const thickest = 1.6
	switch b := s.box; {
	case !s.isSquared():
	case s.Filled && b.Height() < min(thickest, b.Width()):
		rules = append(rules, paper.Box{X0: b.X0, Y0: b.MidY(), X1: b.X1, Y1: b.MidY()})
	case s.Filled && b.Width() < thickest:
		rules = append(rules, paper.Box{X0: b.MidX(), Y0: b.Y0, X1: b.MidX(), Y1: b.Y1})
	default:
		for i, from := range s.Points {
			if i+1 < len(s.Points) || s.Closed {
				rules = append(rules, clip(bounds([]pdf.Point{from, s.Points[(i+1)%len(s.Points)]}), s.Clip))
			}
		}
	}
	return rules
}

// isSquared reports a few straight sides, all level or upright.
func (s *shape) isSquared() bool {
	if s.Curved || len(s.Points) > 6 {
		return false
	}
	for i, from := range s.Points {
		to := s.Points[(i+1)%len(s.Points)]
		if (i+1 < len(s.Points) || s.Closed) && !near(from.X, to.X) && !near(from.Y, to.Y) {
			return false
		}
	}
	return true
}

func (s *shape) isRectangle() bool { return s.Closed && len(s.Points) >= 4 && s.isSquared() }

func near(a, b float64) bool { return math.Abs(a-b) < hair }

func distance(a, b pdf.Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

func centre(b paper.Box) pdf.Point { return pdf.Point{X: b.MidX(), Y: b.MidY()} }

func bounds(points []pdf.Point) paper.Box {
	b := paper.Box{X0: points[0].X, Y0: points[0].Y, X1: points[0].X, Y1: points[0].Y}
	for _, p := range points[1:] {
		b = paper.Box{X0: min(b.X0, p.X), Y0: min(b.Y0, p.Y), X1: max(b.X1, p.X), Y1: max(b.Y1, p.Y)}
	}
	return b
}

func clip(b, to paper.Box) paper.Box {
	return paper.Box{X0: max(b.X0, to.X0), Y0: max(b.Y0, to.Y0), X1: min(b.X1, to.X1), Y1: min(b.Y1, to.Y1)}
}

func encloses(outer, inner paper.Box) bool { return clip(inner, outer) == inner }

func alike(a, b paper.Box, slack float64) bool {
	return encloses(a.Grow(slack), b) && encloses(b.Grow(slack), a)
}

// view turns boxes so that one piece of code serves both axes: in it, the axis runs along the bottom.
type view func(paper.Box) paper.Box

func fromBelow(b paper.Box) paper.Box { return b }

func fromLeft(b paper.Box) paper.Box { return paper.Box{X0: b.Y0, Y0: -b.X1, X1: b.Y1, Y1: -b.X0} }

func fromRight(b paper.Box) paper.Box { return paper.Box{X0: b.Y0, Y0: b.X0, X1: b.Y1, Y1: b.X1} }

func filter[T any](items []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !keep(item) })
}
