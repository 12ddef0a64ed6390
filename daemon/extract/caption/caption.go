// Package caption finds the captions of figures, tables and algorithms, each with all its lines.
package caption

import (
	"math"
	"slices"
	"strings"

	"pith/daemon/extract/scene"
	"pith/daemon/extract/text"
	"pith/daemon/paper"
	"pith/daemon/pdf"
)

// Caption is a float's label and legend.
type Caption struct {
	Kind  paper.BlockType
	Label string
	Box   paper.Box
	// Rows are the printed lines in reading order.
	Rows []*text.Line
	// Continued is set when the caption says that its float began on an earlier page.
	Continued bool

	pieces []*text.Line
	style  style
}

// maxPerPage bounds the cost of a page that lists figures.
const maxPerPage = 40

// Claim takes the captions off the scenes and returns those of each from the top.
func Claim(scenes []*scene.Scene) [][]*Caption {
	captions := make([][]*Caption, len(scenes))
	styles := map[style]int{}
	for i, s := range scenes {
		captions[i] = find(s)
		for _, c := range captions[i] {
			styles[c.style]++
		}
	}
	for i, s := range scenes {
		captions[i] = slices.DeleteFunc(captions[i], func(c *Caption) bool { return c.style.isStray(styles) && !c.Continued })
		for _, c := range captions[i] {
			s.Claim(c.Box, c.pieces)
			if c.Kind == paper.FigureBlock {
				s.Legends = append(s.Legends, c.Box)
			}
		}
	}
	return captions
}

// style is how a label is set. A paper keeps to one for each kind of float.
type style struct {
	kind paper.BlockType
	// plain is set for a label in the very type of the running text.
	plain bool
	// closer is the punctuation after the number, or 0.
	closer rune
}

// isStray reports whether a label looks like running text in a paper whose captions mostly do not.
func (s style) isStray(counts map[style]int) bool {
	if !s.plain || s.closer == ':' {
		return false
	}
	alike, unlike := 0, 0
	for other, count := range counts {
		if other.plain && other.closer == s.closer {
			alike += count
		} else if other.kind == s.kind {
			unlike += count
		}
	}
	return unlike > alike
}

func find(s *scene.Scene) []*Caption {
	var captions []*Caption
	for _, line := range s.Lines {
		l, ok := parseLabel(line.Text)
		if len(line.Words) == 1 && !ok {
			l, ok = parseLabel(line.Text + " 1") // justification may have pushed the number away
		}
		if !ok || len(captions) == maxPerPage || slices.ContainsFunc(captions, func(c *Caption) bool { return c.Box.Holds(line.Box) }) {
			continue
		}
		pieces := firstRow(s, line, l)
		row := text.Join(pieces)
		if l, ok = parseLabel(row.Text); !ok || !opensCaption(s, line, row, l) {
			continue
		}
		c := &Caption{Kind: l.kind, Label: l.number, Continued: continuedPattern().MatchString(l.rest)}
		c.style = style{l.kind, s.Habits.HasBodySize(row) && row.Page.Fonts[row.Glyphs[0].Font].Name == s.Habits.Font, l.closer()}
		c.add(pieces)
		c.extend(s, l.isBare())
		c.addSecondColumn(s)
		if !isContentsEntry(c) {
			captions = append(captions, c)
		}
	}
	return captions
}

func (c *Caption) add(pieces []*text.Line) {
	row := text.Join(pieces)
	c.Rows, c.pieces, c.Box = append(c.Rows, row), append(c.pieces, pieces...), c.Box.Union(row.Box)
}

// firstRow gathers the label's line with the pieces that follow it on its baseline.
func firstRow(s *scene.Scene, line *text.Line, l label) []*text.Line {
	pieces := []*text.Line{line}
	reach := 1.3 * line.Size
	if l.isBare() {
		reach = 4 * line.Size
	}
	level := s.Between(line.Baseline-0.3*line.Size, line.Baseline+0.3*line.Size)
	for {
		last, next := pieces[len(pieces)-1], (*text.Line)(nil)
		for _, other := range level {
			if gap := other.Box.X0 - last.Box.X1; other.Box.X0 > last.Box.X0 && gap > -1 && gap < reach {
				next, reach = other, gap
			}
		}
		if next == nil || opensLabel(next) || startsOtherColumn(s, line, next) {
			return pieces
		}
		pieces, reach = append(pieces, next), 1.3*line.Size
	}
}

func opensLabel(line *text.Line) bool {
	l, ok := parseLabel(line.Text)
	return ok && !l.readsOn() && (l.closer() != 0 || l.isBare() || line.Glyphs[0].Flags&pdf.Bold != 0)
}

func startsOtherColumn(s *scene.Scene, line, next *text.Line) bool {
	if s.View.Angle != 0 || next.Box.X0-line.Box.X0 < 9*line.Size {
		return false
	}
	for _, column := range s.Habits.Columns(s.View) {
		if math.Abs(next.Box.X0-column.Left) < 1 {
			return true
		}
	}
	return s.IsProse(next)
}

// opensCaption tells a caption from a sentence that happens to start a line with a float's name.
func opensCaption(s *scene.Scene, first, row *text.Line, l label) bool {
	if continuedPattern().MatchString(l.rest) && len(l.rest) < 40 {
		return true
	}
	if l.isBare() && isCell(s, row) {
		return false
	}
	bold := row.Glyphs[0].Flags&pdf.Bold != 0
	ownSize := !s.Habits.HasBodySize(row)
	bold = bold || ownSize && row.Glyphs[0].Font != row.Font // not every bold font says so
	if l.namesPanels() && !bold {
		return false
	}
	if l.readsOn() && (!bold || !ownSize && l.kind != paper.AlgorithmBlock) && !isBoxedByRules(s, row) {
		return false
	}
	if followsText(s, row, bold) && (l.closer() != ':' || s.IsProse(first) && s.FillsColumn(row)) {
		return false
	}
	return l.closer() != 0 || l.isBare() || bold || ownSize || !s.FillsColumn(row) || row.Glyphs[0].Font != row.Font
}

// isCell recognises a table's pointer to a figure by the other short cells of its row.
func isCell(s *scene.Scene, row *text.Line) bool {
	cells := 0
	for _, other := range s.Between(row.Baseline-1, row.Baseline+1) {
		if len(other.Words) <= 3 && math.Abs(other.Size-row.Size) < 0.04*row.Size && !opensLabel(other) && other.Box.OverlapX(row.Box) < 0 {
			cells++
		}
	}
	return cells >= 3
}

func isBoxedByRules(s *scene.Scene, row *text.Line) bool {
	x := row.Box.X0 + row.Size
	return scene.Parted(s.Across, row.Box.Y0-0.6*row.Size, row.Box.Y0+1, x) && scene.Parted(s.Across, row.Baseline, row.Box.Y1+0.6*row.Size, x)
}

// followsText reports whether the row goes on from the line above it, or from one on its left.
func followsText(s *scene.Scene, row *text.Line, bold bool) bool {
	step := row.Size * max(1.3, 1.12*s.Habits.Leading/s.Em)
	for _, other := range s.Between(row.Baseline-step, row.Baseline+0.2*row.Size) {
		if math.Abs(other.Size-row.Size) > 0.04*row.Size {
			continue
		}
		if other.Baseline > row.Baseline-0.5*row.Size {
			if gap := row.Box.X0 - other.Box.X1; gap > 0 && gap < 2.5*row.Size && s.Habits.IsBody(row) && !bold && s.Column(other.Box).X1 > row.Box.X0+row.Size && !opensLabel(other) && len(other.Words) > 1 {
				return true
			}
			continue
		}
		if other.Box.OverlapX(row.Box) <= 0 || math.Abs(other.Box.X0-row.Box.X0) > 4*row.Size && math.Abs(other.Box.X1-row.Box.X1) > 1 || len(other.Words) < 4 ||
			scene.Parted(s.Across, other.Baseline, row.Box.Y0+1, row.Box.MidX()) {
			continue
		}
		if ended := strings.HasSuffix(other.Text, "."); !ended && other.Box.X1 > row.Box.X1-6*row.Size || ended && !bold && s.FillsColumn(other) {
			return true
		}
	}
	return false
}

// isContentsEntry recognises a line of a list of figures by its dot leaders.
func isContentsEntry(c *Caption) bool {
	return slices.ContainsFunc(c.Rows, func(row *text.Line) bool {
		return strings.Contains(row.Text, ". . . . .") || strings.Contains(row.Text, "......")
	})
}
