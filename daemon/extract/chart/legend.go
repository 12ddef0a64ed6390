package chart

import (
	"math"
	"slices"

	"pith/daemon/paper"
)

// entry is a label with a sample of its series on the left.
type entry struct {
	*label
	sample []*shape
	style  style
	// A sample with neither a line nor a marker is a patch of colour.
	hasLine bool
}

type legend []entry

// legend finds the entries of a figure's legends, and takes their samples and frames out of the data.
func (d *drawing) legend(panels []*panel) (entries legend) {
	var candidates legend
	for _, l := range d.labels {
		if sample := d.sampleBefore(l); !l.onAxis && l.angle == 0 && len(sample) > 0 {
			candidates = append(candidates, newEntry(l, sample))
		}
	}
	for _, e := range candidates {
		// A marker or a bar with a label beside it is no legend unless it is framed, set apart or one of a list.
		frames := d.framesAround(e, panels)
		apart := !slices.ContainsFunc(panels, func(p *panel) bool { return p.box.Grow(1).Holds(e.sample[0].box) })
		if e.hasLine || e.isLoosePatch(panels) || len(frames) > 0 || apart || slices.ContainsFunc(candidates, e.isListedWith) {
			entries, e.inLegend = append(entries, e), true
			for _, s := range slices.Concat(e.sample, frames) {
				s.inLegend = true
			}
		}
	}
	return entries
}

// sampleBefore lists the small shapes that end just left of a label, level with it, and hang together.
func (d *drawing) sampleBefore(l *label) []*shape {
	room := paper.Box{X0: l.box.X0 - 6*l.em, Y0: l.box.MidY() - 0.9*l.em, X1: l.box.X0, Y1: l.box.MidY() + 0.9*l.em}
	for _, other := range d.labels {
		if other != l && other.box.OverlapY(l.box) > 0 && other.box.X1 < l.box.X0 {
			room.X0 = max(room.X0, other.box.X1)
		}
	}
	var last *shape
	var level []*shape
	for _, s := range d.shapes {
		if encloses(room, s.box) && math.Abs(s.box.MidY()-l.box.MidY()) < 0.45*l.em {
			level = append(level, s)
			// A legend is drawn over the data, so the last shape is of the sample.
			if s.box.X1 > l.box.X0-2.2*l.em && (s.Closed || s.box.Width() > 0.3*l.em || last != nil) {
				last = s
			}
		}
	}
	if last == nil {
		return nil
	}
	end := slices.Index(level, last) + 1
	start := end - 1
	for start > 0 && level[start].order-level[start-1].order == 1 {
		start--
	}
	return level[start:end]
}

func newEntry(l *label, sample []*shape) entry {
	e := entry{label: l, sample: sample, style: style{color: sample[0].Color}}
	isLine := func(s *shape) bool { return !s.Closed && s.box.Height() < hair && s.box.Width() > 0.9*l.em }
	if at := slices.IndexFunc(sample, isLine); at >= 0 {
		e.hasLine, e.style = true, style{color: sample[at].Color, dash: sample[at].Dash}
	}
	if found := markers(slices.DeleteFunc(slices.Clone(sample), isLine)); len(found) > 0 {
		e.style.marker = found[0].marker
	}
	return e
}

// isLoosePatch reports a name beside a rectangle that, unlike a bar, touches no axis.
func (e entry) isLoosePatch(panels []*panel) bool {
	patch := e.sample[0]
	_, isValue := parseNumber(e.raw)
	within := func(p *panel) bool { return encloses(p.box.Grow(-1), patch.box) }
	return !isValue && patch.isRectangle() && patch.box.Width() > 1.5*patch.box.Height() && slices.ContainsFunc(panels, within)
}

func (e entry) isListedWith(other entry) bool {
	a, b := e.sample[0].box, other.sample[0].box
	column := near(a.MidX(), b.MidX()) && math.Abs(a.MidY()-b.MidY()) < 2.5*e.em
	_, isValue := parseNumber(e.raw)
	return e.style != other.style && (column || near(a.MidY(), b.MidY()) && !isValue)
}

// framesAround lists the boxes drawn closely around an entry.
func (d *drawing) framesAround(e entry, panels []*panel) []*shape {
	whole := e.box.Union(e.sample[0].box)
	return filter(d.shapes, func(s *shape) bool {
		isPanel := func(p *panel) bool { return encloses(s.box.Grow(1), p.box) }
		return s.Closed && len(s.Points) < 12 && s.order < e.sample[0].order && e.sample[0].order-s.order < 6*maxSeries &&
			encloses(s.box.Grow(1), whole) && !slices.ContainsFunc(panels, isPanel) && (s.Color == white || !s.Filled || s.Curved)
	})
}

// name is the label of the entry that fits a series best. A legend within the panel comes first, then
// one over or under it. Entries that fit equally but differ give no name.
func (l legend) name(t trace, p *panel) (name string) {
	best := 0
	for _, e := range l {
		fit := e.fit(t)
		if fit > 0 && p.box.Holds(e.box) {
			fit += 8
		} else if fit > 0 && p.box.OverlapX(e.box) > 0 && p.box.OverlapY(e.box) > -6*e.em {
			fit += 4
		}
		if fit > best {
			name, best = e.text, fit
		} else if fit == best && e.text != name {
			name = ""
		}
	}
	return name
}

// fit is 0 if the entry cannot stand for the series, and higher the more of their styles agree.
func (e entry) fit(t trace) int {
	sameMarker := e.style.marker == t.style.marker
	switch t.kind {
	case paper.BarSeries:
		return points(!e.hasLine && e.style.color == t.style.color && e.sample[0].isRectangle())
	case paper.ScatterSeries:
		return points(sameMarker) * (1 + points(!e.hasLine))
	default:
		level := bounds(t.points).Height() < hair
		sameLine := e.hasLine && e.style.color == t.style.color && e.style.dash == t.style.dash
		return points(sameLine && (sameMarker || !level && (e.style.marker == marker{} || t.style.marker == marker{}))) * (1 + points(sameMarker))
	}
}

func points(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
