package formula

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"

	"pith/daemon/paper"
	"pith/daemon/pdf"
)

// atom is a glyph, a rule, or a group of them that has been read, such as a fraction.
type atom struct {
	class class
	tex   string
	rune  rune // 0 for a group
	face  face
	// box is as wide as the advance and as high as the ink.
	box            paper.Box
	baseline, size float64
	// centred atoms (fractions, big operators, tall fences) have no baseline of their own: they
	// keep the height of their axis there.
	centred bool
	// scripted atoms have their limits in tex, and need braces to take more.
	scripted bool
	// lastWord is the middle of the "max" in "arg max", where some authors centre the limit.
	lastWord float64
}

// axisHeight is how far above the baseline, in ems, a minus sign and a fraction's bar lie.
const axisHeight = 0.25

// baselineIn is where the baseline of text of that size lies if the atom stands on it.
func (a *atom) baselineIn(size float64) float64 {
	if a.centred {
		return a.baseline + axisHeight*size
	}
	return a.baseline
}

func (a *atom) isFence() bool { return a.class == opening || a.class == closing || a.class == bar }

func (a *atom) isTallFence() bool { return a.centred && a.isFence() }

// newAtoms takes glyphs in drawing order.
func newAtoms(glyphs []pdf.Glyph) []*atom {
	store, atoms := make([]atom, len(glyphs)), make([]*atom, 0, len(glyphs))
	for i := range glyphs {
		g, a := &glyphs[i], &store[i]
		if unicode.Is(unicode.Variation_Selector, g.Rune) || g.Rune >= '\u2061' && g.Rune <= '\u2064' {
			continue // neither these nor the invisible operators print
		}
		a.rune, a.face = plainForm(g)
		s := signOf(a.rune)
		a.class, a.tex, a.baseline, a.size = s.class, s.tex, g.Y, g.Size
		a.box = paper.Box{X0: g.X, Y0: g.Ink.Y0, X1: g.X + g.Advance, Y1: g.Ink.Y1}
		if a.class == accent || g.Advance == 0 {
			a.box = g.Ink
		}
		if last := len(atoms) - 1; last < 0 || !atoms[last].absorb(a) {
			atoms = append(atoms, a)
		}
	}
	return atoms
}

// overprints are the signs that TeX builds from two glyphs that overlap.
var overprints = map[[2]rune]rune{
	{'\u0338', '='}: '≠', {'\u0338', '∈'}: '∉', {'/', '∈'}: '∉', {'∈', '/'}: '∉', {'∼', '='}: '≅', {'|', '='}: '⊨',
	{'↦', '→'}: '↦', {'↪', '→'}: '↪', {'↦', '−'}: '⟼', {'⟼', '→'}: '⟼', {'<', '∼'}: '≲', {'>', '∼'}: '≳', {'∼', '<'}: '≲', {'∼', '>'}: '≳',
	{'−', '−'}: '−', {'−', '→'}: '⟶', {'←', '−'}: '⟵', {'⟵', '−'}: '⟵', {'←', '→'}: '⟷',
	{'=', '⇒'}: '⟹', {'⇐', '='}: '⟸', {'⇐', '⇒'}: '⟺',
}

// absorb takes in the next glyph if the two make one sign.
func (a *atom) absorb(next *atom) bool {
	if a.class == letter || a.box.OverlapX(next.box) < 0.05*a.size || math.Abs(a.baseline-next.baseline) > 0.6*a.size || a.size != next.size {
		return false
	}
	whole, ok := overprints[[2]rune{a.rune, next.rune}]
	if !ok || whole == '−' && a.baseline != next.baseline {
		return false
	}
	s := signOf(whole)
	a.rune, a.class, a.tex, a.box, a.baseline = whole, s.class, s.tex, a.box.Union(next.box), (a.baseline+next.baseline)/2
	return true
}

// wholes names the sign that a telling piece belongs to.
var wholes = map[rune]rune{
	'⎛': '(', '⎝': '(', '⎞': ')', '⎠': ')', '⎡': '⌈', '⎣': '⌊', '⎤': '⌉', '⎦': '⌋',
	'⎧': '{', '⎨': '{', '⎫': '}', '⎬': '}', '⎷': '√', '⌠': '∫', '|': '|', '∣': '|', '∥': '∥', '‖': '∥',
}

// joinPieces makes one atom of each pile of pieces.
func joinPieces(atoms []*atom) []*atom {
	pieces, rest := partition(atoms, func(a *atom) bool { return a.class == piece || a.class == bar })
	slices.SortStableFunc(pieces, func(a, b *atom) int { return cmp.Compare(a.box.Y0, b.box.Y0) })
	var piles []*atom
	for _, a := range pieces {
		at := slices.IndexFunc(piles, func(pile *atom) bool {
			return pile.class == a.class && math.Abs(pile.box.X0-a.box.X0) < 0.1*a.size && pile.box.OverlapY(a.box) > -0.04*a.size
		})
		if at < 0 {
			a.rune, piles = wholes[a.rune], append(piles, a)
			continue
		}
		pile := piles[at]
		pile.box = pile.box.Union(a.box)
		switch whole := wholes[a.rune]; {
		case pile.rune == '⌈' && whole == '⌊':
			pile.rune = '['
		case pile.rune == '⌉' && whole == '⌋':
			pile.rune = ']'
		case whole != 0:
			pile.rune = whole
		}
	}
	for _, pile := range piles {
		s := signOf(pile.rune)
		pile.class, pile.tex = s.class, s.tex
	}
	return append(rest, piles...)
}

// centreTall sets big operators and tall fences on the axis. Their own size says little, since
// word processors make them by scaling.
func centreTall(atoms []*atom, em float64) {
	for _, a := range atoms {
		tall := (a.isFence() || a.rune == '/') && a.box.Height() > 1.12*min(a.size, em)
		if tall || a.class == bigOperator || a.class == radical {
			a.centred, a.baseline, a.size = true, a.box.MidY(), min(a.size, em)
		}
	}
}

// joinWords makes one atom of letters that spell a word, and of three dots.
func joinWords(atoms []*atom) []*atom {
	sortByX(atoms)
	var joined, open []*atom
	for _, a := range atoms {
		if a.class != letter || a.face == variable || a.face == script || a.face == double || a.tex != string(a.rune) {
			joined = append(joined, a)
			continue
		}
		open = slices.DeleteFunc(open, func(w *atom) bool { return a.box.X0-w.box.X1 > 0.11*w.size })
		at := slices.IndexFunc(open, func(w *atom) bool {
			return w.face == a.face && math.Abs(w.baseline-a.baseline) < 0.05*a.size && math.Abs(w.size-a.size) < 0.25*a.size
		})
		if at < 0 {
			joined, open = append(joined, a), append(open, a)
			continue
		}
		w := open[at]
		w.class, w.rune, w.tex, w.box = word, 0, w.tex+a.tex, w.box.Union(a.box)
	}
	for _, a := range joined {
		if a.class == word && a.face != typewriter {
			a.nameFunction()
		}
	}
	return joined
}

func (a *atom) nameFunction() {
	switch {
	case functions[a.tex]:
		a.class, a.tex = function, `\`+a.tex
	case operatorNames[a.tex]:
		a.class, a.tex = function, `\operatorname{`+a.tex+`}`
	}
}

// spelled is the atom's LaTeX in its face.
func (a *atom) spelled() string {
	isCommand := strings.HasPrefix(a.tex, `\`)
	switch {
	case a.class == word && a.face == upright:
		return `\text{` + a.tex + `}`
	case a.class == word && (a.face != slanted || len(a.tex) > 2),
		a.class == letter && a.face != variable && a.face != slanted && (!isCommand || a.face == boldItalic),
		a.class == digit && (a.face == bold || a.face == double):
		return string(a.face) + "{" + a.tex + "}"
	}
	return a.tex
}

// emOf is the size of the largest text among the atoms.
func emOf(atoms []*atom) float64 {
	var text, other float64
	for _, a := range atoms {
		if a.class >= letter && a.class <= function || a.rune == '=' {
			text = max(text, a.size)
		}
		other = max(other, a.size)
	}
	return cmp.Or(text, other)
}

func boxOf(atoms []*atom) (box paper.Box) {
	for _, a := range atoms {
		box = box.Union(a.box)
	}
	return box
}

func sortByX(atoms []*atom) {
	slices.SortStableFunc(atoms, func(a, b *atom) int { return cmp.Compare(a.box.X0, b.box.X0) })
}

func partition(atoms []*atom, test func(*atom) bool) (passed, rest []*atom) {
	rest = make([]*atom, 0, len(atoms))
	for _, a := range atoms {
		if test(a) {
			passed = append(passed, a)
		} else {
			rest = append(rest, a)
		}
	}
	return passed, rest
}

func filter(atoms []*atom, test func(*atom) bool) (passed []*atom) {
	for _, a := range atoms {
		if test(a) {
			passed = append(passed, a)
		}
	}
	return passed
}

// without removes the parts from atoms, in place.
func without(atoms []*atom, parts ...*atom) []*atom {
	return slices.DeleteFunc(atoms, func(a *atom) bool { return slices.Contains(parts, a) })
}
