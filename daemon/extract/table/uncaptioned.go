package table

import (
	"iter"
	"slices"

	"pith/daemon/extract/scene"
	"pith/daemon/extract/text"
	"pith/daemon/paper"
)

// maxAttempts bounds the cost of a page full of rules.
const maxAttempts = 48

// Uncaptioned yields the tables that no caption leads to. The caller claims each before the next.
func Uncaptioned(s *scene.Scene) iter.Seq[*Region] {
	return func(yield func(*Region) bool) {
		attempts := 0
		for _, rule := range s.Across {
			from := paper.Box{X0: rule.From, Y0: rule.At - 0.5, X1: rule.To, Y1: rule.At - 0.5}
			if rule.Length() < 7*s.Em || s.IsTaken(from) {
				continue
			}
			if attempts++; attempts > maxAttempts {
				break
			}
			if r := locate(s, aboveHeader(s, from), scene.Down); r != nil && r.isPlausible() && !yield(r) {
				return
			}
		}
		for _, r := range alignedRuns(s) {
			if !r.isPlausible() {
				continue
			}
			opening := r.tiers[0].Lines
			r.headless = len(opening) == 2 && opening[0].Bold < 0.5 && r.read(nil).isGlossary()
			if !yield(r) {
				return
			}
		}
	}
}

// aboveHeader moves the start above a row of headings that sits on the rule.
func aboveHeader(s *scene.Scene, from paper.Box) paper.Box {
	room := s.Reach(from, scene.Up)
	room.Y0 = max(room.Y0, from.Y0-1.3*s.Em)
	lines := s.Within(room)
	if box := scene.Bounds(lines); len(lines) > 1 || len(lines) == 1 && box.X0 > from.X0+2*s.Em && box.X1 > from.X1-s.Em {
		from.Y0, from.Y1 = box.Y0-0.5, box.Y0-0.5
	}
	return from
}

// isPlausible tells a table from the other things that stand in columns: the labels of a plot, a
// matrix, a list of authors, an abstract beside its keywords, two columns of references.
func (r *Region) isPlausible() bool {
	s, lines := r.scene, scene.LinesOf(r.tiers)
	if slices.ContainsFunc(lines, func(line *text.Line) bool { return s.IsTaken(line.Box) }) || r.holdsDrawing() || 4*countFunc(lines, s.FillsColumn) > len(lines) {
		return false
	}
	g := r.read(nil)
	if len(g.columns) < 2 || len(g.rows) < 2 {
		return false
	}
	places := g.places()
	full := countFunc(places, func(row []*cell) bool { return countFunc(row, isSet) > max(1, len(row)/2) && !g.isTitle(row) })
	values := countFunc(g.cells, (*cell).isValue)
	if slices.ContainsFunc(g.cells, func(c *cell) bool { return len(c.phrases) > 6 }) && (full < 4 || s.View.Number == 1 && values == 0) {
		return false
	}
	ruled := countFunc(r.tiers, func(t scene.Tier) bool { return t.Ruled() > 0.85*r.Box.Width() })
	wordy := 3*countFunc(lines, func(line *text.Line) bool { return len(line.Words) > 6 }) > len(lines)
	switch {
	case ruled < 4 && slices.ContainsFunc(lines, isFormula):
		return false
	case !r.closed && ruled > 0 && !wordy && scene.Parted(s.Down, r.Box.X0+s.Em, r.Box.X1-s.Em, r.Box.MidY()):
		return full > 1 && full >= len(places)-1 && values > 1
	case !r.closed || ruled < 2:
		return full > 2 && 5*full >= 4*len(places) && (!wordy && g.isTableOfNumbers() || g.isGlossary())
	case wordy && 12*ruled < len(r.tiers):
		return false // columns of text between the page's own rules
	case s.View.Number == 1 && len(g.columns) == 2 && full < 5:
		return false // a box of dates or of editors
	}
	return 2*full > len(places) && (full > 2 || len(g.columns) > 2 && ruled > 2)
}

func (r *Region) holdsDrawing() bool { return artIn(r.scene, r.Box) != paper.Box{} }
