package symbol

import (
	"strings"

	"pith/daemon/pdf"
)

// byName returns the form's rune, corrected by its name where that is the better witness. TeX's own
// names always are: files that map them at all often map a sum sign to "P".
func byName(form *pdf.Form) rune {
	name, _, _ := strings.Cut(form.Name, ".")
	if r, ok := texNames[name]; ok {
		return r
	}
	for _, size := range []string{"big", "Big", "bigg", "Bigg", "text", "display", "wide", "wider", "widest"} {
		if stem, ok := strings.CutSuffix(name, size); ok && sizedNames[stem] != 0 {
			return sizedNames[stem]
		}
	}
	if r, ok := adobePieces[form.Rune]; ok {
		return r
	}
	if isMeaningless(form.Rune) && form.Named != 0 && !isMeaningless(form.Named) {
		return form.Named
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
	"mapsto": '↦', "arrowhookleft": '↪', "negationslash": '\u0338', "vector": '\u20D7', "dotacc": '˙', "ddotacc": '¨',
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

// adobePieces are the private codes that Adobe gave to the pieces in its Symbol font.
var adobePieces = func() map[rune]rune {
	pieces := map[rune]rune{}
	for i, r := range []rune("⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪⎮⎞⎟⎠⎤⎥⎦⎫⎬⎭") {
		pieces[0xF8EB+rune(i)] = r
	}
	return pieces
}()
