package symbol

import (
	"regexp"
	"strings"

	"pith/daemon/pdf"
)

// TeX's mathematical fonts keep their alphabets at the codes of plain letters.
var (
	italicFonts = regexp.MustCompile(`(?i)^(cmmi|r?(n|new)?[tp]xb?mi(\d|$)|r?mt2?mi|lmmathitalic|eur[mb])|math.*(italic|letters)|mathmi`)
	scriptFonts = regexp.MustCompile(`(?i)^(cmb?sy|[tp]xb?sys?$|mt2?sy|lmmathsymbols|rsfs|eus[mb])|math-symbols`)
	doubleFonts = regexp.MustCompile(`(?i)^(msbm|dsrom|dsss|bbm|bbold|[tp]xsy[bm])|blackboard`)
	gothicFonts = regexp.MustCompile(`(?i)^euf[mb]`)
	signFonts   = regexp.MustCompile(`(?i)math|symbol|^(cmex|msam|stmary|r?[tp]xb?(ex|sy|mi)|mt2?ex|mt-?extra|standardsym)`)
)

// family is an alphabet of Unicode's mathematical letters. The zero family changes nothing.
type family struct {
	capitalA rune
	// Unicode had these letters before it had the alphabets, and left holes for them.
	early, earlyForms string
}

var italicLetters = family{'𝐴', "h", "ℎ"}

// familyOf also notes in the font what its name tells.
func familyOf(font *pdf.Font) family {
	var f family
	switch name := font.Name; {
	case italicFonts.MatchString(name):
		font.Italic = true
	case scriptFonts.MatchString(name):
		f = family{'𝒜', "BEFHILMR", "ℬℰℱℋℐℒℳℛ"}
	case doubleFonts.MatchString(name):
		f = family{'𝔸', "CHNPQRZ", "ℂℍℕℙℚℝℤ"}
	case gothicFonts.MatchString(name):
		f = family{'𝔄', "CHIRZ", "ℭℌℑℜℨ"}
	case !signFonts.MatchString(name):
		return f
	}
	font.Math = true
	return f
}

func (f family) letter(r rune) rune {
	switch {
	case f.capitalA == 0:
	case strings.ContainsRune(f.early, r):
		return []rune(f.earlyForms)[strings.IndexRune(f.early, r)]
	case r >= 'A' && r <= 'Z':
		return f.capitalA + r - 'A'
	case r >= 'a' && r <= 'z' && f.capitalA != '𝒜':
		return f.capitalA + 26 + r - 'a'
	}
	return r
}
