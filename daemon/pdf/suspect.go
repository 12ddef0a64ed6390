package pdf

import (
	"slices"
	"strings"
	"unicode"

	"pith/daemon/paper"
)

// IsMeaningless reports whether a glyph's rune says nothing about what it shows.
func IsMeaningless(r rune) bool {
	return r == paper.Unknown || r < 0xA0 && unicode.IsControl(r) || r >= 0xE000 && unicode.Is(unicode.Co, r)
}

// honestFamilies start the names of common fonts whose glyphs are named for what they show.
var honestFamilies = []string{"CM", "MSAM", "MSBM", "LM", "Nimbus", "Times", "Arial", "Helvetica", "Courier", "Calibri", "Cambria", "DejaVu"}

// wordLength is how many glyphs in a row show that a font sets text.
const wordLength = 7

// mayLie reports whether the font's glyphs may show something other than their runes: a font of
// signs kept at the codes of letters, or a font of text with a scrambled map.
func mayLie(font *Font, longestRun int) bool {
	if font.Type3 && slices.ContainsFunc(font.Forms, func(f Form) bool { return IsMeaningless(f.Rune) }) || isScrambled(font.Forms) {
		return true
	}
	namesItsSigns := slices.ContainsFunc(font.Forms, func(f Form) bool { return f.Rune > 0x370 && f.Rune == f.Named && !IsMeaningless(f.Rune) })
	return longestRun < wordLength && !namesItsSigns &&
		!slices.ContainsFunc(honestFamilies, func(family string) bool { return strings.HasPrefix(font.Name, family) })
}

// isScrambled reports whether the runes contradict the glyphs' names, or are too short of vowels and
// digits for text in the Latin alphabet.
func isScrambled(forms []Form) bool {
	var latin, telling, named, misnamed int
	for _, f := range forms {
		if f.Rune <= ' ' && f.Blank || f.Rune >= 0x180 {
			continue
		}
		latin += f.Uses
		if strings.ContainsRune("aeiouAEIOU0123456789", f.Rune) {
			telling += f.Uses
		}
		if f.Named >= 'a' && f.Named <= 'z' {
			if named++; unicode.ToLower(f.Rune) != f.Named {
				misnamed++
			}
		}
	}
	return 2*misnamed > named || len(forms) > 20 && latin > 150 && 100*telling < 22*latin
}
