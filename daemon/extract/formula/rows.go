package formula

import (
	"cmp"
	"math"
	"slices"
)

// splitRows sorts atoms into rows, from the top, each from the left and with its scripts.
func splitRows(atoms []*atom) [][]*atom {
	if len(atoms) == 0 {
		return nil
	}
	em := emOf(atoms)
	large, small := partition(atoms, func(a *atom) bool { return a.size > 0.87*em || standsAlone(atoms, a, em) })
	slices.SortStableFunc(large, func(a, b *atom) int { return cmp.Compare(a.baselineIn(em), b.baselineIn(em)) })
	var rows [][]*atom
	for i, a := range large {
		if i == 0 || a.baselineIn(em)-large[i-1].baselineIn(em) > 0.5*em {
			rows = append(rows, nil)
		}
		rows[len(rows)-1] = append(rows[len(rows)-1], a)
	}
	if len(rows) == 0 {
		rows = [][]*atom{nil}
	}
	sortByX(small)
	for _, a := range small {
		at := nearestRow(rows, a, em)
		rows[at] = append(rows[at], a)
	}
	for _, row := range rows {
		sortByX(row)
	}
	return rows
}

// standsAlone reports whether the atom is a small fraction that follows nothing closely, as in a
// cell of a matrix, and so is no script.
func standsAlone(atoms []*atom, a *atom, em float64) bool {
	return a.centred && a.class == ordinary && !slices.ContainsFunc(atoms, func(o *atom) bool {
		return o.box.X0 < a.box.X0 && a.box.X0-o.box.X1 < 0.3*em && o.box.OverlapY(a.box) > 0
	})
}

// nearestRow finds the row of a small atom: the one it stands in, or else the one with its base.
func nearestRow(rows [][]*atom, small *atom, em float64) (nearest int) {
	if len(rows) == 1 {
		return 0
	}
	least := math.Inf(1)
	for i, row := range rows {
		offset := math.Abs(small.baselineIn(em) - row[0].baselineIn(em))
		if offset < 0.3*em {
			return i
		}
		for _, a := range row {
			distance := math.Abs(small.box.X0-a.box.X1) + 3*max(0, -a.box.OverlapY(small.box)) + offset
			if distance < least {
				nearest, least = i, distance
			}
		}
	}
	return nearest
}

// anchorOf takes a row from the left and returns an atom that stands on its baseline.
func anchorOf(row []*atom) *atom {
	first := row[0]
	for _, a := range row[1:] {
		// A fraction in running text is no script, however small its parts.
		if a.size > 1.12*first.size && (!a.centred || !first.centred || first.class == ordinary) {
			first = a
		}
	}
	return first
}
