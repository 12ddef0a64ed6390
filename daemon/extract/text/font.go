package text

import (
	"regexp"
	"slices"

	"pith/daemon/pdf"
)

// Fonts seldom declare their style, but nearly all name it. The short forms are those of TeX's
// fonts (CMBX10, SFTI1000, LinLibertineTB) and of typesetters' subsets (AdvOT1234.BI).
var (
	boldName   = regexp.MustCompile(`(?i:bold|black|heavy|demi|semib|-medi(ital)?$|^(cm|sf|ec)(ss)?(bx|b\d|mib|bsy|sx|rb)|txb|txmi-?b)|[-.,_ ](B|BI|Bd|BdIt|BdCn|Bol\w*|Sb|SB|Smbd\w*|Blk|Hv)(\+\w+)?$|^Lin\w+T[BZ]I?$|^Adv\w+-?B$`)
	italicName = regexp.MustCompile(`(?i:ital|obli|slant|^(cm|sf|ec)(ss|bx)?(ti|sl|mi|bi))|It$|[-.,_ ](I|BI|It\w*)(\+\w+)?$|^Lin\w+T[BZ]?I$`)
	monoName   = regexp.MustCompile(`(?i)mono|courier|consol|menlo|typewriter|monl|^(cm|sf|ec)(sl|i)?tt|txtt|t1xtt`)
)

// applyFonts completes each font's style and marks its glyphs with it.
func applyFonts(doc *pdf.Document) {
	styles := make([]pdf.GlyphFlags, len(doc.Fonts))
	byName := map[string]pdf.GlyphFlags{}
	for i := range doc.Fonts {
		font := &doc.Fonts[i]
		named, known := byName[font.Name]
		if !known {
			named = style(boldName.MatchString(font.Name), italicName.MatchString(font.Name), monoName.MatchString(font.Name))
			byName[font.Name] = named
		}
		styles[i] = named | style(font.Bold, font.Italic, font.Mono)
		if font.Math {
			styles[i] |= pdf.Math
		}
		font.Bold, font.Italic, font.Mono = styles[i]&pdf.Bold != 0, styles[i]&pdf.Italic != 0, styles[i]&pdf.Mono != 0
	}
	scales := type3Scales(doc)
	for _, page := range doc.Pages {
		for i := range page.Glyphs {
			g := &page.Glyphs[i]
			g.Flags |= styles[g.Font]
			g.Size *= scales[g.Font]
			if g.ID == 0 && isWide(g.Rune) {
				g.Advance = g.Size // the stand-in for a Chinese font that is not embedded lacks the glyph
			}
		}
	}
}

func style(bold, italic, mono bool) (flags pdf.GlyphFlags) {
	if bold {
		flags |= pdf.Bold
	}
	if italic {
		flags |= pdf.Italic
	}
	if mono {
		flags |= pdf.Mono
	}
	return flags
}

// type3Scales returns the factor that makes each font's sizes true. A Type 3 font may count in any
// unit, so its size is read from how high its tall glyphs reach.
func type3Scales(doc *pdf.Document) []float64 {
	const usualAscent = 0.69
	scales := slices.Repeat([]float64{1}, len(doc.Fonts))
	if !slices.ContainsFunc(doc.Fonts, func(font pdf.Font) bool { return font.Type3 }) {
		return scales
	}
	ascents := map[int32][]float64{}
	for _, page := range doc.Pages {
		for i := range page.Glyphs {
			if g := &page.Glyphs[i]; doc.Fonts[g.Font].Type3 && g.Angle == 0 && g.Ink.Height() > 0 {
				ascents[g.Font] = append(ascents[g.Font], max(g.Y-g.Ink.Y0, 0.7*g.Ink.Height())/g.Size)
			}
		}
	}
	for font, heights := range ascents {
		slices.Sort(heights)
		if tall := heights[len(heights)*9/10]; tall < 0.3 || tall > 1.6 {
			scales[font] = tall / usualAscent
		}
	}
	return scales
}
