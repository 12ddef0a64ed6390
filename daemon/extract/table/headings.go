package table

import (
	"math"
	"slices"

	"pith/daemon/extract/scene"
)

// widenHeading spreads phrase j of header strip i over the columns that it heads: those that its
// rules mark out, else those that repeat under its neighbour, else those it starts or is centred over.
func (g *grid) widenHeading(i, j int) {
	p := g.strips[i].phrases[j]
	free := g.freeAround(i, j)
	if free == p.columns || p.turned {
		return
	}
	for _, find := range []func(*phrase, int, span) (span, bool){g.betweenVerticals, g.overRule, g.overRepeats, g.flushOver, g.centredOver} {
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

// flushOver returns the columns up to the next heading, if the phrase starts where its column does
// and shares one rule with its neighbours.
func (g *grid) flushOver(p *phrase, i int, free span) (span, bool) {
	texts, columns := g.headingsUnder(i), p.columns
	bottom := g.strips[g.headerStrips-1].baseline
	if math.Abs(p.box.X0-g.bodies[columns.first].X0) > 0.15*g.em || !scene.Parted(g.scene.Across, p.baseline, bottom, p.box.MidX()) {
		return span{}, false
	}
	for columns.last < free.last && texts[columns.last+1] != "" && scene.Parted(g.scene.Across, p.baseline, bottom, g.bodies[columns.last+1].MidX()) {
		columns.last++
	}
	return columns, columns.first > 0 && columns != p.columns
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
