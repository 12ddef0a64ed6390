package symbol

import (
	"strings"

	"pith/daemon/paper"
	"pith/daemon/pdf"
)

// byName returns the form's rune, corrected by its name where that is the better witness. TeX's own
// names always are: files that map them at all often map a sum sign to "P".
func byName(font *pdf.Font, form *pdf.Form) rune {
	name, _, _ := strings.Cut(form.Name, ".")
	if r, ok := texNames[name]; ok {
		return r
	}
	for _, size := range []string{"big", "Big", "bigg", "Bigg", "text", "display", "wide", "wider", "widest"} {
		if stem, ok := strings.CutSuffix(name, size); ok && sizedNames[stem] != 0 {
			return sizedNames[stem]
		}
	}
	switch r := form.Rune; {
	case r == ' ' && form.Shape != nil && form.ID != 0:
		return paper.Unknown // TeX keeps ψ at the code of the space
	case !pdf.IsMeaningless(r):
	case r >= firstPiece && int(r-firstPiece) < len(adobePieces):
		return adobePieces[r-firstPiece]
	case form.Blank && form.ID != 0:
		return ' '
	case r >= 0xF020 && r <= 0xF0FE && strings.HasPrefix(font.Name, "Symbol"):
		return symbolEncoding[r-0xF020]
	case strings.HasSuffix(font.Name, "Dingbats") && dingbatNames[name] != 0:
		return dingbatNames[name]
	case form.Named > 0xFF && !pdf.IsMeaningless(form.Named):
		return form.Named // a font of signs may borrow the names of Latin letters, but no others
	}
	return form.Rune
}

// sizedNames are the glyphs that TeX's fonts have in several sizes.
var sizedNames = map[string]rune{
	"parenleft": '(', "parenright": ')', "bracketleft": '[', "bracketright": ']', "braceleft": '{', "braceright": '}',
	"floorleft": '⌊', "floorright": '⌋', "ceilingleft": '⌈', "ceilingright": '⌉', "angbracketleft": '⟨', "angbracketright": '⟩',
	"slash": '/', "backslash": '\\', "radical": '√', "hat": 'ˆ', "tilde": '˜',
	"summation": '∑', "product": '∏', "coproduct": '∐', "integral": '∫', "contintegral": '∮',
	"union": '⋃', "intersection": '⋂', "unionsq": '⨆', "unionmulti": '⨄', "logicaland": '⋀', "logicalor": '⋁',
	"circledot": '⨀', "circleplus": '⨁', "circlemultiply": '⨂',
}

// texNames are names that Adobe's list lacks or reads otherwise. Pieces of a tall or wide sign that
// Unicode has no place for get a box-drawing character of their shape.
var texNames = map[string]rune{
	"parenlefttp": '⎛', "parenleftex": '⎜', "parenleftbt": '⎝', "parenrighttp": '⎞', "parenrightex": '⎟', "parenrightbt": '⎠',
	"bracketlefttp": '⎡', "bracketleftex": '⎢', "bracketleftbt": '⎣', "bracketrighttp": '⎤', "bracketrightex": '⎥', "bracketrightbt": '⎦',
	"bracelefttp": '⎧', "braceleftmid": '⎨', "braceleftbt": '⎩', "braceex": '⎪', "bracerighttp": '⎫', "bracerightmid": '⎬', "bracerightbt": '⎭',
	"vextendsingle": '∣', "vextenddouble": '∥', "radicalbt": '⎷', "radicalvertex": '│', "radicaltp": '┌',
	"bracehtipupleft": '╰', "bracehtipupright": '╯', "bracehtipdownleft": '╭', "bracehtipdownright": '╮',
	"suppress": '\u0337', "mapsto": '↦', "arrowhookleft": '↪', "negationslash": '\u0338', "vector": '\u20D7', "dotacc": '˙', "ddotacc": '¨',
	"epsilon1": 'ϵ', "rho1": 'ϱ', "pi1": 'ϖ', "lscript": 'ℓ', "planckover2pi1": 'ℏ', "planckover2pi": 'ℏ',
	"angbracketleft": '⟨', "angbracketright": '⟩', "floorleft": '⌊', "floorright": '⌋', "ceilingleft": '⌈', "ceilingright": '⌉',
	"bardbl": '∥', "latticetop": '⊤', "owner": '∋', "prime": '′', "star": '⋆', "circlecopyrt": '◯', "minusplus": '∓',
	"circledot": '⊙', "circleminus": '⊖', "circledivide": '⊘', "unionsq": '⊔', "intersectionsq": '⊓', "unionmulti": '⊎',
	"similarequal": '≃', "simequal": '≃', "lessmuch": '≪', "greatermuch": '≫', "follows": '≻', "precedesequal": '⪯', "followsequal": '⪰',
	"lessorsimilar": '≲', "greaterorsimilar": '≳', "lessorequalslant": '⩽', "greaterorequalslant": '⩾', "defines": '≜',
	"equivasymptotic": '≍', "turnstileleft": '⊢', "turnstileright": '⊣', "subsetnoteql": '⊊', "subsetsqequal": '⊑', "intercal": '⊺',
	"triangle": '△', "triangleinv": '▽', "triangleright": '▷', "triangleleft": '◁', "diamondmath": '⋄', "square": '□', "squaresolid": '■',
	"check": '✓', "notexistential": '∄', "arrownortheast": '↗', "arrowsoutheast": '↘',
}

// dingbatNames are the marks of Zapf Dingbats that tables and lists use.
var dingbatNames = map[string]rune{
	"a19": '✓', "a20": '✓', "a21": '✗', "a22": '✗', "a23": '✗', "a24": '✗', "a35": '★', "a71": '●', "a73": '■', "a76": '▲', "a77": '▼', "a78": '◆',
}

// adobePieces are the pieces of tall signs in Adobe's Symbol font, which have private codes from firstPiece on.
var adobePieces = []rune("⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪⎮⎞⎟⎠⎤⎥⎦⎫⎬⎭")

const firstPiece = 0xF8EB

// symbolEncoding is the Symbol font from code 0x20 on. Windows moves those codes to U+F020 and up.
var symbolEncoding = []rune(" !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼" +
	strings.Repeat("\uFFFD", 0xA0-0x7F) +
	"€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪\uFFFD⟩∫⌠⎮⌡⎞⎟⎠⎤⎥⎦⎫⎬⎭")
