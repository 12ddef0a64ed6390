package table

import (
	"cmp"
	"math"
	"slices"

	"pith/daemon/extract/scene"
	"pith/daemon/extract/text"
	"pith/daemon/paper"
)

// gap is the white between two neighbouring phrases, and how strongly it suggests a column's end.
type gap struct {
	from, to int // in bins
	weight   float64
}

// binsPerPoint is how finely the table's width is sampled.
const binsPerPoint = 2

// findCuts returns the places that part the columns: as few as will pass through the gaps of most
// lines. A place is judged by the gaps it explains against the phrases it would cut.
func (g *grid) findCuts() []float64 {
	const maxColumns = 100
	bin := func(x float64) int { return int((min(max(x, g.box.X0), g.box.X1) - g.box.X0) * binsPerPoint) }
	crossing := make([]float64, bin(g.box.X1)+2)
	support := make([]float64, len(crossing))
	var gaps []gap
	for i, s := range g.strips {
		cost := 1.0
		if len(s.phrases) == 1 {
			cost = 0.3
		} else if i < g.headerStrips {
			cost = 0.5
		}
		for _, p := range s.phrases {
			add(crossing, bin(p.box.X0)+1, bin(p.box.X1), cost)
			for w := 1; w < len(p.line.Words) && !p.turned; w++ {
				add(crossing, bin(p.line.Words[w-1].Box.X1)+1, bin(p.line.Words[w].Box.X0), -0.7*cost) // cheaper between words
			}
			if next := g.rightOf(i, p); next != nil {
				gaps = append(gaps, gap{bin(p.box.X1), bin(next.box.X0) + 1, g.weigh(p, next)})
			}
		}
	}
	for _, gap := range gaps {
		add(support, gap.from, gap.to, gap.weight)
	}
	var cuts []float64
	for len(cuts) < maxColumns {
		at, found := bestCut(support, crossing)
		if !found {
			break
		}
		cuts = append(cuts, g.box.X0+(float64(at)+0.5)/binsPerPoint)
		gaps = slices.DeleteFunc(gaps, func(gap gap) bool {
			explained := gap.from <= at && at < gap.to
			if explained {
				add(support, gap.from, gap.to, -gap.weight)
			}
			return explained
		})
	}
	slices.Sort(cuts)
	return cuts
}

func add(bins []float64, from, to int, amount float64) {
	for i := from; i < to; i++ {
		bins[i] += amount
	}
}

func (g *grid) weigh(left, right *phrase) float64 {
	width := right.box.X0 - left.box.X1
	switch {
	case scene.Parted(g.scene.Down, left.box.X1-0.5, right.box.X0+0.5, right.box.MidY()):
		return 2
	case width > 0.85*g.em:
		return 1
	case width > 0.5*g.em:
		return 0.6
	}
	return 0.4
}

// rightOf returns the nearest phrase on the right of one in strip i. It may be half a line higher or
// lower, as where cells are centred.
func (g *grid) rightOf(i int, p *phrase) (nearest *phrase) {
	for _, s := range g.strips[max(0, i-2):min(len(g.strips), i+3)] {
		if math.Abs(s.baseline-g.strips[i].baseline) > 0.85*g.em {
			continue
		}
		at, _ := slices.BinarySearchFunc(s.phrases, p.box.X1, func(o *phrase, x float64) int { return cmp.Compare(o.box.X0, x) })
		if at < len(s.phrases) && s.phrases[at] != p && (nearest == nil || s.phrases[at].box.X0 < nearest.box.X0) {
			nearest = s.phrases[at]
		}
	}
	return nearest
}

// bestCut returns the middle of the best stretch of bins, if any is good enough.
func bestCut(support, crossing []float64) (at int, found bool) {
	const tie = 1e-6
	best, from, to := 0.0, 0, 0
	for i := range support {
		if support[i] < 0.9 || support[i] < 1.4*crossing[i] {
			continue
		}
		if score := support[i] - crossing[i]; score > best+tie {
			best, from, to = score, i, i
		} else if score > best-tie && to == i-1 {
			to = i
		}
	}
	return (from + to) / 2, best > 0
}

func (g *grid) columnAt(x float64) int {
	column, _ := slices.BinarySearch(g.cuts, x)
	return column
}

// measureColumns bounds each column by its phrases, first those of the body, that cross no cut.
func (g *grid) measureColumns() {
	g.columns = make([]paper.Box, len(g.cuts)+1)
	g.bodies = make([]paper.Box, len(g.columns))
	for i, s := range g.strips {
		for _, p := range s.phrases {
			if c := g.columnAt(p.box.X0); c == g.columnAt(p.box.X1) && (len(s.phrases) > 1 || i >= g.headerStrips) {
				g.columns[c] = g.columns[c].Union(p.box)
				if i >= g.headerStrips {
					g.bodies[c] = g.bodies[c].Union(p.box)
				}
			}
		}
	}
	for c := range g.columns {
		if g.columns[c] == (paper.Box{}) {
			edges := slices.Concat([]float64{g.box.X0}, g.cuts, []float64{g.box.X1})
			g.columns[c] = paper.Box{X0: edges[c] + 1, X1: edges[c+1] - 1}
		}
		if g.bodies[c] == (paper.Box{}) {
			g.bodies[c] = g.columns[c]
		}
	}
}

// assignColumns gives every phrase its columns, so that no two phrases of a strip share one.
func (g *grid) assignColumns() {
	for i, s := range g.strips {
		var parts, merged []*phrase
		headsColumns := i == g.headerStrips-1 && !g.hasSubheadings(i)
		for _, p := range s.phrases {
			parts = append(parts, g.splitAtCuts(p, len(s.phrases) > 1 && i >= g.headerStrips || headsColumns)...)
		}
		for _, p := range parts {
			p.columns = g.columnsUnder(p.box)
			if n := len(merged); n > 0 && !g.makeWay(merged[n-1], p) {
				merged[n-1] = joinPhrases(merged[n-1], p)
			} else {
				merged = append(merged, p)
			}
		}
		s.phrases = merged
	}
}

// hasSubheadings reports whether a row of words comes between strip i and the first row of numbers.
func (g *grid) hasSubheadings(i int) bool {
	rest := g.strips[i+1:]
	data := slices.IndexFunc(rest, (*strip).isData)
	return slices.ContainsFunc(rest[:min(max(data, 0), 3)], func(s *strip) bool { return len(s.phrases) > 2 })
}

// splitAtCuts parts cells that are printed with only a space between them.
func (g *grid) splitAtCuts(p *phrase, inFullRow bool) []*phrase {
	c, words := g.columnAt(p.box.X0), p.line.Words
	if p.turned || c == g.columnAt(p.box.X1) {
		return []*phrase{p}
	}
	for i := 1; i < len(words); i++ {
		left, right := words[i-1].Box.X1, words[i].Box.X0
		c = g.columnAt(words[i-1].Box.MidX())
		if c >= g.columnAt(words[i].Box.MidX()) { // A script or an overprinted word may lie left of the one before.
			continue
		}
		wide := right-left > 0.42*p.line.Size && p.line.Mono < 0.5
		if wide || inFullRow && g.alignsWith(c+1, right, words[i:]) && g.columnAt(p.box.X0) == c {
			return append([]*phrase{newPhrase(p.line.Part(0, i))}, g.splitAtCuts(newPhrase(p.line.Part(i, len(words))), inFullRow)...)
		}
	}
	return []*phrase{p}
}

// alignsWith reports whether some of the words, which start at x, share an edge or the centre with the column.
func (g *grid) alignsWith(c int, x float64, words []text.Word) bool {
	body, slack := g.bodies[c], 0.15*g.em
	return math.Abs(x-body.X0) < slack || !startsLower(words[0].Text) && slices.ContainsFunc(words, func(word text.Word) bool {
		return math.Abs(word.Box.X1-body.X1) < slack || math.Abs((x+word.Box.X1)/2-body.MidX()) < slack
	})
}

func (g *grid) columnsUnder(box paper.Box) span {
	columns := span{g.columnAt(box.X0), g.columnAt(box.X1)}
	grazes := func(c int) bool { return box.OverlapX(g.columns[c]) < 0.2*min(box.Width(), g.columns[c].Width()) }
	if columns.count() > 1 && grazes(columns.last) && !grazes(columns.last-1) {
		columns.last--
	}
	if columns.count() > 1 && grazes(columns.first) && !grazes(columns.first+1) {
		columns.first++
	}
	return columns
}

// makeWay narrows whichever of two neighbours intrudes on the other, and reports whether they are now apart.
func (g *grid) makeWay(left, right *phrase) bool {
	if left.columns.last < right.columns.first {
		return true
	}
	shared := g.columns[right.columns.first]
	switch {
	case left.columns.last > right.columns.first || right.box.X0-left.box.X1 < 0.4*g.em:
		return false
	case left.columns.count() > 1 && (right.columns.count() == 1 || left.box.OverlapX(shared) < right.box.OverlapX(shared)):
		left.columns.last--
	case right.columns.count() > 1:
		right.columns.first++
	default:
		return false
	}
	return true
}

func joinPhrases(left, right *phrase) *phrase {
	joined := *left
	joined.box, joined.columns.last = left.box.Union(right.box), max(left.columns.last, right.columns.last)
	if left.turned || right.turned {
		joined.more = append(append(joined.more, right.line), right.more...)
	} else {
		joined.line = text.Join([]*text.Line{left.line, right.line})
	}
	return &joined
}
