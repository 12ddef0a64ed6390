package chart

import (
	"cmp"
	"math"
	"slices"

	"pith/daemon/paper"
)

// panel is the area within a pair of axes.
type panel struct {
	box  paper.Box
	x, y *axis
	// ambiguous is set for a second scale on the right, labels that run together, a power of ten that
	// belongs to neither axis, or a picture under the marks.
	ambiguous bool
}

// maxRules bounds the work on a figure of countless lines, which is no plain chart.
const maxRules = 1500

// findFrames lists the boxes that may be panels, the largest first: where a level rule starts at the
// foot of an upright one, and where level rules of one length make a grid.
func (d *drawing) findFrames() (frames []paper.Box) {
	const shortest, offset = 25, 6
	level := filter(d.rules, func(b paper.Box) bool { return b.Width() > shortest })
	upright := filter(d.rules, func(b paper.Box) bool { return b.Height() > shortest })
	if len(level)+len(upright) > maxRules {
		return nil
	}
	for _, h := range level {
		for _, v := range upright {
			if math.Abs(h.X0-v.X0) < offset && math.Abs(h.Y0-v.Y1) < offset {
				frames = append(frames, paper.Box{X0: v.X0, Y0: v.Y0, X1: h.X1, Y1: h.Y0})
			}
		}
	}
	byArea := func(a, b paper.Box) int { return cmp.Compare(b.Area(), a.Area()) }
	slices.SortStableFunc(frames, byArea)
	for _, h := range level {
		grid, lines := h, 0
		for _, other := range level {
			if near(other.X0, h.X0) && near(other.X1, h.X1) {
				grid, lines = grid.Union(other), lines+1
			}
		}
		if lines > 2 && grid.Height() > shortest && !slices.ContainsFunc(frames, func(f paper.Box) bool {
			return f.OverlapX(grid) > 0.9*grid.Width() && f.OverlapY(grid) > 0 && f.Width() < 1.1*grid.Width()
		}) {
			frames = append(frames, grid)
		}
	}
	return slices.CompactFunc(frames, func(a, b paper.Box) bool { return alike(a, b, hair) })
}

// panels finds the frames that have labelled axes, one of them numeric.
func (d *drawing) panels() (panels []*panel) {
	var halves []*panel
	for _, frame := range d.frames {
		p := &panel{box: frame, x: d.readAxis(frame, fromBelow), y: d.readAxis(frame, fromLeft)}
		if p.x.isTaken() || p.y.isTaken() {
			continue
		}
		if !p.isWhole() {
			halves = append(halves, p)
			continue
		}
		d.annotate(p.x, frame, fromBelow)
		d.annotate(p.y, frame, fromLeft)
		panels = append(panels, p)
	}
	for range 2 { // the second round serves a panel that borrows from borrowers
		for _, p := range halves {
			overlaps := func(other *panel) bool { return other.box.Grow(-1).Touches(p.box) }
			if !slices.ContainsFunc(panels, overlaps) && d.shareAxes(p, panels) {
				panels = append(panels, p)
			}
		}
	}
	for _, p := range panels {
		second := d.readAxis(p.box, fromRight)
		covers := func(image paper.Box) bool { return p.box.Grow(1).Holds(image) && image.Area() > 0.3*p.box.Area() }
		strayFactor := func(l *label) bool {
			factor, _, _ := parseCorner(l.raw)
			return factor != 1 && !l.onAxis && p.box.Grow(3*l.em).Touches(l.box) && !p.box.Holds(l.box)
		}
		p.ambiguous = second.numeric() && !second.isTaken() || p.x.isJumbled() || p.y.isJumbled() ||
			slices.ContainsFunc(d.images, covers) || slices.ContainsFunc(d.labels, strayFactor)
	}
	return panels
}

func (p *panel) isWhole() bool { return p.x != nil && p.y != nil && (p.x.numeric() || p.y.numeric()) }

func (a *axis) isTaken() bool {
	return a != nil && slices.ContainsFunc(a.ticks, func(t tick) bool { return t.onAxis })
}

// isJumbled reports categories of which only some stand at tick marks, or slanted ones with no marks.
func (a *axis) isJumbled() bool {
	const ends = 2 // where the frame may hide a mark
	unmarked := func(t tick) bool { return !t.marked && min(t.place-a.from, a.to-t.place) > ends }
	needsMark := func(t tick) bool { return t.marked || t.angle%90 != 0 }
	return !a.numeric() && slices.ContainsFunc(a.ticks, unmarked) && slices.ContainsFunc(a.ticks, needsMark)
}

// shareAxes gives a panel with an unlabelled side the axis of one in its row or column, if it has the same tick marks.
func (d *drawing) shareAxes(p *panel, panels []*panel) bool {
	shared := func(own *axis, v view, of func(*panel) *axis) *axis {
		marks := d.tickMarks(v(p.box), v)
		unmarked := func(t tick) bool {
			return t.marked && !slices.ContainsFunc(marks, func(m tickMark) bool { return near(m.place, t.place) })
		}
		for _, other := range panels {
			if a := of(other); own == nil && len(marks) > 1 && near(a.from, v(p.box).X0) && near(a.to, v(p.box).X1) && !slices.ContainsFunc(a.ticks, unmarked) {
				return a
			}
		}
		return own
	}
	whole := panel{box: p.box, x: shared(p.x, fromBelow, func(o *panel) *axis { return o.x }), y: shared(p.y, fromLeft, func(o *panel) *axis { return o.y })}
	if !whole.isWhole() {
		return false
	}
	d.annotate(p.x, p.box, fromBelow)
	d.annotate(p.y, p.box, fromLeft)
	*p = whole
	return true
}

// annotate claims an axis's labels, and reads its name and the note at its end.
func (d *drawing) annotate(a *axis, frame paper.Box, v view) {
	if a == nil {
		return
	}
	var row paper.Box
	for _, t := range a.ticks {
		t.onAxis, row = true, row.Union(v(t.box))
	}
	upright := v(frame) != frame
	var name *label
	for _, l := range d.labels {
		b := v(l.box)
		if factor, offset, ok := parseCorner(l.raw); ok && !l.onAxis && a.numeric() && atEnd(l, frame, upright) {
			l.onAxis = true
			a.rescale(factor, offset)
		}
		centred := math.Abs(b.MidX()-v(frame).MidX()) < 0.2*v(frame).Width()
		if !l.onAxis && centred && (l.angle%180 != 0) == upright && b.MidY() > row.Y1 && b.Y0 < row.Y1+2.5*l.em && (name == nil || b.Y0 < v(name.box).Y0) {
			name = l
		}
	}
	titles := func(other paper.Box) bool { // the panel underneath
		return other.Y0 > name.box.Y1 && other.Y0-name.box.Y1 < name.box.Y0-row.Y1 && math.Abs(other.MidX()-name.box.MidX()) < name.em
	}
	if name != nil && (upright || !slices.ContainsFunc(d.frames, titles)) {
		name.onAxis, a.name = true, name.text
	}
}

// atEnd reports a label over the top of the upright axis, or under the right end of the level one.
func atEnd(l *label, frame paper.Box, upright bool) bool {
	corner := paper.Box{X0: frame.X1 - 0.15*frame.Width(), Y0: frame.Y1, X1: frame.X1 + 2*l.em, Y1: frame.Y1 + 3*l.em}
	if upright {
		corner = paper.Box{X0: frame.X0 - 2*l.em, Y0: frame.Y0 - 1.5*l.em, X1: frame.X0 + l.em, Y1: frame.Y0}
	}
	return corner.Touches(l.box)
}

// title is the label centred just over a panel.
func (d *drawing) title(p *panel) string {
	for _, l := range d.labels {
		gap := p.box.Y0 - l.box.Y1
		if !l.onAxis && !l.inLegend && d.box.Grow(l.em).Holds(l.box) && l.angle == 0 && gap > 0 && gap < 1.8*l.em && math.Abs(l.box.MidX()-p.box.MidX()) < l.em {
			return l.text
		}
	}
	return ""
}
