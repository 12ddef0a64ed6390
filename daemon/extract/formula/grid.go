package formula

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"pith/daemon/paper"
)

// matrices name the environment for each pair of fences; 0 is no fence.
var matrices = map[[2]rune]string{
	{'(', ')'}: "pmatrix", {'[', ']'}: "bmatrix", {'{', '}'}: "Bmatrix", {'|', '|'}: "vmatrix", {'∥', '∥'}: "Vmatrix", {'{', 0}: "cases",
}

// readGrids reads the tall fences that hold several rows, the shortest first: matrices and cases.
func (r *reader) readGrids(atoms []*atom) []*atom {
	lefts := filter(atoms, func(a *atom) bool { return a.isTallFence() && a.class != closing })
	slices.SortStableFunc(lefts, func(a, b *atom) int {
		return cmp.Or(cmp.Compare(math.Round(a.box.Height()), math.Round(b.box.Height())), cmp.Compare(a.box.X0, b.box.X0))
	})
	var closed []*atom
	for _, left := range lefts {
		if !slices.Contains(atoms, left) || slices.Contains(closed, left) {
			continue
		}
		right := partnerOf(atoms, left)
		room, fences := paper.Box{X0: left.box.X1, Y0: left.box.Y0, X1: math.MaxFloat32, Y1: left.box.Y1}, [2]rune{left.rune}
		if right != nil {
			room.X1, fences[1], closed = right.box.X0, right.rune, append(closed, right)
		}
		inside := filter(atoms, func(a *atom) bool { return room.Holds(a.box) })
		environment, rows := matrices[fences], splitRows(inside)
		if environment == "" || len(rows) < 2 {
			continue
		}
		if right == nil {
			rows = dropSequel(rows, left)
		}
		parts := append(slices.Concat(rows...), left)
		if right != nil {
			parts = append(parts, right)
		}
		whole := &atom{centred: true, baseline: left.baseline, size: emOf(inside), box: boxOf(parts)}
		whole.tex = r.grid(environment, rows)
		atoms = append(without(atoms, parts...), whole)
	}
	return atoms
}

// partnerOf returns the fence of the same height that closes left, or nil.
func partnerOf(atoms []*atom, left *atom) *atom {
	level := filter(atoms, func(a *atom) bool {
		return a.isTallFence() && a.box.X0 > left.box.X0 && (a.class == bar) == (left.class == bar) &&
			math.Abs(a.box.Y0-left.box.Y0) < 0.2*left.size && math.Abs(a.box.Y1-left.box.Y1) < 0.2*left.size
	})
	sortByX(level)
	depth := 0
	for _, a := range level {
		if a.class == opening {
			depth++
		} else if depth--; depth < 0 {
			return a
		}
	}
	return nil
}

// dropSequel leaves out a row on the brace's axis that starts after all the cases end: it goes on
// with the formula around them.
func dropSequel(rows [][]*atom, brace *atom) [][]*atom {
	for i, row := range rows {
		first, others := anchorOf(row), slices.Delete(slices.Clone(rows), i, i+1)
		onAxis := math.Abs(first.baselineIn(brace.size)-brace.baselineIn(brace.size)) < 0.15*brace.size
		if onAxis && len(others) > 1 && boxOf(row).X0 > boxOf(slices.Concat(others...)).X1 {
			return others
		}
	}
	return rows
}

func (r *reader) grid(environment string, rows [][]*atom) string {
	edges := columnEdges(slices.Concat(rows...))
	if environment == "cases" {
		edges = edges[:min(1, len(edges))]
	}
	lines := make([]string, len(rows))
	for i, row := range rows {
		cells := make([]string, 0, len(edges)+1)
		for _, edge := range edges {
			var cell []*atom
			cell, row = partition(row, func(a *atom) bool { return a.box.X0 < edge })
			cells = append(cells, r.line(cell))
		}
		lines[i] = strings.Join(append(cells, r.line(row)), " & ")
	}
	if environment == "pmatrix" && len(rows) == 2 && len(edges) == 0 {
		return `\binom{` + lines[0] + "}{" + lines[1] + "}"
	}
	return inEnvironment(environment, lines)
}

// columnEdges returns the middle of each gap that runs through all the rows and is no operator's or word's own.
func columnEdges(atoms []*atom) (edges []float64) {
	sortByX(atoms)
	em, right := emOf(atoms), atoms[0].box.X1
	for _, a := range atoms[1:] {
		gap := paper.Box{X0: right, X1: a.box.X0}
		explains := func(o *atom) bool { return o.class >= word && o.class <= punctuation && o.box.OverlapX(gap) > -0.1*em }
		if gap.Width() > 0.6*em || gap.Width() > 0.24*em && !slices.ContainsFunc(atoms, explains) {
			edges = append(edges, gap.MidX())
		}
		right = max(right, a.box.X1)
	}
	return edges
}

func inEnvironment(name string, rows []string) string {
	return `\begin{` + name + "} " + joinRows(rows) + ` \end{` + name + "}"
}

// joinRows guards a row that starts with a bracket or a star, which would be read as an option of
// what comes before.
func joinRows(rows []string) string {
	for i, row := range rows {
		if strings.HasPrefix(row, "[") || strings.HasPrefix(row, "*") {
			rows[i] = "{}" + row
		}
	}
	return strings.Join(rows, ` \\ `)
}
