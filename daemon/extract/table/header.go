package table

import (
	"math"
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
	for g.headerStrips < min(len(g.strips)-1, maxHeaderStrips) {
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
	for i := len(header) - 1; i >= 0; i-- {
		for j := range header[i].phrases {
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

// widenHeading spreads phrase j of header strip i over the columns that it heads: those that its
// rules mark out, else those it is centred over, else those that repeat under its neighbour.
func (g *grid) widenHeading(i, j int) {
	p := g.strips[i].phrases[j]
	free := g.freeAround(i, j)
	if free == p.columns || p.turned {
		return
	}
	for _, find := range []func(*phrase, int, span) (span, bool){g.betweenVerticals, g.overRule, g.overRepeats, g.centredOver} {
		if columns, ok := find(p, i, free); ok {
			p.columns = span{min(columns.first, p.columns.first), max(columns.last, p.columns.last)}
			return
		}
	}
}

// freeAround returns the columns round a phrase that nothing else takes at its height.
func (g *grid) freeAround(i, j int) span {
	p := g.strips[i].phrases[j]
	free := span{0, len(g.columns) - 1}
	for _, s := range g.strips[max(0, i-1):min(len(g.strips), i+2)] {
		for _, other := range s.phrases {
			switch {
			case other == p || math.Abs(other.baseline-p.baseline) > 0.8*g.em:
			case other.columns.last < p.columns.first:
				free.first = max(free.first, other.columns.last+1)
			case other.columns.first > p.columns.last:
				free.last = min(free.last, other.columns.first-1)
			}
		}
	}
	return free
}

// betweenVerticals widens a phrase across the cuts that are ruled elsewhere but not beside it, if
// rules then close it in.
func (g *grid) betweenVerticals(p *phrase, _ int, free span) (span, bool) {
	columns := p.columns
	ruled := func(cut int) (here, elsewhere bool) {
		rules := scene.RulesBetween(g.scene.Down, g.bodies[cut].X1-1, g.bodies[cut+1].X0+1)
		here = slices.ContainsFunc(rules, func(r scene.Rule) bool { return r.Covers(p.box.MidY()) })
		return here, slices.ContainsFunc(rules, func(r scene.Rule) bool { return r.To > g.box.Y0 && r.From < g.box.Y1 })
	}
	for columns.first > 0 {
		if here, elsewhere := ruled(columns.first - 1); here {
			break
		} else if !elsewhere || columns.first == free.first {
			return span{}, false
		}
		columns.first--
	}
	for columns.last < len(g.cuts) {
		if here, elsewhere := ruled(columns.last); here {
			break
		} else if !elsewhere || columns.last == free.last {
			return span{}, false
		}
		columns.last++
	}
	return columns, true
}

// overRule returns the columns of a short rule under the phrase, if it has that rule to itself.
func (g *grid) overRule(p *phrase, i int, free span) (span, bool) {
	for next := i + 1; next < min(g.headerStrips, i+4); next++ {
		for _, rule := range g.rulesAbove(next) {
			if !rule.Covers(p.box.MidX()) {
				continue
			}
			columns := span{len(g.columns), 0}
			for c, body := range g.bodies {
				if rule.Covers(body.MidX()) {
					columns = span{min(columns.first, c), c}
				}
			}
			return columns, columns.count() > 0 && columns.first >= free.first && columns.last <= free.last && rule.Length() < 0.95*g.box.Width()
		}
	}
	return span{}, false
}

// headingsUnder returns the text in each column of the header below strip i.
func (g *grid) headingsUnder(i int) []string {
	texts := make([]string, len(g.columns))
	for _, s := range g.strips[i+1 : g.headerStrips] {
		for _, p := range s.phrases {
			for c := p.columns.first; c <= p.columns.last; c++ {
				texts[c] += p.line.Text + " "
			}
		}
	}
	return texts
}

// overRepeats finds the phrase's group where the headings below repeat, as in "P R F1 P R F1".
func (g *grid) overRepeats(p *phrase, i int, free span) (span, bool) {
	texts := g.headingsUnder(i)
	for size := max(2, p.columns.count()); size <= free.count(); size++ {
		for start := 0; start+2*size <= len(texts); start++ {
			group := texts[start : start+size]
			if slices.Contains(group, "") || group[0] == group[1] || !slices.Equal(group, texts[start+size:start+2*size]) {
				continue
			}
			if p.columns.first >= start {
				first := start + (p.columns.first-start)/size*size
				columns := span{first, first + size - 1}
				if columns.first >= free.first && columns.last <= free.last && columns.last >= p.columns.last && slices.Equal(group, texts[first:first+size]) {
					return columns, true
				}
			}
			break
		}
	}
	return span{}, false
}

// centredOver returns the widest run of headed columns that has the phrase at its centre.
func (g *grid) centredOver(p *phrase, i int, free span) (span, bool) {
	texts := g.headingsUnder(i)
	if under := texts[p.columns.first]; p.columns.count() == 1 && (under == "" || isUnfinished(p.line.Text) || startsLower(under) && math.Abs(p.box.MidX()-g.columns[p.columns.first].MidX()) < 1) {
		return span{}, false
	}
	best, bestScore := span{}, 0.0
	for first := p.columns.first; first >= free.first && texts[first] != ""; first-- {
		for last := p.columns.last; last <= free.last && texts[last] != ""; last++ {
			off := math.Abs((g.columns[first].X0+g.columns[last].X1)/2-p.box.MidX()) / g.em
			if score := 1 + 0.15*float64(last-first) - off; score > bestScore && off < 1.5 && (first > 0 || p.columns.first == 0) {
				best, bestScore = span{first, last}, score
			}
		}
	}
	return best, bestScore > 0
}
