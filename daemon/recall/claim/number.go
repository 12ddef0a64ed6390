package claim

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"pith/daemon/recall/draft"
)

// Number is a number as someone wrote it, without its sign.
type Number struct {
	draft.Span
	value float64
	// step is the worth of its last digit that counts: 0.1 for "28.1", 1e6 for "110M".
	step    float64
	percent bool
}

var numberPattern = regexp.MustCompile(`(\d{1,3}(?:,\d{3})+\b(?:\.\d+)?|\d+(?:\.\d+|,\d{1,2}\b)?|\.\d+)` +
	`(?:[eE]([-−+]?\d{1,2})\b| ?[×x·] ?10(?:\^\{?\(?([-−]?\d{1,2})\)?\}?|([⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+))|\^\{?([-−]?\d{1,2})\}?|(⁻[⁰¹²³⁴⁵⁶⁷⁸⁹]+))?` +
	`(?:( ?%| per ?cent\b)|([kKMB]\b| (?:thousand|million|billion)\b))?`)

var multipliers = map[string]float64{"": 1, "k": 1e3, "K": 1e3, "M": 1e6, "B": 1e9, " thousand": 1e3, " million": 1e6, " billion": 1e9}

// numbersIn leaves out the digits in names, such as "F1" and "ResNet-50".
func numbersIn(text string) []Number {
	var numbers []Number
	for _, found := range numberPattern.FindAllStringSubmatchIndex(text, -1) {
		if endsInName(text[:found[0]]) {
			continue
		}
		group := func(n int) string { return text[max(found[2*n], 0):max(found[2*n+1], 0)] }
		digits, scale := plainDigits(group(1)), multipliers[group(8)]*power(group(2)+group(3)+group(4))
		value, _ := strconv.ParseFloat(digits, 64) // The pattern took digits.
		_, decimals, _ := strings.Cut(digits, ".")
		if exponent := group(5) + group(6); digits == "10" && exponent != "" {
			value, scale = 1, scale*power(exponent)
		}
		numbers = append(numbers, Number{draft.Span{Start: found[0], End: found[1]}, value * scale, math.Pow10(-len(decimals)) * scale, group(7) != ""})
	}
	return numbers
}

func endsInName(before string) bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimSuffix(before, "-"))
	return unicode.IsLetter(last) && !unicode.Is(unicode.Han, last) || last == '@' || last == '_' || last == '^' ||
		unicode.IsDigit(last) && !strings.HasSuffix(before, "-")
}

// plainDigits reads a comma as separating thousands when three digits follow, and else as a decimal point.
func plainDigits(written string) string {
	if _, after, found := strings.Cut(written, ","); found && len(after) < 3 {
		return strings.Replace(written, ",", ".", 1)
	}
	return strings.ReplaceAll(written, ",", "")
}

func power(exponent string) float64 {
	n, _ := strconv.Atoi(strings.ReplaceAll(norm.NFKC.String(exponent), "−", "-")) // None gives 0.
	return math.Pow10(n)
}

// scales returns what n may have to be multiplied by to compare with other: a share is a percentage or a fraction.
func (n Number) scales(other Number) []float64 {
	switch {
	case n.value <= 1 && !n.percent && other.value <= 100:
		return []float64{1, 100}
	case other.value <= 1 && !other.percent && n.value <= 100:
		return []float64{1, 0.01}
	}
	return []float64{1}
}

// fits reports whether n could have been written by someone who read printed, rounding or cutting it.
func (n Number) fits(printed Number) bool {
	const slack = 1e-6 // of a step, for binary fractions
	return slices.ContainsFunc(n.scales(printed), func(scale float64) bool {
		step := n.step * scale
		if rounded := math.Round(n.value); n.step == 1 && rounded >= 1000 {
			for ; math.Mod(rounded, 10) == 0 && rounded >= 100; rounded /= 10 {
				step *= 10 // "570,000" stands for 570,152.
			}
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
	return slices.DeleteFunc(numbersIn(text), func(n Number) bool { return n.step >= 1 && !n.percent || isLabel(text, n) })
}

// Agree reports whether any of the numbers could stand for a printed value.
func Agree(numbers []Number, value string) bool {
	return slices.ContainsFunc(numbersIn(value), func(printed Number) bool {
		return slices.ContainsFunc(numbers, func(n Number) bool { return n.fits(printed) || n.refines(printed) })
	})
}
