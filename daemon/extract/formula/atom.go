package formula

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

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
		if a.rune >= 'ﬀ' && a.rune <= 'ﬆ' {
			a.class, a.tex = word, norm.NFKC.String(a.tex)
		}
		a.box = paper.Box{X0: g.X, Y0: g.Ink.Y0, X1: g.X + g.Advance, Y1: g.Ink.Y1}
		if a.class == accent || g.Advance == 0 {
			a.box = g.Ink
		}
		atoms = append(atoms, a)
	}
	return atoms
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
		if a.class >= letter && a.class <= function || a.rune == '=' || a.rune == 0 && a.class == ordinary {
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
