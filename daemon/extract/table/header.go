package table

import (
	"slices"

	"pith/daemon/extract/scene"
	"pith/daemon/paper"
)

const maxHeaderStrips = 10

// rulesAbove returns the rules between strip i and the one before it.
func (g *grid) rulesAbove(i int) []scene.Rule {
	return scene.RulesBetween(g.scene.Across, g.strips[i-1].baseline, g.strips[i].baseline)
}

// ruledShare is how much of the table's width is ruled just above strip i.
func (g *grid) ruledShare(i int) float64 {
	best, sum, at := 0.0, 0.0, 0.0
	for _, rule := range g.rulesAbove(i) {
		if rule.At != at {
			sum, at = 0, rule.At
		}
		sum += max(0, min(rule.To, g.box.X1)-max(rule.From, g.box.X0))
		best = max(best, sum)
	}
	return best / g.box.Width()
}

// countHeaderStrips ends the header at the first full rule, unless numbers come before it.
func (g *grid) countHeaderStrips() int {
	data := slices.IndexFunc(g.strips[1:], (*strip).isData) + 1
	for i := 1; i < min(len(g.strips), maxHeaderStrips+1); i++ {
		if g.ruledShare(i) < 0.9 {
			continue
		}
		labelled := func(s *strip) bool { return s.isData() && s.phrases[0].box.X0 < g.box.X0+0.1*g.box.Width() }
		if count := countFunc(g.strips[1:i], labelled); count < 2 && i <= 2*(len(g.strips)-i)+2 {
			return i
		}
		break
	}
	if data == 0 || data > 4 {
		return 1
	}
	for data > 1 && len(g.strips[data-1].phrases) == 1 && g.strips[data-1].phrases[0].box.X0 < g.box.X0+2*g.em {
		data-- // the title of the first group of rows
	}
	return data
}

func countFunc[T any](items []T, matches func(T) bool) (count int) {
	for _, item := range items {
		if matches(item) {
			count++
		}
	}
	return count
}

// deepenHeader takes in the next ruled row while columns still lack a heading of their own.
func (g *grid) deepenHeader() {
	for g.headerStrips > 0 && g.headerStrips < min(len(g.strips)-1, maxHeaderStrips) {
		named := make([]bool, len(g.columns))
		for _, s := range g.strips[:g.headerStrips] {
			for _, p := range s.phrases {
				named[p.columns.first] = named[p.columns.first] || p.columns.count() == 1
			}
		}
		next := g.strips[g.headerStrips]
		naming := countFunc(next.phrases, func(p *phrase) bool { return p.columns.first > 0 && !named[p.columns.first] && p.columns.count() == 1 })
		grouping := len(next.phrases) > 1 && slices.Contains(named[1:], false) && slices.ContainsFunc(next.phrases, func(p *phrase) bool { return p.columns.count() > 1 })
		if naming < 2 && !grouping && (naming == 0 || next.phrases[0].columns.first == 0) || next.isData() && (naming < 2 || next.phrases[0].columns.first == 0) {
			return
		}
		end := g.headerStrips + 1
		for i := end; i < min(len(g.strips), g.headerStrips+4) && !g.strips[i-1].isData(); i++ {
			if g.ruledShare(i) > 0.9 {
				end = i
				break
			}
		}
		g.headerStrips = end
	}
}

// readHeader stacks the header's phrases into cells, and the cells into levels.
func (g *grid) readHeader() {
	header := g.strips[:g.headerStrips]
	for i, s := range slices.Backward(header) {
		for j := range s.phrases {
			g.widenHeading(i, j)
		}
	}
	open, layered := make([]*cell, len(g.columns)), g.isLayered()
	for _, s := range header {
		for _, p := range s.phrases {
			c := open[p.columns.first]
			if c != nil && c.columns == p.columns && !layered && !g.isRuledBetween(c.bottom(), p) {
				c.add(p)
				continue
			}
			c = newCell(p)
			for _, above := range open[p.columns.first : p.columns.last+1] {
				if above != nil {
					c.rows.first = max(c.rows.first, above.rows.first+1)
				}
			}
			for column := p.columns.first; column <= p.columns.last; column++ {
				open[column] = c
			}
			c.rows.last, g.headerRows, g.cells = c.rows.first, max(g.headerRows, c.rows.first+1), append(g.cells, c)
		}
	}
	g.rows = make([]paper.Box, g.headerRows)
	places := g.places()
	for _, c := range slices.Backward(g.cells) {
		for c.rows.last+1 < g.headerRows && c.isFree(places, span{c.rows.last + 1, c.rows.last + 1}, c.columns) {
			c.rows.last++
		}
		c.occupy(places)
	}
}

// isLayered tells two levels with no rule between them, such as data sets over metrics, from headings
// that wrap: none reads on, and the upper ones are mostly coined names.
func (g *grid) isLayered() bool {
	if g.headerStrips != 2 {
		return false
	}
	pairs, names := 0, 0
	for _, upper := range g.strips[0].phrases {
		at := slices.IndexFunc(g.strips[1].phrases, func(p *phrase) bool { return p.columns == upper.columns })
		if at < 0 {
			continue
		}
		above, below := upper.line.Text, g.strips[1].phrases[at].line.Text
		if isUnfinished(above) || startsLower(below) || qualifies(below) {
			return false
		}
		if pairs++; isCoined(above) {
			names++
		}
	}
	return pairs > 1 && 2*names > pairs
}

func (g *grid) isRuledBetween(above, below *phrase) bool {
	return scene.Parted(g.scene.Across, above.baseline+0.1*g.em, below.box.MidY(), below.box.MidX())
}
