// Package figure finds the box of each figure and claims the labels drawn inside it.
package figure

import (
	"cmp"
	"slices"

	"pith/daemon/extract/scene"
	"pith/daemon/extract/text"
	"pith/daemon/paper"
)

// Claim takes the figure of the caption at that box off the scene, and returns where it is, or the zero Box.
func Claim(s *scene.Scene, caption paper.Box) paper.Box {
	if box := ClaimDrawing(s, caption); box != (paper.Box{}) {
		return box
	}
	return claimText(s, caption)
}

// ClaimDrawing is Claim for a figure that is more than text. It looks above the caption, beside it
// and under it, in that order.
func ClaimDrawing(s *scene.Scene, caption paper.Box) paper.Box {
	for _, room := range []paper.Box{roomToward(s, caption, scene.Up), roomBeside(s, caption), roomToward(s, caption, scene.Down)} {
		drawn := drawing(s, room, caption)
		if drawn.Width() > 2*s.Em && drawn.Height() > 1.5*s.Em {
			return claimWithLabels(s, drawn, room, caption)
		}
	}
	return paper.Box{}
}

// roomToward is the free room above or under the caption, widened to any drawing that sticks out of it.
func roomToward(s *scene.Scene, caption paper.Box, d scene.Direction) paper.Box {
	from := s.Column(caption)
	room := s.Reach(from, d)
	if narrow := s.Reach(caption, d); narrow.Height() > room.Height()+4*s.Em && room.Height() < 4*s.Em {
		return narrow // text flows round the figure
	}
	if whole := s.Column(paper.Box{X0: caption.X0, Y0: caption.Y0, X1: s.View.Width, Y1: caption.Y1}); whole.X1 > from.X1+4*s.Em {
		whole.X0 = from.X0
		wide := s.Reach(whole, d)
		strip := paper.Box{X0: from.X1, Y0: caption.Y0, X1: whole.X1, Y1: caption.Y1}
		if wide.Height() > 0.9*room.Height() && len(s.Within(strip)) == 0 && isBlank(s, strip) {
			return wide
		}
	}
	return room
}

func isBlank(s *scene.Scene, room paper.Box) bool {
	inside := func(box paper.Box) bool { return box.OverlapY(room) > 0.5*room.Height() && box.OverlapX(room) > s.Em }
	return !slices.ContainsFunc(s.Art, inside) && !slices.ContainsFunc(s.Taken, inside)
}

// roomBeside is the larger free room left or right of the caption, if the caption is a narrow one.
func roomBeside(s *scene.Scene, caption paper.Box) (best paper.Box) {
	middle := caption.MidY()
	for _, side := range []paper.Box{{X0: caption.X1 + 1, X1: s.View.Width}, {X0: 0, X1: caption.X0 - 1}} {
		side.Y0, side.Y1 = middle, middle
		room := s.Reach(side, scene.Up).Union(s.Reach(side, scene.Down))
		if side.Width() > 0.3*s.View.Width && room.Height() > 4*s.Em && room.Area() > best.Area() && !s.IsTaken(room) {
			best = room
		}
	}
	return best
}

// drawing bounds the ink in the room that hangs together with what is nearest the caption.
func drawing(s *scene.Scene, room, caption paper.Box) (drawn paper.Box) {
	var parts []paper.Box
	for _, boxes := range [][]paper.Box{s.Art, s.Shapes} {
		for _, box := range boxes {
			framesCaption := box.OverlapY(caption) > 0.9*caption.Height() && (box.Holds(caption) || box.Width() < s.Em/2 && room.OverlapY(caption) <= 0)
			if room.Holds(box) && !framesCaption && !isLoneRule(s, box, room) {
				box.Y0, box.Y1 = max(box.Y0, room.Y0), min(box.Y1, room.Y1)
				parts = append(parts, box)
			}
		}
	}
	distance := func(box paper.Box) float64 { return max(0, -box.OverlapY(caption)) }
	slices.SortFunc(parts, func(a, b paper.Box) int { return cmp.Compare(distance(a), distance(b)) })
	reached := 0.0
	for _, part := range parts {
		gap := distance(part) - reached
		if isStroke := part.Height() < 0.3*s.Em && part.Width() < 0.5*drawn.Width(); isStroke && gap > 2*s.Em {
			continue // a fraction's bar in the text, say
		}
		if gap > s.Em && endsDrawing(s, drawn, part, caption, gap) {
			break
		}
		drawn, reached = drawn.Union(part), max(reached, distance(part)+part.Height())
	}
	return drawn
}

// isLoneRule recognises a rule across the room at its very end, such as a running head's.
func isLoneRule(s *scene.Scene, box, room paper.Box) bool {
	atEnd := box.Y0 < s.Frame.Y0+s.Em || box.Y1 > s.Frame.Y1-s.Em
	return atEnd && box.Height() < 0.3*s.Em && box.Width() > 0.95*room.Width()
}

// endsDrawing reports whether a part that far beyond the drawing belongs to something else. Text may
// bridge the way to the rule over an example, but after a picture it is the page's own.
func endsDrawing(s *scene.Scene, drawn, part, caption paper.Box, gap float64) bool {
	near := drawn.Union(caption)
	between := s.Column(near.Union(part))
	between.Y0, between.Y1 = min(near.Y1, part.Y1), max(near.Y0, part.Y0)
	lines := s.Within(between)
	if drawn.Height() < 3*s.Em {
		return gap > 8*s.Em && float64(len(lines))*3*s.Em < gap
	}
	return gap > 8*s.Em || slices.ContainsFunc(lines, func(line *text.Line) bool { return s.Habits.IsBody(line) && looksLikeText(s, line) })
}

// claimWithLabels grows the drawing by the text in and round it: ticks, axis titles and subcaptions.
func claimWithLabels(s *scene.Scene, drawn, room, caption paper.Box) paper.Box {
	const rounds = 4
	room.X0, room.X1 = min(room.X0, drawn.X0)-s.Em/2, max(room.X1, drawn.X1)+s.Em/2
	candidates := append(s.Within(room), s.Slanted(room)...)
	inner := drawn
	if room.OverlapY(caption) <= 0 {
		inner = paper.Box{X0: min(drawn.X0, caption.X0), Y0: min(drawn.Y0, caption.Y1), X1: max(drawn.X1, caption.X1), Y1: max(drawn.Y1, caption.Y0)}
	}
	var labels []*text.Line
	for range rounds {
		near := drawn.Grow(1.2 * s.Em)
		candidates = slices.DeleteFunc(candidates, func(line *text.Line) bool {
			box := s.View.View(line.Place().Box)
			isKey := line.Size < 0.85*s.Em && len(line.Words) < 7 && box.OverlapY(drawn) > 0
			if s.IsProse(line) || !inner.Holds(box) && !isKey && (!near.Touches(box) || looksLikeText(s, line)) {
				return false
			}
			labels, drawn = append(labels, line), drawn.Union(box)
			return true
		})
	}
	s.Claim(drawn, labels)
	return drawn
}

// looksLikeText recognises a heading or a short paragraph: it starts at a column's edge.
func looksLikeText(s *scene.Scene, line *text.Line) bool {
	if line.Page == s.View && line.Size > 1.05*s.Em && len(line.Words) > 1 && s.View.Number == 1 {
		return true // an author's name or address
	}
	if line.Page != s.View || line.Size < 0.95*s.Em || len(line.Glyphs) < 5 {
		return false
	}
	return line.Box.X0-s.Column(line.Box).X0 < 3*s.Em || s.Habits.IsBody(line) && len(line.Words) > 7
}

// claimText takes a figure that is only text, such as an example, from above its caption.
func claimText(s *scene.Scene, caption paper.Box) paper.Box {
	tiers := s.Tiers(s.Reach(s.Column(caption), scene.Up), scene.Up)
	last, limit := caption, 2.5*s.Em
	for i, tier := range tiers {
		if scene.Up.Gap(last, tier.Box) > limit {
			tiers = tiers[:i]
			break
		}
		last, limit = tier.Box, 1.3*s.Em
	}
	lines := scene.LinesOf(tiers)
	if len(lines) < 2 {
		return paper.Box{}
	}
	box := scene.BoxOf(tiers)
	s.Claim(box, lines)
	return box
}
