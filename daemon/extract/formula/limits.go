package formula

import (
	"math"
	"slices"
	"strings"

	"pith/daemon/paper"
)

// readLimits joins to each operator, and to each relation, what is set small over or under it.
func (r *reader) readLimits(atoms []*atom) []*atom {
	atoms = joinOperatorNames(atoms)
	hosts := filter(atoms, func(a *atom) bool {
		return !a.scripted && (a.class == bigOperator || a.class == function || a.class == word || a.face == double || a.class == relation)
	})
	for _, host := range hosts {
		if !slices.Contains(atoms, host) {
			continue
		}
		var under, over []*atom
		if host.class != relation {
			under = r.limit(atoms, host, below)
		}
		if host.class == bigOperator || host.class == relation {
			over = r.limit(atoms, host, above)
		}
		if parts := slices.Concat(under, over); parts != nil {
			r.attachLimits(host, under, over)
			atoms = without(atoms, parts...)
		}
	}
	return atoms
}

func (r *reader) attachLimits(host *atom, under, over []*atom) {
	host.box = host.box.Union(boxOf(under)).Union(boxOf(over))
	switch host.class {
	case relation:
		host.tex = `\overset{` + r.stack(over) + "}{" + host.tex + "}"
		return
	case function:
		host.tex = strings.Replace(host.tex, `\operatorname{`, `\operatorname*{`, 1)
	case bigOperator:
	default:
		host.tex, host.class = `\mathop{`+host.spelled()+"}", function
	}
	host.scripted = true
	if under != nil {
		host.tex += "_{" + r.stack(under) + "}"
	}
	if over != nil {
		host.tex += "^{" + r.stack(over) + "}"
	}
}

// joinOperatorNames makes one operator of "arg max" and its like, since a limit is centred under both words.
func joinOperatorNames(atoms []*atom) []*atom {
	for _, first := range filter(atoms, func(a *atom) bool { return a.tex == `\arg` || a.tex == `\lim` }) {
		at := slices.IndexFunc(atoms, func(a *atom) bool {
			gap := a.box.X0 - first.box.X1
			return a.class == function && a != first && gap > 0 && gap < 0.4*a.size && math.Abs(a.baseline-first.baseline) < 0.1*a.size
		})
		if at < 0 || !slices.Contains([]string{`\max`, `\min`, `\sup`, `\inf`}, atoms[at].tex) {
			continue
		}
		second := atoms[at]
		first.tex, first.box = `\operatorname{`+first.tex[1:]+`\,`+second.tex[1:]+"}", first.box.Union(second.box)
		first.lastWord = second.box.MidX()
		atoms = without(atoms, second)
	}
	return atoms
}

// limit returns the small atoms that are centred just to one side of the host, or nil.
func (r *reader) limit(atoms []*atom, host *atom, s side) []*atom {
	small := filter(atoms, func(a *atom) bool {
		gap := s.gap(host.box, a.box)
		return a.size < 0.9*host.size && gap > -0.12*host.size && gap < 3*host.size && a.class != rule && a != host
	})
	var found []*atom
	for edge, reach := host.box, 0.55*host.size; len(small) > 0; reach = 0.3 * host.size {
		row := centredRow(small, host, func(a *atom) bool { return s.gap(edge, a.box) < reach })
		if row == nil || found != nil && host.class == relation || isBarred(atoms, host, boxOf(row)) || isClaimed(atoms, row, s, s.gap(edge, boxOf(row))) {
			break
		}
		found, edge, small = append(found, row...), boxOf(row), without(small, row...)
	}
	return found
}

// isBarred reports whether a bar that is still to be read lies in the row, or between it and the host.
func isBarred(atoms []*atom, host *atom, row paper.Box) bool {
	row.Y0, row.Y1 = min(row.Y0-0.15*host.size, host.box.Y1+0.1), max(row.Y1, host.box.Y0-0.1)
	return slices.ContainsFunc(atoms, func(a *atom) bool {
		// A fraction's bar may pass just over an upper limit.
		return a.class == rule && a.box.Touches(row) && (a.box.Width() < row.Width()+0.1 || a.box.Y0 > row.Y0+0.15*host.size)
	})
}

// isClaimed reports whether larger text lies closer to the row than gap, on its far side or level with it.
func isClaimed(atoms, row []*atom, s side, gap float64) bool {
	box, size := boxOf(row), emOf(row)
	return slices.ContainsFunc(atoms, func(a *atom) bool {
		if a.size < 1.1*size {
			return false
		}
		isBase := !a.centred && a.box.OverlapY(box) > 0.1*size && math.Abs(box.X0-a.box.X1) < 0.15*a.size
		isHost := a.class == bigOperator && math.Abs(a.box.MidX()-box.MidX()) < 0.2*size && s.gap(box, a.box) > 0 && s.gap(box, a.box) < gap
		return isBase || isHost
	})
}

// centredRow returns the widest unbroken stretch of a row of small atoms that has the host's middle for its own.
func centredRow(small []*atom, host *atom, isNear func(*atom) bool) []*atom {
	seeds := filter(small, func(a *atom) bool { return isNear(a) && a.box.OverlapX(host.box) > 0 })
	if seeds == nil {
		return nil
	}
	band := boxOf(seeds)
	level := filter(small, func(a *atom) bool { return a.box.OverlapY(band) > -0.05*host.size })
	sortByX(level)
	var best []*atom
	for from := range level {
		var box paper.Box
		for to := from; to < len(level) && level[from].box.X0 < host.box.X1; to++ {
			if to > from && level[to].box.X0-box.X1 > 0.5*host.size {
				break
			}
			box = box.Union(level[to].box)
			offCentre := min(math.Abs(box.MidX()-host.box.MidX()), math.Abs(box.MidX()-host.lastWord))
			if offCentre < limitSlack(host) && to-from >= len(best) {
				best = level[from : to+1]
			}
		}
	}
	if slices.ContainsFunc(seeds, func(a *atom) bool { return !slices.Contains(best, a) }) {
		return nil
	}
	return slices.Clone(best)
}

// limitSlack is how far off centre a limit may be: those of an integral follow its slant.
func limitSlack(host *atom) float64 {
	if host.rune == '∫' {
		return 0.3 * host.size
	}
	return 0.13 * host.size
}

// stack writes a limit, which may have several rows.
func (r *reader) stack(atoms []*atom) string {
	rows := splitRows(slices.Clone(atoms))
	if len(rows) == 1 {
		return r.line(rows[0])
	}
	lines := make([]string, len(rows))
	for i, row := range rows {
		lines[i] = r.line(row)
	}
	return `\substack{` + joinRows(lines) + "}"
}
