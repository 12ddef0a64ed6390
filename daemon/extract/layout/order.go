package layout

import (
	"cmp"
	"math"
	"slices"
)

// band is rows that overlap vertically, with clear space above and below them all.
type band struct {
	rows        []*row
	top, bottom float64
}

// columnsOf cuts a page's rows into columns, in reading order: at the gutter that parts the most
// text, then what is above it, left of it, right of it and below it in turn.
func columnsOf(rows []*row, em float64) [][]*row {
	columns := cut(rows, em, 0)
	// Where a column only widens or narrows, its parts are one.
	var joined [][]*row
	for _, column := range columns {
		if n := len(joined) - 1; n >= 0 && liesUnder(column[0], joined[n][len(joined[n])-1]) {
			joined[n] = slices.Concat(joined[n], column)
		} else {
			joined = append(joined, column)
		}
	}
	return joined
}

func liesUnder(r, above *row) bool {
	return r.box.MidY() > above.box.Y1 && r.box.OverlapX(above.box) > 0 && math.Abs(r.box.X0-above.box.X0) < 0.4*max(r.box.Width(), above.box.Width())
}

func cut(rows []*row, em float64, depth int) [][]*row {
	// maxDepth bounds the cost on a page of scattered labels.
	const maxDepth = 12
	if len(rows) == 0 {
		return nil
	}
	bands := bandsOf(rows)
	x, from, to := bestGutter(rows, bands, em)
	if from == to || depth == maxDepth {
		for _, b := range bands {
			sortBand(b.rows)
		}
		return [][]*row{rows}
	}
	from, to = trimRun(bands, from, to, em)
	to = from + storyEnd(bands[from:to], x, em)
	var parts [4][]*row
	for i, b := range bands {
		for _, r := range b.rows {
			switch {
			case i < from:
				parts[0] = append(parts[0], r)
			case i >= to:
				parts[3] = append(parts[3], r)
			case r.box.X1 <= x:
				parts[1] = append(parts[1], r)
			default:
				parts[2] = append(parts[2], r)
			}
		}
	}
	var columns [][]*row
	for _, part := range parts {
		columns = append(columns, cut(part, em, depth+1)...)
	}
	return columns
}

// bandsOf sorts the rows from the top and groups them.
func bandsOf(rows []*row) []band {
	slices.SortStableFunc(rows, func(a, b *row) int { return cmp.Compare(a.box.Y0, b.box.Y0) })
	var bands []band
	for from := 0; from < len(rows); {
		to, bottom := from+1, rows[from].box.Y1
		for ; to < len(rows) && rows[to].box.Y0 < bottom-0.35*min(rows[to].box.Height(), rows[to-1].box.Height()); to++ {
			bottom = max(bottom, rows[to].box.Y1)
		}
		bands, from = append(bands, band{rows[from:to], rows[from].box.Y0, bottom}), to
	}
	return bands
}

// sortBand puts rows that stand level with each other from left to right.
func sortBand(rows []*row) {
	for i := 1; i < len(rows); i++ {
		for j := i; j > 0 && rows[j].box.X1 <= rows[j-1].box.X0 && rows[j].box.OverlapY(rows[j-1].box) > 0.5*rows[j].box.Height(); j-- {
			rows[j], rows[j-1] = rows[j-1], rows[j]
		}
	}
}

// bestGutter returns the x and the run of bands [from, to) where a vertical cut crosses no row and
// has the most text on its weaker side. The run is empty when there is no such cut.
func bestGutter(rows []*row, bands []band, em float64) (x float64, from, to int) {
	leftmost := slices.MinFunc(rows, func(a, b *row) int { return cmp.Compare(a.box.X0, b.box.X0) }).box.X0
	tried, best := map[int]bool{}, 0.0
	for _, r := range rows {
		at := math.Floor(r.box.X0) - 1
		if at < leftmost+2*em || tried[int(at)] {
			continue
		}
		tried[int(at)] = true
		var run sides
		start := 0
		for i := 0; i <= len(bands); i++ {
			if i < len(bands) && run.add(bands[i], at) {
				continue
			}
			if score := run.score(); score > best {
				best, x, from, to = score, at, start, i
			}
			run, start = sides{}, i+1
		}
	}
	return x, from, to
}

// sides tallies the text left and right of a cut.
type sides [2]struct{ area, top, bottom float64 }

// add takes in a band, unless one of its rows crosses the cut.
func (s *sides) add(b band, x float64) bool {
	for _, r := range b.rows {
		if r.box.X0 < x && r.box.X1 > x {
			return false
		}
	}
	for _, r := range b.rows {
		side := &s[0]
		if r.box.X0 >= x {
			side = &s[1]
		}
		if side.area == 0 {
			side.top = r.box.Y0
		}
		side.area, side.bottom = side.area+r.box.Area(), max(side.bottom, r.box.Y1)
	}
	return true
}

// score is 0 unless the sides stand beside each other, or each holds several lines, as when a figure
// fills the rest of both columns.
func (s *sides) score() float64 {
	const severalLines = 6000 // square points
	weaker := min(s[0].area, s[1].area)
	if min(s[0].bottom, s[1].bottom) <= max(s[0].top, s[1].top) && weaker < severalLines {
		return 0
	}
	return weaker
}

// trimRun gives up the few bands at either end of a run that clear space parts from it, and that
// stand close to the text beyond: they only happen to miss the gutter.
func trimRun(bands []band, from, to int, em float64) (int, int) {
	const few = 5
	gapAbove := func(i int) float64 {
		if i == 0 || i == len(bands) {
			return math.Inf(1)
		}
		return bands[i].top - bands[i-1].bottom
	}
	for i := to - 1; i > max(to-few, (from+to)/2); i-- {
		if gapAbove(i) > max(em, 2*gapAbove(to)+0.5*em) {
			to = i
			break
		}
	}
	for i := from + 1; i < min(from+few, (from+to)/2); i++ {
		if gapAbove(i) > max(em, 2*gapAbove(from)+0.5*em) {
			return i, to
		}
	}
	return from, to
}

// storyEnd counts the bands that are read column by column before the text starts again at the left.
// A clear space across both columns may be such a place, or only the room of a figure that each
// column flows past; the drawing order tells which.
func storyEnd(bands []band, x, em float64) int {
	var upperRight []int
	for i, b := range bands {
		if i > 0 && b.top-bands[i-1].bottom > 1.2*em && len(upperRight) > 0 {
			if next := firstDrawnLeft(bands[i:], x); next > slices.Max(upperRight) {
				return i
			}
		}
		for _, r := range b.rows {
			if r.box.X0 >= x && r.Line != nil {
				upperRight = append(upperRight, r.drawn)
			}
		}
	}
	return len(bands)
}

func firstDrawnLeft(bands []band, x float64) int {
	// A footnote or a sidebar under the left column is often drawn last, so it needs text on its right.
	left, hasRight := -1, false
	for _, b := range bands {
		for _, r := range b.rows {
			if r.box.X1 <= x && r.Line != nil && left < 0 {
				left = r.drawn
			}
			if r.box.X0 >= x && r.Line != nil && left >= 0 && !hasRight {
				if hasRight = true; r.drawn < left {
					return -1
				}
			}
		}
	}
	return left
}
