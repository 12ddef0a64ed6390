package scene

import (
	"math"

	"pith/daemon/extract/text"
)

// IsProse reports whether the line belongs to a paragraph of running text, which no float may claim.
func (s *Scene) IsProse(line *text.Line) bool { return s.prose[line] }

// FillsColumn reports whether the line, of any size, runs from one edge of a text column to the other.
func (s *Scene) FillsColumn(line *text.Line) bool {
	if len(line.Words) < 4 && len(line.Glyphs) < 20 || s.View.Angle != 0 {
		return false
	}
	for _, column := range s.Habits.Columns(s.View) {
		indent, short := line.Box.X0-column.Left, column.Right-line.Box.X1
		slack := 0.3 * s.Em
		if !s.Habits.Justified {
			slack = 0.2 * column.Width()
		}
		if indent > -0.5*s.Em && indent < 4*s.Em && short > -2*s.Em && short < slack {
			return true
		}
	}
	return false
}

// markProse marks each line of body size that reaches across its column, or along the side of a float,
// together with the line under it.
func (s *Scene) markProse() {
	s.prose = make(map[*text.Line]bool, len(s.Lines))
	for _, line := range s.Lines {
		if !s.Habits.HasBodySize(line) || len(line.Glyphs) < 12 {
			continue
		}
		fills := s.FillsColumn(line)
		next := s.nextInParagraph(line)
		switch {
		case fills && next != nil:
			s.prose[line], s.prose[next] = true, true
		case fills && s.Habits.Justified && s.Habits.IsBody(line) && s.startsColumn(line):
			s.prose[line] = true
		case next != nil && s.wrapsFloat(line, next):
			s.prose[line], s.prose[next] = true, true
		}
	}
}

func (s *Scene) nextInParagraph(line *text.Line) *text.Line {
	for _, next := range s.Between(line.Baseline+0.7*s.Habits.Leading, line.Baseline+1.2*s.Habits.Leading) {
		if shift := next.Box.X0 - line.Box.X0; shift > -4*s.Em && shift < 2*s.Em && s.Habits.HasBodySize(next) {
			return next
		}
	}
	return nil
}

func (s *Scene) startsColumn(line *text.Line) bool {
	for _, column := range s.Habits.Columns(s.View) {
		if math.Abs(line.Box.X0-column.Left) < 0.2*s.Em {
			return true
		}
	}
	return false
}

// wrapsFloat recognises a narrowed paragraph: it keeps the measure of a full line above it on one
// side, or is justified from the column's edge.
func (s *Scene) wrapsFloat(line, next *text.Line) bool {
	if len(line.Words) < 5 || len(next.Words) < 5 || !s.Habits.IsBody(line) || line.Box.Width() < 12*s.Em {
		return false
	}
	justified := math.Abs(line.Box.X1-next.Box.X1) < 0.1*s.Em && math.Abs(line.Box.X0-next.Box.X0) < 0.1*s.Em
	return s.prose[line] || justified && s.startsColumn(line)
}
