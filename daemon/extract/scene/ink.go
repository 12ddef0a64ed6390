package scene

import (
	"cmp"
	"math"
	"slices"

	"pith/daemon/extract/text"
	"pith/daemon/paper"
)

// Rule is a straight line, whole even if it was drawn in pieces.
type Rule struct {
	// At is the y of a horizontal rule or the x of a vertical one; it runs From one end To the other.
	At, From, To float64
}

const (
	maxRuleThickness = 3.2
	// maxShades bounds the cost of a heat map or a bar chart; no table has so many shaded cells.
	maxShades = 1500
)

// Length is the distance between the rule's ends.
func (r Rule) Length() float64 { return r.To - r.From }

// Covers reports whether the rule passes that place along its length.
func (r Rule) Covers(place float64) bool { return r.From <= place && place <= r.To }

// Matches reports whether both rules have the same ends.
func (r Rule) Matches(o Rule) bool { return math.Abs(r.From-o.From) < 2 && math.Abs(r.To-o.To) < 2 }

// RulesBetween returns those of the sorted rules that lie from low to high.
func RulesBetween(rules []Rule, low, high float64) []Rule {
	at := func(place float64) int {
		i, _ := slices.BinarySearchFunc(rules, place, func(r Rule, place float64) int { return cmp.Compare(r.At, place) })
		return i
	}
	return rules[at(low):at(max(low, high))]
}

// Parted reports whether one of the sorted rules lies from low to high and passes that place.
func Parted(rules []Rule, low, high, place float64) bool {
	return slices.ContainsFunc(RulesBetween(rules, low, high), func(r Rule) bool { return r.Covers(place) })
}

// readInk sorts what is drawn into rules, shapes and art. The top and bottom of a shaded band count
// as rules, since they part a table's rows just as well.
func (s *Scene) readInk() {
	var shades []paper.Box
	for _, path := range s.View.Paths {
		box := path.Box
		thin := min(box.Width(), box.Height()) <= maxRuleThickness
		switch {
		case isWhite(path.Color) || !s.isContent(box):
			continue
		case path.Curved && (!thin || max(box.Width(), box.Height()) < 4*s.Em):
			s.Art = append(s.Art, box)
			continue
		case thin && box.Width() >= box.Height():
			s.Across = append(s.Across, Rule{box.MidY(), box.X0, box.X1})
		case thin:
			s.Down = append(s.Down, Rule{box.MidX(), box.Y0, box.Y1})
		case box.Height() > 0.6*s.Em:
			shades = append(shades, box)
		}
		s.Shapes = append(s.Shapes, box)
	}
	for _, box := range s.View.Images {
		if s.isContent(box) {
			s.Art = append(s.Art, box)
		}
	}
	if len(shades) <= maxShades {
		s.Across = append(s.Across, shadeEdges(shades, s.Em)...)
	}
	s.Across, s.Down = joinRules(s.Across, 0.8*s.Em), joinRules(s.Down, 0.6*s.Em)
	s.Across = slices.DeleteFunc(s.Across, s.isUnderline)
}

func (s *Scene) isUnderline(rule Rule) bool {
	return slices.ContainsFunc(s.Between(rule.At-0.45*s.Em, rule.At+0.1*s.Em), func(line *text.Line) bool {
		return rule.At-line.Baseline < 0.4*line.Size && rule.From > line.Box.X0-0.5 && rule.To < line.Box.X1+0.5 &&
			(rule.At-line.Baseline < 0.28*line.Size || rule.Length() < 12*s.Em)
	})
}

func isWhite(color uint32) bool { return color&0xFCFCFC == 0xFCFCFC }

// isContent leaves out the running head's ink and backdrops, such as a scan or a watermark.
func (s *Scene) isContent(box paper.Box) bool {
	if !s.Frame.Holds(box) {
		return false
	}
	if box.Height() < 4*s.Em || box.Width() < 10*s.Em {
		return true
	}
	covered := 0
	for _, line := range s.Between(box.Y0, box.Y1) {
		if s.prose[line] && box.Holds(line.Box) {
			covered++
		}
	}
	return covered < 4 && box.Area() < 0.9*s.View.Width*s.View.Height
}

// shadeEdges skips the shades that lie in a larger one: word processors shade each line of a cell again.
func shadeEdges(shades []paper.Box, em float64) []Rule {
	slices.SortFunc(shades, func(a, b paper.Box) int { return cmp.Compare(b.Area(), a.Area()) })
	var outer []paper.Box
	var edges []Rule
	for _, shade := range shades {
		repeats := func(o paper.Box) bool {
			return o.Holds(shade) && o.Width() < shade.Width()+2*em && o.Width() > shade.Width()+0.5
		}
		if !slices.ContainsFunc(outer, repeats) {
			outer = append(outer, shade)
			edges = append(edges, Rule{shade.Y0, shade.X0, shade.X1}, Rule{shade.Y1, shade.X0, shade.X1})
		}
	}
	return edges
}

// joinRules joins the pieces of each rule and drops what is still shorter than least.
func joinRules(pieces []Rule, least float64) []Rule {
	const maxOffset, maxBreak = 0.8, 1.6
	slices.SortFunc(pieces, func(a, b Rule) int { return cmp.Compare(a.At, b.At) })
	var rules []Rule
	for len(pieces) > 0 {
		count, at := 1, pieces[0].At
		for count < len(pieces) && pieces[count].At-at < maxOffset {
			count++
		}
		slices.SortFunc(pieces[:count], func(a, b Rule) int { return cmp.Compare(a.From, b.From) })
		for i, piece := range pieces[:count] {
			if last := len(rules) - 1; i > 0 && piece.From-rules[last].To < maxBreak {
				rules[last].To = max(rules[last].To, piece.To)
			} else {
				rules = append(rules, Rule{at, piece.From, piece.To})
			}
		}
		pieces = pieces[count:]
	}
	return slices.DeleteFunc(rules, func(r Rule) bool { return r.Length() < least })
}
