package pdf

import "pith/daemon/paper"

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
	// Ink is in ems from the origin, with y downwards.
	Ink  paper.Box
	Uses int
	// Shape is drawn only where the rune is in doubt: see Font.doubts.
	Shape *Shape
}

// ShapeSide is the width and the height of a Shape.
const ShapeSide = 16

// Shape is a glyph stretched to fill a square: the share of each cell that it inks, row by row.
type Shape [ShapeSide * ShapeSide]uint8

// census gathers the forms of each font, page by page.
type census struct {
	forms [][]Form
	slots [][]int32 // by font and glyph id: the place in forms, from 1
}

func (c *census) count(glyphs []Glyph) {
	var form *Form
	for i := range glyphs {
		g := &glyphs[i]
		if g.ID < 0 {
			if form != nil {
				form.Ligature = true
			}
			continue
		}
		c.forms, c.slots = reach(c.forms, g.Font), reach(c.slots, g.Font)
		c.slots[g.Font] = reach(c.slots[g.Font], g.ID)
		slot := &c.slots[g.Font][g.ID]
		if *slot == 0 {
			c.forms[g.Font] = append(c.forms[g.Font], Form{ID: g.ID, Rune: g.Rune})
			*slot = int32(len(c.forms[g.Font]))
		}
		form = &c.forms[g.Font][*slot-1]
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

// describe gives each font its forms.
func (c *census) describe(r reader, fonts []Font) {
	for i, forms := range c.forms {
		fonts[i].Forms = forms
		for j := range forms {
			r.nameForm(i, &forms[j])
		}
	}
}
