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
			if r := locate(s, aboveHeader(s, from), scene.Down); r != nil && r.closed && r.isPlausible() && !yield(r) {
				return
			}
		}
		for _, from := range alignedRuns(s) {
			if r := locate(s, from, scene.Down); r != nil && r.isPlausible() && !yield(r) {
				return
			}
		}
	}
}

// aboveHeader moves the start above a row of headings that sits on the rule.
func aboveHeader(s *scene.Scene, from paper.Box) paper.Box {
	room := s.Reach(from, scene.Up)
	room.Y0 = max(room.Y0, from.Y0-1.5*s.Em)
	if tiers := s.Tiers(room, scene.Up); len(tiers) > 1 && len(tiers[1].Lines) > 2 {
		from.Y0, from.Y1 = tiers[1].Box.Y0-0.5, tiers[1].Box.Y0-0.5
	}
	return from
}

// alignedRuns returns the top edge of each run of lines with three or more cells, some of them numbers.
func alignedRuns(s *scene.Scene) (tops []paper.Box) {
	const leastRows = 3
	rooms := []paper.Box{s.Frame}
	if s.View.Angle == 0 {
		for _, column := range s.Habits.Columns(s.View) {
			rooms = append(rooms, paper.Box{X0: column.Left, Y0: s.Frame.Y0, X1: column.Right, Y1: s.Frame.Y1})
		}
	}
	if countFunc(s.Lines, func(line *text.Line) bool { return len(line.Words) < 4 && isValue(line.Text) }) < leastRows {
		return nil
	}
	for _, room := range rooms {
		tiers := slices.DeleteFunc(s.Tiers(room, scene.Down), func(t scene.Tier) bool { return t.Lines == nil })
		for from := 0; from < len(tiers); from++ {
			to := from
			for to < len(tiers) && len(tiers[to].Lines) > 2 && !slices.ContainsFunc(tiers[to].Lines, s.IsProse) &&
				(to == from || tiers[to].Box.Y0-tiers[to-1].Box.Y1 < 1.5*s.Em) {
				to++
			}
			if box := scene.BoxOf(tiers[from:to]); to-from >= leastRows && len(tops) < maxAttempts {
				tops, from = append(tops, paper.Box{X0: box.X0, Y0: box.Y0 - 0.5, X1: box.X1, Y1: box.Y0 - 0.5}), to-1
			}
		}
	}
	return tops
}

// isPlausible tells a table from the other things that stand in columns: the labels of a plot, a
// matrix, a list of authors, an abstract beside its keywords, two columns of references.
func (r *Region) isPlausible() bool {
	s, lines := r.scene, scene.LinesOf(r.tiers)
	isDrawn := func(box paper.Box) bool { return r.Box.Holds(box) && max(box.Width(), box.Height()) > 1.5*s.Em }
	if s.IsTaken(r.Box) || slices.ContainsFunc(s.Art, isDrawn) || 4*countFunc(lines, s.FillsColumn) > len(lines) {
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
	if r.closed && ruled > 1 {
		return 2*full > len(places) && (full > 2 || len(g.columns) > 2 && ruled > 2)
	}
	return full > 2 && 5*full >= 4*len(places) && len(g.columns) > 2 && 3*values > len(g.cells) && g.hasWordedHeader() && !slices.ContainsFunc(lines, isFormula)
}

func (g *grid) hasWordedHeader() bool {
	words := countFunc(g.strips[0].phrases, func(p *phrase) bool { return !isValue(p.line.Text) && len(p.line.Glyphs) > 2 && p.line.Italic < 0.5 })
	return words > 1 && 2*words >= len(g.strips[0].phrases)
}

func isFormula(line *text.Line) bool {
	return line.Box.Height() > 1.3*line.Size || slices.ContainsFunc(line.Words, func(word text.Word) bool { return word.Text == "=" })
}
