package table

import (
	"cmp"
	"math"
	"slices"

	"pith/daemon/extract/text"
	"pith/daemon/paper"
)

// body is what the rows' reader knows about the strips under the header.
type body struct {
	*grid
	// leading is the smallest step from one line of a column to the next.
	leading float64
	// capitalised is set for the columns whose cells mostly open with a capital.
	capitalised []bool
	// filled is the share of the fuller strips that have a phrase in each column.
	filled []float64
}

// readBody parts the strips into bands at rules and at extra space, and each band into rows.
func (g *grid) readBody() {
	b := g.measureBody()
	bands := g.bands(b.widestWrap())
	if ruled := g.bands(math.Inf(1)); len(ruled) > 3 && 10*len(ruled) > 7*len(bands) {
		bands = ruled // rules part the rows, so space only parts a cell's paragraphs
	}
	for _, band := range bands {
		if len(bands) > 1 && b.isOneRow(band, len(bands)) {
			g.addRow(b.stack(band, func(*strip, []*cell) bool { return true }))
		} else {
			b.addRows(b.stack(band, func(s *strip, open []*cell) bool { return b.vote(s, open) > 0 }))
		}
	}
	g.absorbStrayRows()
}

// widestWrap is the longest step to a wrapped line: part of the way from the leading to the step between rows.
func (b body) widestWrap() float64 {
	const jitter = 0.9
	var wider []float64
	for i := b.headerStrips + 1; i < len(b.strips); i++ {
		if step := b.strips[i].baseline - b.strips[i-1].baseline; step > b.leading+jitter {
			wider = append(wider, step)
		}
	}
	limit := 1.13*b.leading + 0.3
	if len(wider) > 1 {
		limit = min(limit, b.leading+0.55*(median(wider)-b.leading))
	}
	return limit
}

// bands parts the body's strips at rules and at steps longer than maxStep.
func (g *grid) bands(maxStep float64) (bands [][]*strip) {
	for i := g.headerStrips; i < len(g.strips); i++ {
		if i == g.headerStrips || g.ruledShare(i) > 0.3 || g.strips[i].baseline-g.strips[i-1].baseline > maxStep {
			bands = append(bands, nil)
		}
		bands[len(bands)-1] = append(bands[len(bands)-1], g.strips[i])
	}
	return bands
}

func (g *grid) measureBody() body {
	b := body{grid: g, leading: math.Inf(1), capitalised: make([]bool, len(g.columns))}
	above := make([]*phrase, len(g.columns))
	capitals := make([]int, len(g.columns))
	for _, s := range g.strips[g.headerStrips:] {
		for _, p := range s.phrases {
			c := p.columns.first
			if a := above[c]; a != nil && p.baseline-a.baseline > 0.9*g.em && !p.turned && !a.turned {
				b.leading = min(b.leading, p.baseline-a.baseline)
			}
			if above[c] = p; startsLower(p.line.Text) {
				capitals[c]--
			} else {
				capitals[c] += 3
			}
		}
	}
	for c, count := range capitals {
		b.capitalised[c] = count > 0
	}
	b.leading, b.filled = min(b.leading, max(1.6*g.em, g.scene.Habits.Leading)), g.measureFilling()
	return b
}

func (g *grid) measureFilling() []float64 {
	filled, count := make([]float64, len(g.columns)), 0.0
	for _, s := range g.strips[g.headerStrips:] {
		if len(s.phrases) > 1 && 3*len(s.phrases) > 2*(len(g.columns)-1) {
			count++
			for _, p := range s.phrases {
				filled[p.columns.first]++
			}
		}
	}
	for column := range filled {
		filled[column] /= max(1, count)
	}
	return filled
}

// stack gathers a band's phrases into cells; continues says whether a strip goes on with the open ones.
func (b body) stack(band []*strip, continues func(s *strip, open []*cell) bool) (cells []*cell) {
	open := make([]*cell, len(b.columns))
	for i, s := range band {
		goesOn := i > 0 && continues(s, open)
		var fresh []*cell
		for _, p := range s.phrases {
			if c := open[p.columns.first]; c != nil && (goesOn && !b.isRuledBetween(c.bottom(), p) || b.isLabelWrap(c, p)) && !intrudes(p, c, open) {
				c.add(p)
			} else {
				fresh = append(fresh, newCell(p))
			}
		}
		if !goesOn && len(fresh) == len(s.phrases) && len(fresh) > 1 {
			b.closeAbove(open, s)
		}
		for _, c := range fresh {
			for column := c.columns.first; column <= c.columns.last; column++ {
				open[column] = c
			}
		}
		cells = append(cells, fresh...)
	}
	return cells
}

// closeAbove forgets the cells that a new row has left behind.
func (b body) closeAbove(open []*cell, s *strip) {
	for column, c := range open {
		if c != nil && s.baseline-c.bottom().baseline > 0.9*b.leading {
			open[column] = nil
		}
	}
}

func intrudes(p *phrase, c *cell, open []*cell) bool {
	return slices.ContainsFunc(open[p.columns.first:p.columns.last+1], func(o *cell) bool { return o != nil && o != c })
}

// isLabelWrap recognises a label that runs on beside the next rows of its group.
func (b body) isLabelWrap(c *cell, p *phrase) bool {
	last := c.bottom()
	if p.baseline-last.baseline > 1.15*b.leading || isValue(last.line.Text) || b.isRuledBetween(last, p) {
		return false
	}
	if b.filled[p.columns.first] > 0.7 {
		return completesCitation(last.line.Text, p.line.Text)
	}
	return b.wrapScore(c, p) >= 1.5
}

// vote weighs whether a strip goes on with the open cells, if positive, or starts a row.
func (b body) vote(s *strip, open []*cell) (score float64) {
	stacksValues := false
	for _, p := range s.phrases {
		c := open[p.columns.first]
		if c == nil || p.baseline-c.bottom().baseline > 1.5*b.leading {
			score -= 1.5
		} else {
			wrap := b.wrapScore(c, p)
			score, stacksValues = score+wrap, stacksValues || wrap <= surelyApart
		}
	}
	if stacksValues {
		return score
	}
	// A wrapped line leaves most cells empty, the row's label above all.
	skipped := 0
	for column, c := range open {
		if c != nil && b.filled[column] > 0.5 && !slices.ContainsFunc(s.phrases, func(p *phrase) bool { return p.columns.overlaps(c.columns) }) {
			skipped++
		}
	}
	if s.phrases[0].columns.first > 0 {
		skippedLabel := open[0] != nil && b.filled[0] > 0.5
		score += 0.6 * float64(skipped)
		if skippedLabel || len(s.phrases) == 1 {
			score += 0.8
		}
	} else if len(s.phrases) > 1 {
		score += 0.6 * float64(skipped)
	}
	return score
}

// surelyApart is the wrap score of a number under a number.
const surelyApart = -2

// wrapScore is positive when the phrase reads as the next line of the cell.
func (b body) wrapScore(c *cell, p *phrase) float64 {
	last := c.bottom()
	above, below := last.line.Text, p.line.Text
	column := b.columns[p.columns.first]
	full := last.box.Width()+p.line.Words[0].Box.Width()+0.3*b.em > column.Width()
	switch {
	case p.turned || last.turned || last.line.Bold > 0.8 && p.line.Bold < 0.2 && !isValue(above) && !qualifies(below):
		return surelyApart
	case isUnfinished(above) && (len(c.phrases) == 1 || lastRune(above) != ')'), qualifies(below) && !qualifies(c.top().line.Text):
		return 2
	case (isValue(above) || isFiller(above)) && (isValue(below) || isFiller(below)):
		return surelyApart
	case isValue(above) && startsLower(below):
		return 0 // a unit, or a word where a number might be
	case p.line.Size < 0.88*last.line.Size && !isValue(below):
		return 1.5
	case p.box.X0 < last.box.X0-0.5*b.em && math.Abs(p.box.MidX()-last.box.MidX()) > 0.3*b.em && math.Abs(p.box.X1-last.box.X1) > 0.3*b.em:
		return -1
	case startsLower(below) && full && (!startsLower(c.top().line.Text) && (b.capitalised[p.columns.first] || len(last.line.Words) > 3) || len(last.line.Words) > 5):
		return 1.5
	case startsLower(below) && !startsLower(c.top().line.Text) && p.columns.first > 0:
		return 0.3
	case !full, len(p.line.Words) > 1 && (p.line.Words[0].Text == last.line.Words[0].Text || lastWord(p.line) == lastWord(last.line)):
		return -1
	case len(last.line.Words) > 3:
		return 0
	}
	return -0.5
}

// isOneRow reports whether a band, one of so many, is a single row of wrapped cells.
func (b body) isOneRow(band []*strip, bands int) bool {
	lines := make([][]*phrase, len(b.columns))
	for _, s := range band {
		for _, p := range s.phrases {
			lines[p.columns.first] = append(lines[p.columns.first], p)
		}
	}
	single, stacked, listed, wrapped := 0, 0, 0, 0
	for _, column := range lines {
		if len(column) < 2 {
			single += len(column)
			continue
		}
		c, sum, numbers := newCell(column[0]), 0.0, 0
		for _, p := range column[1:] {
			score := b.wrapScore(c, p)
			if sum += score; score <= surelyApart {
				numbers++
			}
			c.add(p)
		}
		switch {
		case numbers > 0 && 2*numbers >= len(column)-1:
			stacked++
		case sum < -0.4*float64(len(column)-1):
			listed++
		default:
			wrapped++
		}
	}
	if len(band) > 1 && len(band[0].phrases) == 1 && band[0].phrases[0].columns.first == 0 && len(band[len(band)-1].phrases) > 1 && wrapped == 0 {
		return false // a title, then a row
	}
	if stacked > 0 {
		return stacked == 1 && listed == 0 && single+wrapped > 2
	}
	return listed == 0 && (bands > 2 || single > 0) || listed < single+wrapped || listed == 1 && single > 0 && bands > 2
}

func (g *grid) addRow(cells []*cell) {
	var box paper.Box
	var kept []*cell
	for _, c := range cells {
		if at := slices.IndexFunc(kept, func(o *cell) bool { return o.columns.overlaps(c.columns) }); at >= 0 {
			kept[at].phrases, kept[at].box = append(kept[at].phrases, c.phrases...), kept[at].box.Union(c.box)
			continue
		}
		c.rows, kept = span{len(g.rows), len(g.rows)}, append(kept, c)
		if box == (paper.Box{}) || c.box.Height() < box.Height() {
			box = c.box
		}
	}
	g.rows, g.cells = append(g.rows, box), append(g.cells, kept...)
}

// addRows makes as few rows as will give each cell one that passes through it.
func (b body) addRows(cells []*cell) {
	slices.SortStableFunc(cells, func(x, y *cell) int { return cmp.Compare(x.box.Y1, y.box.Y1) })
	for len(cells) > 0 {
		level := cells[0].bottom().baseline + 0.1*b.em
		var row []*cell
		cells = slices.DeleteFunc(cells, func(c *cell) bool {
			takes := len(row) == 0 || c.box.Y0 < level && !slices.ContainsFunc(row, func(o *cell) bool { return o.columns.overlaps(c.columns) })
			if takes {
				row = append(row, c)
			}
			return takes
		})
		b.addRow(row)
	}
}

// absorbStrayRows moves a label that is centred between two rows, and so made its own, into the upper one.
func (g *grid) absorbStrayRows() {
	var steps []float64
	for row := g.headerRows + 1; row < len(g.rows); row++ {
		steps = append(steps, g.rows[row].MidY()-g.rows[row-1].MidY())
	}
	if len(steps) == 0 {
		return
	}
	slices.Sort(steps)
	usual, places := max(steps[len(steps)*3/4], 1.2*g.em), g.places()
	renumbered, kept := make([]int, len(g.rows)), g.rows[:0:0]
	for row, box := range g.rows {
		stray := row > g.headerRows && row+1 < len(g.rows) && g.rows[row+1].MidY()-g.rows[row-1].MidY() < max(1.4*usual, 2.2*g.em) &&
			renumbered[row-1] != renumbered[max(0, row-2)] && areDisjoint(places[row], places[row-1]) && areDisjoint(places[row], places[row+1]) &&
			countFunc(places[row], isSet) <= countFunc(places[row-1], isSet)
		if !stray {
			kept = append(kept, box)
		}
		renumbered[row] = len(kept) - 1
	}
	g.rows = kept
	for _, c := range g.cells {
		c.rows = span{renumbered[c.rows.first], renumbered[c.rows.last]}
	}
}

func isSet(c *cell) bool { return c != nil }

func areDisjoint(a, b []*cell) bool {
	for column := range a {
		if a[column] != nil && b[column] != nil {
			return false
		}
	}
	return true
}

func lastWord(line *text.Line) string { return line.Words[len(line.Words)-1].Text }
