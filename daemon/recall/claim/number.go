package claim

import (
	"math"
	"slices"

	"pith/daemon/extract/quantity"
	"pith/daemon/recall/draft"
)

// Number is a number as someone wrote it, without its sign. Its Span includes its unit and spread.
type Number struct {
	draft.Span
	// Written is its digits.
	Written string
	value   float64
	// step is the worth of its last digit: 0.1 for "28.1", 1e6 for "110M".
	step float64
	// unit is as written, and base the unit that factor converts it to.
	unit, base string
	factor     float64
	// isLoose marks a bound or a range.
	isLoose bool
}

func numbersIn(text string) []Number {
	var numbers []Number
	for _, q := range quantity.Find(text) {
		n := Number{draft.Span{Start: q.Start, End: q.End}, q.Value, math.Abs(q.Number), q.Step, q.Unit, "", 1, q.Normalised == nil}
		if !n.isLoose && q.Number != 0 {
			n.base, n.factor = q.Normalised.Unit, q.Normalised.Value/q.Number
		}
		numbers = append(numbers, n)
	}
	return numbers
}

func (n Number) isPercent() bool { return n.unit == "%" || n.unit == "percent" }

// scales returns what n may have to be multiplied by to compare with other: a share is a percentage or a
// fraction, and a dose is in mg or in g.
func (n Number) scales(other Number) []float64 {
	switch {
	case n.base != "" && n.base == other.base:
		return []float64{n.factor / other.factor}
	case n.value <= 1 && other.value <= 100:
		return []float64{1, 100}
	case other.value <= 1 && !other.isPercent() && n.value <= 100:
		return []float64{1, 0.01}
	}
	return []float64{1}
}

// fits reports whether n could have been written by someone who read printed, rounding or cutting it.
func (n Number) fits(printed Number) bool {
	const slack = 1e-6 // of a step, for binary fractions
	return slices.ContainsFunc(n.scales(printed), func(scale float64) bool {
		step := n.step * scale
		// "570,000" stands for 570,152 and "580K" for 582K, but "30.0" does not stand for 31.
		for digits := math.Round(n.value / n.step); n.step >= 1 && digits >= 100 && math.Mod(digits, 10) == 0 && n.base == ""; digits /= 10 {
			step *= 10
		}
		shortfall := (printed.value - n.value*scale) / step
		return -0.5-slack <= shortfall && shortfall < 1-slack
	})
}

// equals is fits with no digit dropped.
func (n Number) equals(printed Number) bool {
	return slices.ContainsFunc(n.scales(printed), func(scale float64) bool { return math.Abs(n.value*scale-printed.value) <= 1e-9*printed.value })
}

// refines reports whether printed could be n rounded, as when the writer knows more digits than this place gives.
func (n Number) refines(printed Number) bool {
	return slices.ContainsFunc(n.scales(printed), func(scale float64) bool {
		return n.step*scale < printed.step*0.99 && math.Abs(n.value*scale-printed.value) <= printed.step/2*1.000001
	})
}

// distance is the relative difference, from 0 to 1.
func (n Number) distance(printed Number) float64 {
	least := 1.0
	for _, scale := range n.scales(printed) {
		least = min(least, math.Abs(n.value*scale-printed.value)/max(n.value*scale, printed.value, math.SmallestNonzeroFloat64))
	}
	return least
}

// Measurements returns the numbers of a text that look measured rather than counted.
func Measurements(text string) []Number {
	return slices.DeleteFunc(numbersIn(text), func(n Number) bool { return n.step >= 1 && !n.isPercent() || isLabel(text, n) })
}

// Agree reports whether any of the numbers could stand for a printed value.
func Agree(numbers []Number, value string) bool {
	return slices.ContainsFunc(numbersIn(value), func(printed Number) bool {
		return slices.ContainsFunc(numbers, func(n Number) bool { return n.fits(printed) || n.refines(printed) })
	})
}
