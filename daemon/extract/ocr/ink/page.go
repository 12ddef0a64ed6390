package ink

import (
	"image"
	"slices"
)

// inkLimit is the shade, on a flattened page, under which a pixel is print. It lets in coloured headings.
const inkLimit = 180

// Page is the print on a level page.
type Page struct {
	Lines []*Line
	// Sideways is a part whose lines run up or down, if there is one.
	Sideways image.Rectangle
	// Letter is the usual height of a small letter.
	Letter int
	// Rules are straight lines, Shades are tinted boxes, and Drawings is all ink too large for a letter.
	Rules, Shades, Drawings []image.Rectangle
}

// Find sorts the ink of a level page.
func Find(level *image.Gray) *Page {
	flat, shades := flatten(level)
	hairlines := takeHairlines(flat)
	blobs := connect(runsOf(flat, inkLimit))
	unit := letterHeight(blobs)
	page := &Page{Letter: unit, Rules: hairlines, Shades: shades}
	var letters []*blob
	for _, whole := range blobs {
		rules, rest := takeRules(whole, unit)
		page.Rules = append(page.Rules, rules...)
		for _, b := range rest {
			switch size := b.box.Size(); {
			case size.X > 6*unit && size.Y < 2*unit && b.fill() > 0.8:
				page.Rules = append(page.Rules, b.box)
			case size.Y > 8*unit || size.Y > 3*unit && size.X > 16*unit:
				page.Drawings = append(page.Drawings, b.box)
			case 40*b.area >= unit*unit/2:
				letters = append(letters, b)
			}
		}
	}
	for _, c := range findChains(slices.Clone(letters), unit) {
		page.Lines = append(page.Lines, newLine(flat, c.blobs))
	}
	slices.SortStableFunc(page.Lines, func(a, b *Line) int { return a.Box.Min.Y - b.Box.Min.Y })
	page.Sideways = page.sidewaysPart(letters)
	return page
}
