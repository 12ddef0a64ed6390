package table

import (
	"math"
	"slices"

	"pith/daemon/extract/scene"
	"pith/daemon/extract/text"
	"pith/daemon/paper"
)

// EndsPage reports whether nothing but its notes follows the table down its column.
func (r *Region) EndsPage() bool {
	s := r.scene
	rest := s.Reach(r.Box.Union(scene.Bounds(r.notes)), scene.Down)
	return rest.Y1 > s.Frame.Y1-1 && !slices.ContainsFunc(s.Within(rest), s.Habits.HasBodySize) && (rest.Height() < 0.22*s.View.Height || s.View.Angle != 0)
}

// Sequel finds the rows with which a scene opens, if they have no caption and are as wide as r.
func (r *Region) Sequel(s *scene.Scene) *Region {
	if len(s.Lines) == 0 {
		return nil
	}
	top := s.Lines[0].Box.Y0
	from := paper.Box{X0: r.Box.X0, X1: r.Box.X1}
	ruled := false
	for _, rule := range scene.RulesBetween(s.Across, top-2*s.Em, s.Frame.Y1) {
		if rule = chain(s, rule); math.Abs(rule.Length()-r.Box.Width()) < 2 {
			from.X0, from.X1, top, ruled = rule.From, rule.To, min(top, rule.At), true
			break
		}
	}
	from.Y0, from.Y1 = top-1, top-1
	if r.closed && !ruled || slices.ContainsFunc(s.Taken, func(room paper.Box) bool { return room.Y0 < top && room.OverlapX(from) > 0 }) {
		return nil
	}
	if sequel := locate(s, from, scene.Down); sequel != nil && !sequel.holdsDrawing() {
		return sequel
	}
	return nil
}

// Continue appends the region's rows to the table that the earlier region began, without a repeated
// header. It reports false, and changes nothing, if their columns differ.
func (r *Region) Continue(t *paper.Table, earlier *Region, composer *text.Composer) bool {
	var cuts []float64
	more := r.read(nil).table(composer)
	if more.Columns != t.Columns {
		cuts = slices.Clone(earlier.read(nil).cuts)
		for i := range cuts {
			cuts[i] += r.Box.X0 - earlier.Box.X0
		}
		if len(cuts)+1 != t.Columns || r.crosses(cuts) {
			return false
		}
		more = r.read(cuts).table(composer)
	}
	skip := repeatedRows(t, more)
	if skip == 0 {
		r.headless = true // or its first rows would be run together as headings
		if more = r.read(cuts).table(composer); more.Columns != t.Columns {
			r.headless = false
			return false
		}
	}
	for _, c := range more.Cells {
		if c.Row >= skip {
			c.Row += t.Rows - skip
			t.Cells = append(t.Cells, c)
		}
	}
	t.Rows += more.Rows - skip
	return true
}

// crosses reports whether more than a few of the region's lines lie across the cuts.
func (r *Region) crosses(cuts []float64) bool {
	lines := scene.LinesOf(r.tiers)
	crossing := countFunc(lines, func(line *text.Line) bool {
		return slices.ContainsFunc(cuts, func(x float64) bool { return line.Box.X0 < x-2 && x+2 < line.Box.X1 })
	})
	return 4*crossing > len(lines)
}

// repeatedRows is the number of the sequel's header rows, if they mostly say what the table's own do.
func repeatedRows(t, sequel *paper.Table) int {
	headings := map[string]bool{}
	for _, c := range t.Cells {
		if c.Row < t.HeaderRows {
			headings[c.Text] = true
		}
	}
	balance := 0
	for _, c := range sequel.Cells {
		if c.Row < sequel.HeaderRows && headings[c.Text] {
			balance++
		} else if c.Row < sequel.HeaderRows {
			balance--
		}
	}
	if balance < 0 {
		return 0
	}
	return sequel.HeaderRows
}
