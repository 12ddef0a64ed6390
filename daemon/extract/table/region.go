package table

import (
	"math"
	"slices"

	"pith/daemon/extract/scene"
	"pith/daemon/extract/text"
	"pith/daemon/paper"
)

// Region is the part of a page that a table takes.
type Region struct {
	Box paper.Box
	// Gap is the distance from where the search began.
	Gap float64

	scene *scene.Scene
	tiers []scene.Tier // from the top
	notes []*text.Line
	// closed is set when a rule ends the table on the far side.
	closed bool
	// headless is set once it is known that the first row names no columns.
	headless bool
}

// Locate finds the table that starts that way from a caption, or returns nil.
func Locate(s *scene.Scene, caption paper.Box, d scene.Direction) *Region {
	if r := locate(s, widen(s, caption, d), d); r != nil && r.faces(caption) {
		return r
	}
	return nil
}

// Framed finds a table of one column, such as an example between rules, or returns nil.
func Framed(s *scene.Scene, caption paper.Box, d scene.Direction) *Region {
	w := newWalk(s, widen(s, caption, d), d)
	end := 0
	for i := range w.tiers {
		if i == 0 && !w.isFullRule(0) || end == i && i > 1 && w.gapBefore(i) > 1.3*s.Em {
			break
		}
		if w.isFullRule(i) {
			end = i + 1
		}
	}
	if r := w.region(0, end); r != nil && r.faces(caption) && len(scene.LinesOf(r.tiers)) > 1 && !r.holdsDrawing() {
		return r
	}
	return nil
}

// faces tells a table over or under its caption from the lower part of one beside it.
func (r *Region) faces(caption paper.Box) bool {
	return r.Box.OverlapX(caption) > 0 || r.Gap < 2*r.scene.Em && Beside(r.scene, caption) == nil
}

// Beside finds the table whose top is level with a caption in the margin, or returns nil.
func Beside(s *scene.Scene, caption paper.Box) *Region {
	for _, rule := range scene.RulesBetween(s.Across, caption.Y0-2*s.Em, min(caption.Y0+4*s.Em, caption.Y1)) {
		from := paper.Box{X0: rule.From, Y0: rule.At - 1, X1: rule.To, Y1: rule.At - 1}
		if gap := -from.OverlapX(caption); gap > 0 && gap < 14*s.Em && rule.Length() > 8*s.Em && !s.IsTaken(from) {
			if r := locate(s, aboveHeader(s, from), scene.Down); r != nil {
				return r
			}
		}
	}
	return nil
}

// locate finds the table that is as wide as the box and starts at its edge.
func locate(s *scene.Scene, from paper.Box, d scene.Direction) *Region {
	w := newWalk(s, from, d)
	return w.region(w.extent())
}

// turnedHeadings bounds the turned lines that stand on the top of the box, if there are several.
func turnedHeadings(s *scene.Scene, box paper.Box) (bounds paper.Box) {
	count := 0
	for _, line := range s.Slanted(paper.Box{X0: box.X0, Y0: box.Y0 - 8*s.Em, X1: box.X1 + 2*s.Em, Y1: box.Y0}) {
		if heading := line.Place().Box; math.Abs(heading.Y1-box.Y0) < s.Em {
			bounds, count = bounds.Union(heading), count+1
		}
	}
	if count < 2 {
		return paper.Box{}
	}
	return bounds
}

// Claim takes the table's lines off the page and returns its notes and all the room that both take.
func (r *Region) Claim() (notes []*text.Line, room paper.Box) {
	room = r.Box.Union(scene.Bounds(r.notes))
	r.scene.Claim(room, slices.Concat(scene.LinesOf(r.tiers), r.scene.Slanted(r.Box), r.notes))
	return text.Rows(r.notes), room
}
