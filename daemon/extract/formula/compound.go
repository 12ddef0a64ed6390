package formula

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

// overprints are the signs that TeX builds from two glyphs that overlap.
var overprints = map[[2]rune]rune{
	{'\u0338', '='}: '≠', {'\u0338', '∈'}: '∉', {'/', '∈'}: '∉', {'=', '='}: '=', {'∼', '='}: '≅', {'|', '='}: '⊨',
	{'↦', '→'}: '↦', {'↪', '→'}: '↪', {'↦', '−'}: '⟼', {'⟼', '→'}: '⟼', {'<', '∼'}: '≲', {'>', '∼'}: '≳',
	{'−', '−'}: '−', {'−', '→'}: '⟶', {'←', '−'}: '⟵', {'⟵', '−'}: '⟵', {'⟶', '−'}: '⟶', {'←', '→'}: '⟷',
	{'=', '⇒'}: '⟹', {'⇐', '='}: '⟸', {'⇐', '⇒'}: '⟺',
}

// joinOverprints makes one atom of glyphs that overlap into one sign.
func joinOverprints(atoms []*atom) []*atom {
	parts := filter(atoms, func(a *atom) bool { return a.class == relation || a.rune == '−' || a.rune == '/' || a.rune == '|' })
	sortByX(parts)
	for i, a := range parts {
		if slices.ContainsFunc(parts[:i], func(left *atom) bool { return left.absorb(a) }) {
			a.rune, atoms = 0, without(atoms, a)
		}
	}
	return atoms
}

// absorb takes in the next glyph if the two make one sign.
func (a *atom) absorb(next *atom) bool {
	if a.box.OverlapX(next.box) < 0.05*a.size || math.Abs(a.baseline-next.baseline) > 0.6*a.size || math.Abs(a.size-next.size) > 0.1*a.size {
		return false
	}
	whole := cmp.Or(overprints[[2]rune{a.rune, next.rune}], overprints[[2]rune{next.rune, a.rune}])
	if whole == 0 || a.baseline != next.baseline && !strings.ContainsRune("≅≲≳∉≠", whole) {
		return false
	}
	s := signOf(whole)
	a.rune, a.class, a.tex, a.box, a.baseline = whole, s.class, s.tex, a.box.Union(next.box), (a.baseline+next.baseline)/2
	return true
}

// joinSlopingDots makes one atom of three stops that run down a matrix, straight or aslant.
func joinSlopingDots(atoms []*atom) []*atom {
	stops := filter(atoms, func(a *atom) bool { return a.rune == '.' })
	under := func(top *atom) *atom {
		at := slices.IndexFunc(stops, func(a *atom) bool {
			dx, dy := (a.box.X0-top.box.X0)/a.size, (a.baseline-top.baseline)/a.size
			return a.rune == '.' && dx > -0.05 && dx < 0.5 && dy > 0.2 && dy < 0.5
		})
		if at < 0 {
			return &atom{}
		}
		return stops[at]
	}
	for _, first := range stops {
		second := under(first)
		if third := under(second); first.rune == '.' && second.rune != 0 && third.rune != 0 {
			first.tex, first.baseline = `\vdots`, third.baseline
			if third.box.X0 > first.box.X1 {
				first.tex, first.baseline = `\ddots`, third.baseline+0.1*third.size
			}
			first.class, first.box = ordinary, first.box.Union(third.box)
			first.rune, second.rune, third.rune = '⋮', 0, 0
			atoms = without(atoms, second, third)
		}
	}
	return atoms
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

// joinWords makes one atom of letters that spell a word.
func joinWords(atoms []*atom) []*atom {
	sortByX(atoms)
	var joined, open []*atom
	for _, a := range atoms {
		if a.class != letter && a.class != word || a.face == variable || a.face == script || a.face == double || a.tex[0] == '\\' {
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
