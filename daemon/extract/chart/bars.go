package chart

import (
	"cmp"
	"math"
	"slices"

	"pith/daemon/paper"
	"pith/daemon/pdf"
)

// bars reads a panel's bars, upright or sideways. sure is false if there are rectangles that stand
// on nothing, as in a box plot.
func (p *panel) bars(shapes []*shape) (traces []trace, sideways, sure bool) {
	boxes := p.rectangles(shapes)
	upright, uprightCount := stand(boxes, p.box, p.y, fromBelow)
	lying, lyingCount := stand(boxes, p.box, p.x, fromLeft)
	traces, standing := upright, uprightCount
	if sideways = lyingCount > uprightCount; sideways {
		traces, standing = lying, lyingCount
	}
	return traces, sideways, len(boxes)-standing < 2
}

// maxBars bounds the search for what each bar stands on.
const maxBars = 1000

// rectangles lists each rectangle once, without the background and square markers.
func (p *panel) rectangles(shapes []*shape) (boxes []*shape) {
	for _, s := range shapes {
		b := clip(s.box, p.box)
		spans := b.Width() > 0.99*p.box.Width() && b.Height() > 0.99*p.box.Height()
		isMarker := s.isSmall() && math.Abs(bounds(s.Points).Width()-bounds(s.Points).Height()) < 0.02
		if !s.isRectangle() || spans || isMarker || s.box.Area() == 0 && s.isSmall() && !s.Filled {
			continue
		}
		edges := func(fill *shape) bool { return alike(fill.box, b, 0.05) }
		if s.Filled || !slices.ContainsFunc(boxes[max(0, len(boxes)-maxBars):], edges) {
			boxes = append(boxes, &shape{Outline: s.Outline, box: b})
		}
	}
	return boxes
}

// stand finds the rectangles of one width that stand on the axis's zero or the frame's foot, or on each other.
func stand(boxes []*shape, frame paper.Box, values *axis, v view) (traces []trace, count int) {
	if !values.numeric() || len(boxes) > maxBars {
		return nil, 0
	}
	// Seen from the left, places along the value axis have the other sign.
	sign := 1.0
	if v(frame) != frame {
		sign = -1
	}
	floor := v(frame).Y1
	if zero := sign * -values.base / values.slope; values.scale == paper.LinearScale && zero > v(frame).Y0-hair && zero < floor {
		floor = zero
	}
	grounded := filter(boxes, func(s *shape) bool { return near(v(s.box).Y1, floor) || near(v(s.box).Y0, floor) })
	width := commonWidth(grounded, v)
	boxes = filter(boxes, func(s *shape) bool { return near(v(s.box).Width(), width) })
	grounded = filter(grounded, func(s *shape) bool { return slices.Contains(boxes, s) })
	isBand := func(s *shape) bool { return v(s.box).Height() > 0.99*v(frame).Height() }
	if len(grounded) < 2 || len(filter(grounded, isBand)) == len(grounded) {
		return nil, 0
	}
	for _, s := range boxes {
		b := v(s.box)
		tip, foot := b.Y0, b.Y1
		if b.MidY() > floor {
			tip, foot = foot, tip
		}
		carries := func(other *shape) bool {
			o := v(other.box)
			return other != s && near(o.X0, b.X0) && (near(o.Y0, foot) || near(o.Y1, foot))
		}
		if !near(foot, floor) && !slices.ContainsFunc(boxes, carries) {
			continue
		}
		count++
		at := slices.IndexFunc(traces, func(t trace) bool { return t.style.color == s.Color })
		if at < 0 {
			at, traces = len(traces), append(traces, trace{kind: paper.BarSeries, style: style{color: s.Color}, feet: map[int]float64{}})
		}
		t := &traces[at]
		if !near(foot, floor) {
			if math.Abs(values.value(sign*floor)) > math.Abs(values.slope) {
				return nil, 0 // on a cut axis, a bar in parts may show steps and not shares
			}
			t.feet[len(t.points)] = sign * foot
		}
		t.points = append(t.points, pdf.Point{X: b.MidX(), Y: sign * tip})
	}
	return traces, count
}

func commonWidth(boxes []*shape, v view) float64 {
	if len(boxes) == 0 {
		return math.NaN()
	}
	sorted := slices.SortedFunc(slices.Values(boxes), func(a, b *shape) int { return cmp.Compare(v(a.box).Width(), v(b.box).Width()) })
	return v(sorted[len(sorted)/2].box).Width()
}

// joinLoneBars makes one series of unnamed bars that each have a colour of their own.
func joinLoneBars(traces []trace) []trace {
	if len(traces) == 0 {
		return nil
	}
	joined := trace{kind: paper.BarSeries}
	for _, t := range traces {
		if t.kind != paper.BarSeries || t.name != "" || len(t.points) > 1 || len(t.feet) > 0 {
			return traces
		}
		joined.points = append(joined.points, t.points...)
	}
	return []trace{joined}
}
