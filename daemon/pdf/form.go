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
	// longestRun counts glyphs that were drawn one after the other.
	longestRun int
}

func (c *census) count(glyphs []Glyph) {
	var form *Form
	run := 0
	for i := range glyphs {
		g := &glyphs[i]
		if g.ID < 0 {
			if form != nil {
				form.Ligature = true
			}
			continue
		}
		if run++; i > 0 && (g.Font != glyphs[i-1].Font || g.Y != glyphs[i-1].Y && g.X != glyphs[i-1].X || g.X-glyphs[i-1].Ink.X1 > g.Size) {
			run = 1
		}
		c.fonts = reach(c.fonts, g.Font)
		font := &c.fonts[g.Font]
		font.slots, font.longestRun = reach(font.slots, g.ID), max(font.longestRun, run)
		if font.slots[g.ID] == 0 {
			font.forms = append(font.forms, Form{ID: g.ID, Rune: g.Rune, Blank: max(g.Ink.Width(), g.Ink.Height()) < 0.01*g.Size})
			font.first, font.slots[g.ID] = append(font.first, *g), int32(len(font.forms))
		}
		form = &font.forms[font.slots[g.ID]-1]
		form.Uses++
	}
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
				form.Shape = r.drawForm(i, form.ID)
				form.Shape.orient(&used.first[j])
				drawn++
			}
		}
	}
}

// orient turns the shape over if the page does: a Type 3 font may be drawn upside down and set with
// a mirroring matrix.
func (s *Shape) orient(g *Glyph) {
	if s == nil {
		return
	}
	s.Advance = g.Advance / g.Size
	if g.Angle != 0 || s.Ink.MidY()*(g.Ink.MidY()-g.Y) >= 0 {
		return
	}
	s.Ink.Y0, s.Ink.Y1 = -s.Ink.Y1, -s.Ink.Y0
	slices.Reverse(s.Cells[:])
	for row := range slices.Chunk(s.Cells[:], ShapeSide) {
		slices.Reverse(row)
	}
}
