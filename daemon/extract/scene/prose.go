package scene

import (
	"math"
	"slices"

	"pith/daemon/extract/text"
	"pith/daemon/paper"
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
	return s.prose[line] && math.Abs(line.Box.X0-next.Box.X0) < 2*s.Em || justified && s.startsColumn(line)
}

// ReleaseRuled takes back the mark of running text from lines that two like rules hug: they are a
// table's cells. Call it once the captions are claimed, since text may well lie between two floats.
func (s *Scene) ReleaseRuled() {
	const maxRules = 200
	var long []Rule
	for _, rule := range s.Across {
		if rule.Length() > 10*s.Em && len(long) < maxRules {
			long = append(long, rule)
		}
	}
	for i, top := range long {
		next := slices.IndexFunc(long[i+1:], top.Matches)
		if next < 0 {
			continue
		}
		band := paper.Box{X0: top.From, Y0: top.At, X1: top.To, Y1: long[i+1+next].At}
		lines := s.Within(band)
		inner := Bounds(lines)
		hugged := inner.Y0-band.Y0 < 1.1*s.Em && band.Y1-inner.Y1 < 1.3*s.Em && inner.X0 > band.X0-1 && inner.X1 < band.X1+s.Em
		if hugged && band.Height() < 0.6*s.View.Height && !slices.ContainsFunc(s.Taken, band.Holds) {
			for _, line := range lines {
				delete(s.prose, line)
			}
		}
	}
}
