package chart

import (
	"cmp"
	"math"
	"slices"

	"pith/daemon/paper"
)

// maxReadings is how many points of a series are kept.
const maxReadings = 100

// overhang is how far, in points, data may lie past an axis's line, which an arrowhead shortens.
const overhang = 4

// measure turns a trace's places into values.
func (t trace) measure(x, y *axis) paper.Series {
	series := paper.Series{Name: t.name, Kind: t.kind}
	for i, at := range t.points {
		if at.X < x.from-overhang || at.X > x.to+overhang || at.Y < y.from-overhang || at.Y > y.to+overhang {
			continue
		}
		value := y.value(at.Y)
		if foot, stacked := t.feet[i]; stacked {
			value -= y.value(foot)
		}
		reading := paper.Reading{Y: y.round(value)}
		if x.numeric() {
			reading.X = x.round(x.value(at.X))
		} else {
			index := x.category(at.X)
			if t.kind != paper.BarSeries && math.Abs(x.ticks[index].place-at.X) > overhang {
				return paper.Series{} // the axis is a scale that could not be read
			}
			reading.X, reading.Category = float64(index), x.ticks[index].text
		}
		series.Readings = append(series.Readings, reading)
	}
	slices.SortStableFunc(series.Readings, func(a, b paper.Reading) int { return cmp.Compare(a.X, b.X) })
	if !x.numeric() && t.kind != paper.ScatterSeries && repeatsX(series.Readings) {
		return paper.Series{} // some categories have no label, so the nearest label may be the wrong one
	}
	if len(series.Readings) > 1 && (x.numeric() || t.kind == paper.LineSeries) {
		series.Trend = trend(y.heights(series.Readings), t.kind == paper.ScatterSeries)
	}
	series.Readings = thin(series.Readings)
	return series
}

func repeatsX(readings []paper.Reading) bool {
	return len(slices.CompactFunc(slices.Clone(readings), func(a, b paper.Reading) bool { return a.X == b.X })) < len(readings)
}

// heights gives each reading as a share of the axis's length.
func (a *axis) heights(readings []paper.Reading) (heights []float64) {
	for _, reading := range readings {
		if a.scale == paper.LogScale {
			reading.Y = math.Log10(reading.Y)
		}
		heights = append(heights, reading.Y/math.Abs(a.slope*(a.to-a.from)))
	}
	return heights
}

// trend follows the turns of a series, once its noise is averaged out.
func trend(heights []float64, scattered bool) paper.Trend {
	const flat, leastTurn = 0.03, 0.2 // of the axis, and of the series' own range
	steps := min(len(heights), 12)
	if scattered {
		steps = min(len(heights), 3+len(heights)/30, 6)
	}
	means := make([]float64, steps)
	for i := range means {
		part := heights[i*len(heights)/steps : (i+1)*len(heights)/steps]
		for _, height := range part {
			means[i] += height / float64(len(part))
		}
	}
	whole, span := slices.Max(heights)-slices.Min(heights), slices.Max(means)-slices.Min(means)
	if whole < flat {
		return paper.Flat
	}
	if scattered && span < 0.45*whole {
		return paper.Mixed
	}
	known := map[string]paper.Trend{"+": paper.Rising, "-": paper.Falling, "+-": paper.Peaked, "-+": paper.Dipping}
	return cmp.Or(known[turns(means, leastTurn*span)], paper.Mixed)
}

// turns spells the rises and falls greater than least, as in "+-+".
func turns(values []float64, least float64) (spelled string) {
	low, high, last := values[0], values[0], ""
	for _, value := range values {
		low, high = min(low, value), max(high, value)
		if last != "+" && value-low > least {
			last, high, spelled = "+", value, spelled+"+"
		} else if last != "-" && high-value > least {
			last, low, spelled = "-", value, spelled+"-"
		}
	}
	return spelled
}

func thin(readings []paper.Reading) (kept []paper.Reading) {
	if len(readings) <= maxReadings {
		return readings
	}
	byY := func(a, b paper.Reading) int { return cmp.Compare(a.Y, b.Y) }
	top, bottom := slices.Index(readings, slices.MaxFunc(readings, byY)), slices.Index(readings, slices.MinFunc(readings, byY))
	const spaced = maxReadings - 3
	for i, reading := range readings {
		if i == 0 || i == top || i == bottom || i*spaced/(len(readings)-1) != (i-1)*spaced/(len(readings)-1) {
			kept = append(kept, reading)
		}
	}
	return kept
}
