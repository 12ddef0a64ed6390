package caption

import (
	"math"
	"slices"
	"strings"

	"pith/daemon/extract/scene"
	"pith/daemon/extract/text"
	"pith/daemon/paper"
)

// extend adds the rows under the first. A bare label's legend may be further off and in another style.
func (c *Caption) extend(s *scene.Scene, bare bool) {
	last := c.Rows[len(c.Rows)-1]
	span, lastStep := last.Box, 0.0
	for {
		limit := last.Size * max(1.5, 1.1*s.Habits.Leading/s.Em)
		if s.FillsColumn(last) || last.Box.Width() > 0.6*s.View.Width {
			limit = max(limit, 1.1*s.Habits.Leading) // small type on the body's leading
		}
		if bare {
			limit = max(limit, 2.2*last.Size)
		} else if lastStep > 0 {
			limit = min(limit, 1.2*lastStep+1)
		}
		pieces := rowUnder(s, last, span, limit)
		if pieces == nil {
			return
		}
		row := text.Join(pieces)
		if !c.takes(s, last, row, span, bare) {
			return
		}
		if !bare {
			lastStep = max(lastStep, row.Baseline-last.Baseline)
		}
		c.add(pieces)
		last, span, bare = row, span.Union(row.Box), false
	}
}

// rowUnder returns the next row within the span, or nil if its gaps are those of a table.
func rowUnder(s *scene.Scene, last *text.Line, span paper.Box, limit float64) []*text.Line {
	room := paper.Box{X0: span.X0, Y0: last.Baseline + 0.3*last.Size, X1: span.X1, Y1: last.Baseline + limit}
	for _, tier := range s.Tiers(room, scene.Down) {
		if tier.Lines == nil || len(tier.Lines) == 1 && tier.Lines[0].Size < 0.8*last.Size && len(tier.Lines[0].Glyphs) < 6 {
			continue
		}
		if tier.Lines[0].Baseline > room.Y1 {
			return nil
		}
		for i, line := range tier.Lines[1:] {
			justified := math.Abs(tier.Box.X1-span.X1) < 1 && math.Abs(tier.Box.X0-span.X0) < 1
			if gap := line.Box.X0 - tier.Lines[i].Box.X1; gap > 2.5*line.Size || gap > 1.1*line.Size && !justified {
				return nil
			}
		}
		return tier.Lines
	}
	return nil
}

func (c *Caption) takes(s *scene.Scene, last, row *text.Line, span paper.Box, bare bool) bool {
	aligned := row.Box.X0 > span.X0-2*row.Size && row.Box.X0 < span.X0+7*row.Size || math.Abs(row.Box.MidX()-span.MidX()) < 2*row.Size
	if !aligned || c.Continued && !bare {
		return false
	}
	for _, rule := range scene.RulesBetween(s.Across, last.Baseline+0.2*last.Size, row.Box.Y0+1) {
		if rule.From < row.Box.X0+row.Size && rule.To > row.Box.X1-row.Size && rule.Length() > 8*row.Size && (!bare || c.Kind == paper.AlgorithmBlock) {
			return false
		}
	}
	if c.Kind == paper.TableBlock && hasNeighbour(s, row, 0) && !hasNeighbour(s, c.Rows[0], s.Em) {
		return false // the first cell of a table with no rule over it
	}
	if bare {
		return !opensLabel(row) && (row.Size < 1.3*last.Size)
	}
	ended := strings.HasSuffix(last.Text, ".")
	if ended && opensLabel(row) || row.Size > 1.06*max(last.Size, c.Rows[0].Size) || row.Size < 0.78*last.Size {
		return false
	}
	// A legend may start afresh under its title, but at body size a short line ends the caption.
	room := max(span.X1, row.Box.X1) - last.Box.X1
	if short := room > row.Words[0].Box.Width()+2*row.Size; short && s.Habits.HasBodySize(row) {
		return !ended && c.Kind != paper.AlgorithmBlock && !s.FillsColumn(row)
	}
	return c.Kind != paper.AlgorithmBlock || s.FillsColumn(last)
}

// hasNeighbour reports whether text or a rule stands on the row's right, in its column, or so far above that.
func hasNeighbour(s *scene.Scene, row *text.Line, above float64) bool {
	side := paper.Box{X0: row.Box.X1, Y0: row.Box.Y0 - above, X1: s.Column(row.Box).X1, Y1: row.Baseline}
	beside := func(x float64) bool { return x > side.X0 && x < side.X1 }
	return slices.ContainsFunc(s.Within(side), func(line *text.Line) bool { return beside(line.Box.X0) && !s.IsProse(line) }) ||
		slices.ContainsFunc(scene.RulesBetween(s.Across, side.Y0, side.Y1), func(r scene.Rule) bool { return beside(r.From) })
}

// addSecondColumn follows a legend that is set in two columns under a wide figure.
func (c *Caption) addSecondColumn(s *scene.Scene) {
	first, last := c.Rows[0], c.Rows[len(c.Rows)-1]
	if c.Kind != paper.FigureBlock || s.Habits.HasBodySize(last) || c.Box.Width() < 0.3*s.View.Width {
		return
	}
	for _, line := range s.Between(first.Baseline-1.5, first.Baseline+1.5) {
		gap := line.Box.X0 - c.Box.X1
		if gap < 0 || gap > 4*s.Em || math.Abs(line.Size-last.Size) > 0.1 || len(line.Words) < 4 || opensLabel(line) {
			continue
		}
		above := paper.Box{X0: line.Box.X0, Y0: line.Box.Y0 - line.Size, X1: line.Box.X1, Y1: line.Box.Y0}
		if len(s.Within(above)) == 0 {
			c.add([]*text.Line{line})
			c.extend(s, false)
		}
		return
	}
}
