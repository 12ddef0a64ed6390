package chart

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"pith/daemon/paper"
)

// axis maps places along one side of a panel to values.
type axis struct {
	name  string
	scale paper.Scale
	ticks []tick
	// The value at a place is slope × place + base, or 10 to that power.
	slope, base float64
	from, to    float64
}

type tick struct {
	*label
	place  float64
	marked bool // by a rule, and not only by its label
}

// readAxis reads the labels along one side of a frame. It returns nil if there are too few.
func (d *drawing) readAxis(frame paper.Box, v view) *axis {
	ticks := d.ticksAlong(v(frame), v)
	if len(ticks) < 2 {
		return nil
	}
	a := &axis{ticks: ticks, from: v(frame).X0, to: v(frame).X1, scale: paper.CategoryScale}
	a.fit()
	return a
}

// ticksAlong lists the nearest row of labels under a frame.
func (d *drawing) ticksAlong(frame paper.Box, v view) (ticks []tick) {
	under := filter(d.labels, func(l *label) bool {
		b := v(l.box)
		_, _, isCorner := parseCorner(l.raw)
		along := b.MidX() > frame.X0-0.4*l.em && b.MidX() < frame.X1+0.4*l.em || l.angle%90 != 0 && b.OverlapX(frame) > 0
		return along && b.Y0 > frame.Y1-hair && b.Y0 < frame.Y1+4*l.em && (!isCorner || l.raw[0] == '1')
	})
	if len(under) == 0 {
		return nil
	}
	nearest := slices.MinFunc(under, func(a, b *label) int { return cmp.Compare(v(a.box).Y0, v(b.box).Y0) })
	if v(nearest.box).Y0 > frame.Y1+2*nearest.em {
		return nil
	}
	marks := d.tickMarks(frame, v)
	for _, l := range under {
		if l.angle != nearest.angle || v(l.box).Y0 > v(nearest.box).Y0+0.7*l.em {
			continue
		}
		pieces := []*label{l}
		if l.angle == 0 && v(l.box) == l.box {
			pieces = l.partAt(marks)
		}
		for _, piece := range pieces {
			ticks = append(ticks, tick{label: piece, place: v(piece.box).MidX()})
		}
	}
	slices.SortFunc(ticks, func(a, b tick) int { return cmp.Compare(a.place, b.place) })
	for i := range ticks {
		t := &ticks[i]
		if t.angle%90 != 0 && len(marks) == len(ticks) { // a slanted label may end or be centred at its mark
			t.place, t.marked = marks[i].place, true
		} else if t.angle%90 == 0 {
			t.snap(marks)
		}
	}
	return ticks
}

type tickMark struct{ place, length float64 }

// tickMarks lists, in order, the ticks and grid lines that meet the bottom of a frame.
func (d *drawing) tickMarks(frame paper.Box, v view) (marks []tickMark) {
	for _, rule := range d.lines {
		b := v(rule)
		isSide := b.Height() > 10 && (near(b.X0, frame.X0) || near(b.X0, frame.X1))
		if b.Width() < hair && b.Height() > 2*hair && b.OverlapX(frame) > -hair && b.Y0 < frame.Y1+1 && b.Y1 > frame.Y1-1 && !isSide {
			if b.Height() < 10 || b.Height() > 0.95*frame.Height() {
				marks = append(marks, tickMark{b.MidX(), b.Height()})
			}
		}
	}
	slices.SortFunc(marks, func(a, b tickMark) int { return cmp.Or(cmp.Compare(a.place, b.place), cmp.Compare(a.length, b.length)) })
	return slices.CompactFunc(marks, func(a, b tickMark) bool { return math.Abs(a.place-b.place) < 0.05 })
}

// snap moves a tick to the mark by its label: the nearest, unless a longer one makes that a minor tick.
func (t *tick) snap(marks []tickMark) {
	cost := func(m tickMark) float64 { return math.Abs(m.place-t.place)/t.em - 0.4*min(m.length, 6) }
	if nearby := filter(marks, func(m tickMark) bool { return math.Abs(m.place-t.place) < 0.35*t.em }); len(nearby) > 0 {
		t.place, t.marked = slices.MinFunc(nearby, func(a, b tickMark) int { return cmp.Compare(cost(a), cost(b)) }).place, true
	}
}

// fit makes the axis linear or logarithmic if its labels are numbers that lie as on such a scale.
func (a *axis) fit() {
	places, values, logs := make([]float64, len(a.ticks)), make([]float64, len(a.ticks)), make([]float64, len(a.ticks))
	for i, t := range a.ticks {
		value, ok := parseNumber(t.raw)
		if !ok {
			return
		}
		places[i], values[i], logs[i] = t.place, value, math.Log10(value)
	}
	slope, base, miss := fitLine(places, values)
	logSlope, logBase, logMiss := fitLine(places, logs)
	if len(a.ticks) == 2 { // two ticks fit any scale, so only their notation can tell
		if powers := strings.Contains(a.ticks[0].raw, "^"); powers {
			miss = math.Inf(1)
		} else if ratio := math.Abs(logs[0] - logs[1]); ratio > 0.99 && !math.IsInf(ratio, 0) {
			return
		} else {
			logMiss = math.Inf(1)
		}
	}
	allowed := max(hair, 0.008*(a.to-a.from))
	if logMiss < allowed && !(miss < logMiss+0.05) {
		a.scale, a.slope, a.base = paper.LogScale, logSlope, logBase
	} else if miss < allowed {
		a.scale, a.slope, a.base = paper.LinearScale, slope, base
	}
}

// fitLine is least squares. miss is how far, in points, the worst place is from the line; NaN if there is no line.
func fitLine(places, values []float64) (slope, base, miss float64) {
	n := float64(len(places))
	var meanPlace, meanValue, spread, together float64
	for i := range places {
		meanPlace, meanValue = meanPlace+places[i]/n, meanValue+values[i]/n
	}
	for i := range places {
		spread += (places[i] - meanPlace) * (places[i] - meanPlace)
		together += (places[i] - meanPlace) * (values[i] - meanValue)
	}
	slope = together / spread
	base = meanValue - slope*meanPlace
	for i := range places {
		miss = max(miss, math.Abs((values[i]-base)/slope-places[i]))
	}
	return slope, base, miss
}

func (a *axis) numeric() bool { return a != nil && a.scale != paper.CategoryScale }

// rescale applies the note at the axis's end.
func (a *axis) rescale(factor, offset float64) {
	if a.scale == paper.LogScale {
		a.base += math.Log10(factor)
	} else {
		a.slope, a.base = a.slope*factor, a.base*factor+offset
	}
}

func (a *axis) value(place float64) float64 {
	if a.scale == paper.LogScale {
		return math.Pow(10, a.slope*place+a.base)
	}
	return a.slope*place + a.base
}

// round keeps the digits that a five-hundredth of the axis is worth, so that no value looks more exact than it is.
func (a *axis) round(value float64) float64 {
	step := math.Abs(a.slope) * (a.to - a.from) / 500
	if a.scale == paper.LogScale {
		step *= math.Abs(value) * math.Ln10
	}
	if math.Abs(value) < step/2 {
		return 0 // and not -0
	}
	digits := -int(math.Floor(math.Log10(step)))
	if digits < 0 {
		return math.Round(value/math.Pow10(-digits)) * math.Pow10(-digits)
	}
	return math.Round(value*math.Pow10(digits)) / math.Pow10(digits)
}

// category is the index of the tick nearest to a place.
func (a *axis) category(place float64) (nearest int) {
	for i, t := range a.ticks {
		if math.Abs(t.place-place) < math.Abs(a.ticks[nearest].place-place) {
			nearest = i
		}
	}
	return nearest
}

func (a *axis) describe() paper.Axis {
	described := paper.Axis{Label: a.name, Scale: a.scale}
	if a.numeric() {
		from, to := a.round(a.value(a.from)), a.round(a.value(a.to))
		described.Min, described.Max = min(from, to), max(from, to)
		if strings.HasSuffix(a.ticks[0].raw, "%") && !strings.Contains(a.name, "%") {
			described.Label = strings.TrimSpace(a.name + " (%)")
		}
	}
	return described
}
