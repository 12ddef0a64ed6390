package pdf

import (
	"slices"

	"pith/daemon/paper"
)

// Form is one glyph of a font, as the document uses it.
type Form struct {
	ID int32
	// Rune is what the file says the glyph means: the first character, for a ligature.
	Rune     rune
	Ligature bool
	// Name is what the font itself calls the glyph, if anything, and Named what that name means by
	// Adobe's list, or 0.
	Name  string
	Named rune
	Uses  int
	// Blank is set for a glyph that inks nothing.
	Blank bool
	// Shape is drawn only where the rune is in doubt: see census.describe.
	Shape *Shape
}

// ShapeSide is the width and the height of a Shape's grid.
const ShapeSide = 16

// Shape is how a glyph looks.
type Shape struct {
	// Ink is from the origin, with y downwards. It and Advance are in ems, save that a Type 3 font
	// may count in any unit.
	Ink     paper.Box
	Advance float64
	// Cells hold the glyph stretched over the grid: the share of each cell that it inks, row by row.
	Cells [ShapeSide * ShapeSide]uint8
}

// maxShapes bounds the cost of a document whose every glyph is in doubt.
const maxShapes = 8000

// census gathers the forms of each font, page by page.
type census struct{ fonts []fontCensus }

type fontCensus struct {
	forms []Form
	first []Glyph // the first use of each form
	slots []int32 // by glyph id: the place in forms, from 1
	// longestRun counts glyphs that were drawn one after the other, up to wordLength.
	longestRun int
}

func (c *census) count(glyphs []Glyph) {
	for len(glyphs) > 0 {
		c.fonts = reach(c.fonts, glyphs[0].Font)
		glyphs = c.fonts[glyphs[0].Font].count(glyphs)
	}
}

// count takes glyphs while they are in the font of the first, and returns the rest.
func (f *fontCensus) count(glyphs []Glyph) []Glyph {
	slot, run := int32(0), 0
	for i := range glyphs {
		g := &glyphs[i]
		if g.Font != glyphs[0].Font {
			return glyphs[i:]
		}
		if g.ID < 0 {
			if slot > 0 {
				f.forms[slot-1].Ligature = true
			}
			continue
		}
		if f.longestRun < wordLength {
			if run++; i > 0 && !g.follows(&glyphs[i-1]) {
				run = 1
			}
			f.longestRun = max(f.longestRun, run)
		}
		if int(g.ID) >= len(f.slots) || f.slots[g.ID] == 0 {
			f.forms = append(f.forms, Form{ID: g.ID, Rune: g.Rune, Blank: max(g.Ink.Width(), g.Ink.Height()) < 0.01*g.Size})
			f.first, f.slots = append(f.first, *g), reach(f.slots, g.ID)
			f.slots[g.ID] = int32(len(f.forms))
		}
		slot = f.slots[g.ID]
		f.forms[slot-1].Uses++
	}
	return nil
}

// follows reports whether g goes on with the upright or turned line of the last glyph.
func (g *Glyph) follows(last *Glyph) bool {
	return (g.Y == last.Y || g.X == last.X) && g.X-last.Ink.X1 < g.Size
}

// reach lengthens the list until it has that index.
func reach[T any](list []T, index int32) []T {
	if int(index) < len(list) {
		return list
	}
	return append(list, make([]T, int(index)+1-len(list))...)
}

// describe gives each font its forms. It draws those that mean nothing, and all those of a font
// that may be lying.
func (c *census) describe(r reader, fonts []Font) {
	drawn := 0
	for i := range c.fonts {
		used := &c.fonts[i]
		for j := range used.forms {
			r.nameForm(i, &used.forms[j])
		}
		fonts[i].Forms = used.forms
		suspect := mayLie(&fonts[i], used.longestRun)
		for j := range used.forms {
			if form := &used.forms[j]; drawn < maxShapes && !form.Blank && (IsMeaningless(form.Rune) || suspect && form.Rune < 0x180) {
				form.setShape(r.drawForm(i, form.ID), &used.first[j])
				drawn++
			}
		}
	}
}

// setShape takes the form's drawing, which may be nil, and one of its uses.
func (f *Form) setShape(s *Shape, use *Glyph) {
	if s == nil {
		return
	}
	if f.Blank = slices.Max(s.Cells[:]) == 0; f.Blank {
		return
	}
	f.Shape, s.Advance = s, use.Advance/use.Size
	// A Type 3 font may be drawn upside down and set with a mirroring matrix.
	if use.Angle == 0 && s.Ink.MidY()*(use.Ink.MidY()-use.Y) < 0 {
		s.turnOver()
	}
}

func (s *Shape) turnOver() {
	s.Ink.Y0, s.Ink.Y1 = -s.Ink.Y1, -s.Ink.Y0
	slices.Reverse(s.Cells[:])
	for row := range slices.Chunk(s.Cells[:], ShapeSide) {
		slices.Reverse(row)
	}
}
