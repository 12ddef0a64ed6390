package table

import (
	"slices"

	"pith/daemon/extract/scene"
	"pith/daemon/paper"
)

// widen gives the caption's box the width of its table: that of the rules, else of the column.
func widen(s *scene.Scene, caption paper.Box, d scene.Direction) paper.Box {
	from := s.Column(caption)
	for _, start := range []paper.Box{caption, from} {
		if left, right, ok := ruledWidth(s, start, d); ok {
			from.X0, from.X1 = shareWithNeighbour(s, caption, left, right)
			break
		}
	}
	return from
}

// shareWithNeighbour shortens rules that run on under the next caption, as when two tables touch.
func shareWithNeighbour(s *scene.Scene, caption paper.Box, left, right float64) (float64, float64) {
	for _, other := range s.Taken {
		if other == caption || other.OverlapY(caption) <= 0 || other.MidX() < left || other.MidX() > right {
			continue
		}
		if other.X0 > caption.X1 {
			right = (caption.X1 + other.X0) / 2
		} else if other.X1 < caption.X0 {
			left = (other.X1 + caption.X0) / 2
		}
	}
	return left, right
}

// ruledWidth returns the ends of the widest of the first rules that way.
func ruledWidth(s *scene.Scene, from paper.Box, d scene.Direction) (left, right float64, ok bool) {
	const enough = 3
	seen := 0
	for _, tier := range contiguous(s, from, d) {
		if tier.Rules == nil {
			continue
		}
		rule := chain(s, slices.MaxFunc(tier.Rules, func(a, b scene.Rule) int {
			return int(min(a.To, from.X1) - max(a.From, from.X0) - min(b.To, from.X1) + max(b.From, from.X0))
		}))
		if rule.Length() < 6*s.Em {
			continue
		}
		if seen++; seen > enough || ok && d.Gap(from, tier.Box) > 10*s.Em {
			break
		}
		if rule.Length() > right-left {
			left, right, ok = rule.From, rule.To, true
		}
	}
	return left, right, ok
}

// chain lengthens a rule by those that continue it across small breaks, as when each column has its own.
func chain(s *scene.Scene, rule scene.Rule) scene.Rule {
	level := scene.RulesBetween(s.Across, rule.At-0.1, rule.At+0.1)
	for _, next := range level {
		if gap := next.From - rule.To; gap > 0 && gap < 0.6*s.Em {
			rule.To = next.To
		}
	}
	for _, previous := range slices.Backward(level) {
		if gap := rule.From - previous.To; gap > 0 && gap < 0.6*s.Em {
			rule.From = previous.From
		}
	}
	return rule
}

// contiguous returns what lies that way up to the first gap that parts tables.
func contiguous(s *scene.Scene, from paper.Box, d scene.Direction) []scene.Tier {
	room := s.Reach(from, d)
	tiers, last := s.Tiers(room, d), from
	if d == scene.Down {
		tiers = aboveFigure(s, tiers, room)
	}
	for i, tier := range tiers {
		empty := paper.Box{X0: from.X0, Y0: min(last.Y1, tier.Box.Y1), X1: from.X1, Y1: max(last.Y0, tier.Box.Y0)}
		if gap := d.Gap(last, tier.Box); i == 0 && gap > 3.5*s.Em || i > 0 && gap > 0.8*s.Em && partsTables(s, empty) {
			return tiers[:i]
		}
		last = tier.Box
	}
	return tiers
}

// partsTables reports whether the empty room is wide, or interrupts vertical rules, and holds nothing.
func partsTables(s *scene.Scene, empty paper.Box) bool {
	ruledAt := func(y float64) bool { return scene.Parted(s.Down, empty.X0-1, empty.X1+1, y) }
	interrupts := ruledAt(empty.Y0-s.Em/2) && ruledAt(empty.Y1+s.Em/2)
	return (empty.Height() > 3.5*s.Em || interrupts) && !ruledAt(empty.MidY()) && len(s.Slanted(empty)) == 0 && !holdsSmallArt(s, empty)
}

// aboveFigure leaves out a figure that shares the room, since its caption ends it. The two part at the
// widest gap above the figure's first stroke.
func aboveFigure(s *scene.Scene, tiers []scene.Tier, room paper.Box) []scene.Tier {
	if !slices.ContainsFunc(s.Legends, func(legend paper.Box) bool { return legend.Grow(1).Touches(room) && legend.Y0 > room.Y1-1 }) {
		return tiers
	}
	drawn := artIn(s, room)
	for _, shape := range s.Shapes {
		if isBar := min(shape.Width(), shape.Height()) > 0.5*s.Em && room.Holds(shape); isBar && len(s.Within(shape.Grow(s.Em))) == 0 {
			drawn = drawn.Union(shape)
		}
	}
	end, widest := len(tiers), 0.0
	for i := 2; i <= len(tiers) && tiers[i-1].Box.Y1 < drawn.Y0+s.Em; i++ {
		next := drawn.Y0
		if i < len(tiers) {
			next = min(next, tiers[i].Box.Y0)
		}
		if gap := next - tiers[i-1].Box.Y1; gap > widest {
			end, widest = i, gap
		}
	}
	return tiers[:end]
}

// holdsSmallArt recognises a row of drawings, such as chemical structures, by its not filling the width.
func holdsSmallArt(s *scene.Scene, room paper.Box) bool {
	art := artIn(s, room)
	return art.Height() > 0.5*room.Height() && art.Width() < 0.5*room.Width()
}

// artIn bounds the drawings in the room that are larger than a tick or a bullet.
func artIn(s *scene.Scene, room paper.Box) (art paper.Box) {
	for _, box := range s.Art {
		if room.Holds(box) && max(box.Width(), box.Height()) > 1.5*s.Em {
			art = art.Union(box)
		}
	}
	return art
}
