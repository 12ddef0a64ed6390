package table

import (
	"math"
	"regexp"
	"slices"

	"pith/daemon/extract/scene"
	"pith/daemon/extract/text"
	"pith/daemon/paper"
)

// Region is the part of a page that a table takes.
type Region struct {
	Box paper.Box
	// Gap is the distance from where the search began.
	Gap float64

	scene *scene.Scene
	tiers []scene.Tier // from the top
	notes []*text.Line
	// closed is set when a rule ends the table on the far side.
	closed bool
}

// Locate finds the table that starts that way from a caption, or returns nil.
func Locate(s *scene.Scene, caption paper.Box, d scene.Direction) *Region {
	if r := locate(s, widen(s, caption, d), d); r != nil && (r.Box.OverlapX(caption) > 0 || r.Gap < 2*s.Em && Beside(s, caption) == nil) {
		return r
	}
	return nil
}

// Framed finds a table of one column, such as an example between rules, or returns nil.
func Framed(s *scene.Scene, caption paper.Box, d scene.Direction) *Region {
	w := newWalk(s, widen(s, caption, d), d)
	end := 0
	for i := range w.tiers {
		if i == 0 && !w.isFullRule(0) || end == i && i > 1 && w.gapBefore(i) > 1.3*s.Em {
			break
		}
		if w.isFullRule(i) {
			end = i + 1
		}
	}
	if r := w.region(0, end); r != nil && len(scene.LinesOf(r.tiers)) > 1 && !r.holdsDrawing() {
		return r
	}
	return nil
}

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

// Beside finds the table whose top is level with a caption in the margin, or returns nil.
func Beside(s *scene.Scene, caption paper.Box) *Region {
	for _, rule := range scene.RulesBetween(s.Across, caption.Y0-2*s.Em, caption.Y0+4*s.Em) {
		from := paper.Box{X0: rule.From, Y0: rule.At - 1, X1: rule.To, Y1: rule.At - 1}
		if gap := -from.OverlapX(caption); gap > 0 && gap < 14*s.Em && rule.Length() > 8*s.Em && !s.IsTaken(from) {
			if r := locate(s, aboveHeader(s, from), scene.Down); r != nil {
				return r
			}
		}
	}
	return nil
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

// locate finds the table that is as wide as the box and starts at its edge.
func locate(s *scene.Scene, from paper.Box, d scene.Direction) *Region {
	w := newWalk(s, from, d)
	return w.region(w.extent())
}

func newWalk(s *scene.Scene, from paper.Box, d scene.Direction) walk {
	tiers := contiguous(s, from, d)
	if at := slices.IndexFunc(tiers, func(t scene.Tier) bool { return t.Rules != nil }); at >= 0 {
		widest := max(from.Width(), tiers[at].Box.Width()) + 4*s.Em
		if at = slices.IndexFunc(tiers, func(t scene.Tier) bool { return t.Rules != nil && t.Box.Width() > widest }); at >= 0 {
			tiers = tiers[:at] // the rule of the page or of another float
		}
	}
	for i := range tiers {
		tiers[i] = tiers[i].Clip(from)
	}
	return walk{s, tiers, from, d}
}

// region makes a table of the tiers [start, end), and notes of the text before them.
func (w walk) region(start, end int) *Region {
	if end <= start || len(scene.LinesOf(w.tiers[start:end])) == 0 {
		return nil
	}
	r := &Region{scene: w.s, tiers: slices.Clone(w.tiers[start:end]), Gap: w.d.Gap(w.from, w.tiers[0].Box), closed: w.isFullRule(end - 1)}
	r.Box, r.notes = scene.BoxOf(r.tiers), scene.LinesOf(w.tiers[:start])
	r.Box = r.Box.Union(turnedHeadings(w.s, r.Box))
	if w.d == scene.Up {
		slices.Reverse(r.tiers)
	} else {
		r.notes = append(r.notes, r.notesUnder()...)
	}
	return r
}

// turnedHeadings bounds the turned lines that stand on the top of the box, if there are several.
func turnedHeadings(s *scene.Scene, box paper.Box) (bounds paper.Box) {
	count := 0
	for _, line := range s.Slanted(paper.Box{X0: box.X0, Y0: box.Y0 - 8*s.Em, X1: box.X1 + 2*s.Em, Y1: box.Y0}) {
		if heading := line.Place().Box; math.Abs(heading.Y1-box.Y0) < s.Em {
			bounds, count = bounds.Union(heading), count+1
		}
	}
	if count < 2 {
		return paper.Box{}
	}
	return bounds
}

// walk is what follows a caption, of which a table is the first part.
type walk struct {
	s     *scene.Scene
	tiers []scene.Tier
	from  paper.Box
	d     scene.Direction
}

func (w walk) isFullRule(i int) bool { return w.tiers[i].Ruled() > 0.85*w.from.Width() }

func (w walk) gapBefore(i int) float64 { return w.d.Gap(w.tiers[i-1].Box, w.tiers[i].Box) }

// cells counts the pieces of a tier that stand apart; a footnote's mark and running text are none.
func (w walk) cells(i int) (count int) {
	lines := w.tiers[i].Lines
	for j, line := range lines {
		atMargin := line.Box.X0 < w.from.X0+2*w.s.Em || line.Box.X0 > w.s.View.Width/2
		if len(line.Words) > 6 && atMargin && w.s.FillsColumn(line) && !w.isInset(line) {
			return 0
		}
		if isMark := j == 0 && len(lines) == 2 && len(line.Glyphs) <= 3 && (line.Size < 0.85*lines[1].Size || noteOpening.MatchString(line.Text)); !isMark {
			count += len(phrasesOf(w.s, line))
		}
	}
	return count
}

// isInset reports whether the line lies between a table's vertical rules or holds a row of values.
func (w walk) isInset(line *text.Line) bool {
	values := 0
	for _, word := range line.Words {
		if isValue(word.Text) {
			values++
		}
	}
	return 2*values > len(line.Words) || scene.Parted(w.s.Down, line.Box.X0+w.s.Em, line.Box.X1-w.s.Em, line.Box.MidY())
}

// isTabular reports whether any text in the tiers [from, to) stands in columns.
func (w walk) isTabular(from, to int) bool {
	for i := from; i < to; i++ {
		staggered := i > from && w.tiers[i].Lines != nil && w.tiers[i-1].Lines != nil && w.gapBefore(i) < 0 && w.tiers[i].Box.OverlapX(w.tiers[i-1].Box) < -w.s.Em
		if staggered || w.cells(i) > 1 {
			return true
		}
	}
	return false
}

// extent returns the tiers [start, end) that make the table. It takes one band between full rules
// after another while they hold columns, then what rows follow the last rule.
func (w walk) extent() (start, end int) {
	bands, from := 0, 0
	for i := range w.tiers {
		if !w.isFullRule(i) {
			continue
		}
		tabular := w.isTabular(from, i)
		switch {
		case bands > 0 && w.breaksOff(from, i, tabular):
			return start, end
		case tabular:
			bands, end = bands+1, i+1
		case from == 0:
			start = i
		case bands > 0 && from == end && i == from && w.gapBefore(i) < 0.5*w.s.Em:
			end = i + 1 // a double rule
		}
		from = i + 1
	}
	if bands > 0 && from > end && !w.isTabular(from, min(from+2, len(w.tiers))) {
		return start, end
	}
	return start, max(end, w.openEnd(from, bands))
}

// breaksOff reports whether the band [from, to) is too far off, too empty or too unlike to be the same table's.
func (w walk) breaksOff(from, to int, tabular bool) bool {
	em, opening, closing := w.s.Em, w.tiers[from-1].Box, w.tiers[to].Box
	runsThrough := func(r scene.Rule) bool { return r.Covers(opening.Y0-em/2) && r.Covers(opening.Y0+em/2) }
	if slices.ContainsFunc(scene.RulesBetween(w.s.Down, opening.X0-1, opening.X1+1), runsThrough) {
		return false
	}
	band := scene.BoxOf(w.tiers[from-1 : to+1])
	if art := artIn(w.s, band); art.Width() > 0.5*w.from.Width() && art.Height() > 3*em {
		return true
	}
	if math.Abs(opening.X0-closing.X0)+math.Abs(opening.X1-closing.X1) > 0.5*em && w.gapBefore(from) > 0.9*em {
		return true
	}
	if tabular {
		return w.gapBefore(from) > 2.5*em && len(w.s.Slanted(band)) == 0
	}
	return w.gapBefore(from)+w.gapBefore(to) > 2.2*em || to-from > 3
}

// openEnd returns where the rows that start at from, and that no rule closes, end; or 0.
func (w walk) openEnd(from, bands int) int {
	end, rows, widest := 0, 0, 0
	for i := from; i < len(w.tiers); i++ {
		limit := 1.6 * w.s.Em
		if bands > 1 && rows < 2 {
			limit = w.s.Em
		} else if bands == 0 && rows > 3 {
			limit = min(limit, w.gapBefore(i-1)+0.9*w.s.Em)
		}
		if i > 0 && w.gapBefore(i) > limit || bands > 1 && rows == 0 && i-from > 1 {
			break
		}
		tier := w.tiers[i]
		if bands > 1 && tier.Lines != nil && noteOpening.MatchString(tier.Lines[0].Text) {
			break
		}
		if cells := w.cells(i); cells > 1 {
			end, rows, widest = i+1, rows+1, max(widest, cells)
		} else if end == i && i > 0 && w.gapBefore(i) < 0.6*w.s.Em && (tier.Rules != nil || tier.Box.X0 > scene.BoxOf(w.tiers[from:i]).X0+2*w.s.Em) {
			end = i + 1 // the rest of a wrapped cell
		}
	}
	if bands == 0 && (rows < 2 || rows < 3 && widest < 3) || bands > 1 && rows < 2 && widest < 3 && w.d == scene.Down {
		return 0
	}
	return end
}

var noteOpening = regexp.MustCompile(`^([*∗†‡§¶]|\([a-h]\) |(?i:notes?|sources?|abbreviations?|legend|references)\b ?[.:—–])`)

// notesUnder returns the small print that follows the table closely.
func (r *Region) notesUnder() (notes []*text.Line) {
	s, last := r.scene, r.Box
	size := scene.LinesOf(r.tiers)[0].Size
	for _, tier := range s.Tiers(s.Reach(r.Box, scene.Down), scene.Down) {
		if tier.Lines == nil {
			if tier.Box.Y0 > last.Y1+s.Em/2 && tier.Ruled() > 0.3*r.Box.Width() {
				break
			}
			continue
		}
		main := tier.Lines[len(tier.Lines)-1]
		small := main.Size < 0.96*s.Em && main.Size < 1.15*size
		marked := noteOpening.MatchString(tier.Lines[0].Text) || tier.Lines[0].LeadingMark() > 0
		limit := 0.7 * s.Em
		if notes == nil || marked {
			limit = 1.3 * s.Em
		}
		if tier.Box.Y0-last.Y1 > limit || !small && !marked || main.Bold > 0.9 && !marked || len(tier.Lines) > 3 && !marked && notes == nil {
			break
		}
		notes, last = append(notes, tier.Lines...), tier.Box
	}
	return notes
}

// Claim takes the table's lines off the page and returns its notes and all the room that both take.
func (r *Region) Claim() (notes []*text.Line, room paper.Box) {
	room = r.Box.Union(scene.Bounds(r.notes))
	r.scene.Claim(room, slices.Concat(scene.LinesOf(r.tiers), r.scene.Slanted(r.Box), r.notes))
	return text.Rows(r.notes), room
}
