package note

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"pith/daemon/paper"
	"pith/vault-sync/escape"
)

const maxCharts, maxChartSeries, maxCategories = 4, 6, 8

// charts says what a figure's charts show, folded away and apart from every printed value.
func charts(block *paper.Block) string {
	var parts []string
	for _, chart := range block.Charts[:min(len(block.Charts), maxCharts)] {
		lines := []string{chartHeading(chart)}
		for _, series := range chart.Series {
			// Among several, a series with no name would tell the reader nothing.
			if len(lines) <= maxChartSeries && (series.Name != "" || len(chart.Series) == 1) {
				lines = append(lines, "- "+joinFilled([]string{escape.Markdown(series.Name), course(series)}, ": "))
			}
		}
		if len(lines) > 1 {
			parts = append(parts, joinFilled(lines, "\n"))
		}
	}
	return callout("[!info]- Read from the chart: approximate, not printed in the paper", paragraphs(parts...))
}

func chartHeading(chart paper.Chart) string {
	name := func(axis paper.Axis) string {
		if axis.Scale == paper.LogScale && axis.Label != "" {
			return axis.Label + " (log scale)"
		}
		return axis.Label
	}
	axes := name(chart.Y)
	if chart.X.Label != "" {
		axes = words(axes, "by", name(chart.X))
	}
	return escape.Markdown(joinFilled([]string{chart.Title, axes}, ": "))
}

// course puts a series into words.
func course(series paper.Series) string {
	readings := series.Readings
	byY := func(a, b paper.Reading) int { return cmp.Compare(a.Y, b.Y) }
	first, last := point(readings[0]), point(readings[len(readings)-1])
	low, high := point(slices.MinFunc(readings, byY)), point(slices.MaxFunc(readings, byY))
	switch {
	case len(readings) == 1:
		return first
	case series.Trend == "" && len(readings) <= maxCategories:
		var each []string
		for _, reading := range readings {
			each = append(each, point(reading))
		}
		return strings.Join(each, ", ")
	case series.Trend == paper.Rising:
		return fmt.Sprintf("rises from %s to %s", first, last)
	case series.Trend == paper.Falling:
		return fmt.Sprintf("falls from %s to %s", first, last)
	case series.Trend == paper.Flat:
		return "stays at " + roughly(readings[len(readings)/2].Y)
	case series.Trend == paper.Peaked:
		return fmt.Sprintf("rises from %s to %s, then falls to %s", first, high, last)
	case series.Trend == paper.Dipping:
		return fmt.Sprintf("falls from %s to %s, then rises to %s", first, low, last)
	default:
		return fmt.Sprintf("ranges from %s to %s", low, high)
	}
}

func point(reading paper.Reading) string {
	return fmt.Sprintf("%s (%s)", roughly(reading.Y), cmp.Or(escape.Markdown(reading.Category), "at "+roughly(reading.X)))
}

func roughly(value float64) string { return "≈" + strconv.FormatFloat(value, 'g', 6, 64) }
