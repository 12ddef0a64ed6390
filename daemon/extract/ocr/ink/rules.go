package ink

import (
	"cmp"
	"image"
	"slices"
)

// takeRules parts a blob into its straight thin lines and what else touches them, such as the
// letters of a ruled table or of an underlined heading.
func takeRules(whole *blob, unit int) (rules []image.Rectangle, rest []*blob) {
	size := whole.box.Size()
	if size.X < 5*unit && size.Y < 5*unit {
		if size.X > 3*unit && 3*size.Y < unit || 2*size.Y > 5*unit && 4*size.X < unit {
			return []image.Rectangle{whole.box}, nil
		}
		return nil, []*blob{whole}
	}
	across, runs := takeLong(whole.runs, 5*unit, unit)
	if across == nil && size.Y < 5*unit {
		return nil, []*blob{whole}
	}
	// Between two rules, a stroke that is taller than any letter is a rule too.
	down, runs := takeLong(transposed(runs), 9*unit/4, unit)
	for _, box := range down {
		across = append(across, image.Rect(box.Min.Y, box.Min.X, box.Max.Y, box.Max.X))
	}
	isRaggedEdge := func(b *blob) bool { return min(b.box.Dx(), b.box.Dy()) <= 2 }
	return across, slices.DeleteFunc(connect(transposed(runs)), isRaggedEdge)
}

// takeLong takes out the runs that make up thin horizontal lines of at least that length.
func takeLong(runs []run, length, unit int) (rules []image.Rectangle, rest []run) {
	var long []run
	for _, r := range runs {
		if r.to-r.from >= length {
			long = append(long, r)
		} else {
			rest = append(rest, r)
		}
	}
	for _, b := range connect(long) {
		thickness := b.area / b.box.Dx()
		if 3*thickness > 2*unit {
			rest = append(rest, b.runs...)
			continue
		}
		// A rule that is not quite level has a taller box than it is thick.
		top := midY(b.box) - thickness/2
		rules = append(rules, image.Rect(b.box.Min.X, top, b.box.Max.X, top+max(1, thickness)))
	}
	slices.SortFunc(rest, inReadingOrder)
	return rules, rest
}

func inReadingOrder(a, b run) int { return cmp.Or(a.y-b.y, a.from-b.from) }

// transposed returns the same ink with x and y exchanged.
func transposed(runs []run) (columns []run) {
	open := map[int]int{} // by x, the place in columns of its last run
	for _, r := range runs {
		for x := r.from; x < r.to; x++ {
			if at, ok := open[x]; ok && columns[at].to == r.y {
				columns[at].to++
			} else {
				open[x], columns = len(columns), append(columns, run{x, r.y, r.y + 1})
			}
		}
	}
	slices.SortFunc(columns, inReadingOrder)
	return columns
}
