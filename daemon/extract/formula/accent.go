package formula

import (
	"cmp"
	"slices"
)

var wideAccents = map[string]string{`\hat`: `\widehat`, `\tilde`: `\widetilde`, `\overrightarrow`: `\overrightarrow`, `\overleftarrow`: `\overleftarrow`}

// makeshiftAccents are ordinary signs that equation editors raise over a letter.
var makeshiftAccents = map[rune]string{'.': `\dot`, '→': `\vec`, '⟶': `\overrightarrow`, '⟵': `\overleftarrow`, '∼': `\tilde`, '~': `\tilde`, '∧': `\hat`}

// placeAccents joins each accent to what it stands over, the lowest first.
func (r *reader) placeAccents(atoms []*atom) []*atom {
	for _, a := range atoms {
		if command := makeshiftAccents[a.rune]; command != "" && isMakeshiftAccent(atoms, a) {
			a.class, a.tex = accent, command
		}
	}
	accents := filter(atoms, func(a *atom) bool { return a.class == accent })
	slices.SortStableFunc(accents, func(a, b *atom) int { return cmp.Compare(b.box.Y1, a.box.Y1) })
	for _, mark := range accents {
		base := accentBase(atoms, mark)
		if base == nil {
			continue
		}
		command, covered := mark.tex, []*atom{base}
		if wide := wideAccents[command]; wide != "" && mark.box.Width() > 0.5*mark.size {
			command = wide
			covered = filter(atoms, func(a *atom) bool {
				return a == base || a.class != accent && a.box.OverlapX(mark.box) > 0.45*a.box.Width() &&
					a.box.OverlapY(base.box) > 0 && mark.box.Width() > base.box.Width()+0.2*mark.size
			})
		}
		whole := &atom{box: boxOf(covered), baseline: base.baseline, size: base.size, centred: base.centred}
		whole.box.Y0, whole.box.X1 = min(whole.box.Y0, mark.box.Y0), max(whole.box.X1, mark.box.X1-0.1*mark.size)
		whole.tex = command + "{" + r.line(covered) + "}"
		atoms = append(without(atoms, append(covered, mark)...), whole)
	}
	return atoms
}

// isMakeshiftAccent reports whether the sign stands alone, close over a letter of its own size.
func isMakeshiftAccent(atoms []*atom, sign *atom) bool {
	base := accentBase(atoms, sign)
	if base == nil || base.class != letter || base.size < 0.9*sign.size || above.gap(base.box, sign.box) > 0.35*base.size {
		return false
	}
	return !slices.ContainsFunc(atoms, func(a *atom) bool {
		return (a.class == digit || a.class == letter) && a.baseline == sign.baseline && a.box.OverlapX(sign.box) > -0.3*sign.size
	})
}

// accentBase returns the atom just under an accent, or nil.
func accentBase(atoms []*atom, mark *atom) (base *atom) {
	// An accent over a slanted letter is set to the right of its middle.
	x, least := mark.box.MidX()-0.08*mark.size, mark.size
	for _, a := range atoms {
		gap := a.box.Y0 - mark.box.Y1
		if a.class == accent || gap < -0.15*mark.size || gap > 0.5*mark.size || a.box.Y1 < mark.box.Y1+0.15*mark.size {
			continue
		}
		aside := max(0, a.box.X0-x, x-a.box.X1)
		if distance := gap + 4*aside + max(0, mark.size-a.size); aside < 0.2*mark.size && distance < least {
			base, least = a, distance
		}
	}
	return base
}
