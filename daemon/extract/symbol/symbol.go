// Package symbol finds what a glyph means when the file does not say, or says it wrongly.
package symbol

import (
	"unicode"

	"pith/daemon/paper"
	"pith/daemon/pdf"
)

// Recover corrects the runes of the document's glyphs in place, and marks its mathematical fonts.
// A glyph that stays in doubt becomes paper.Unknown.
func Recover(doc *pdf.Document) {
	fixes := make([]map[int32]rune, len(doc.Fonts))
	for i := range doc.Fonts {
		fixes[i] = readFont(&doc.Fonts[i])
	}
	for i := range doc.Pages {
		for j := range doc.Pages[i].Glyphs {
			g := &doc.Pages[i].Glyphs[j]
			if fixes[g.Font] == nil {
				continue
			}
			if r, ok := fixes[g.Font][g.ID]; ok {
				g.Rune = r
			}
		}
	}
}

// readFont returns, by glyph id, the meanings that differ from the file's.
func readFont(font *pdf.Font) map[int32]rune {
	var fixes map[int32]rune
	family := familyOf(font)
	for i := range font.Forms {
		form := &font.Forms[i]
		if r := family.letter(byName(form)); r != form.Rune {
			if fixes == nil {
				fixes = map[int32]rune{}
			}
			fixes[form.ID] = r
		}
	}
	return fixes
}

func isMeaningless(r rune) bool {
	return r == paper.Unknown || unicode.IsControl(r) && r != '\t' || unicode.Is(unicode.Co, r)
}
