package quantity

import (
	"math"
	"strconv"
	"strings"

	"pith/daemon/extract/cue"
)

// unit is a printed unit, and what a value in it is multiplied by to be in base.
type unit struct {
	printed, base string
	factor        float64
	length        int // in bytes, with the space before it
}

var (
	prefixes = map[string]float64{
		"T": 1e12, "G": 1e9, "M": 1e6, "k": 1e3, "d": 0.1, "c": 0.01, "m": 1e-3, "µ": 1e-6, "μ": 1e-6, "n": 1e-9, "p": 1e-12, "f": 1e-15,
	}
	prefixable = strings.Fields("m g s L l M mol Hz Pa V A W J eV K N Ω S F T Gy Sv Da bp B Ah Wh pc bar cal Jy yr U")
	// otherUnits take no prefix.
	otherUnits = func() map[string]unit {
		units := map[string]unit{}
		add := func(names, base string, factor float64) {
			for name := range strings.FieldsSeq(names) {
				units[name] = unit{base: base, factor: factor}
			}
		}
		add("% percent", "", 0.01)
		add("ppm", "", 1e-6)
		add("sec second seconds", "s", 1)
		add("min minute minutes", "s", 60)
		add("h hr hrs hour hours", "s", 3600)
		add("day days", "s", 86400)
		add("week weeks", "s", 604800)
		add("month months", "month", 1)
		add("year years", "yr", 1)
		add("°C ℃ ºC ◦C", "°C", 1)
		add("Å", "m", 1e-10)
		for name := range strings.FieldsSeq("° rpm dB mmHg IU CFU atm Torr HV wt% at% vol% mol%") {
			add(name, name, 1)
		}
		return units
	}()
	// factorAt matches one factor of a unit, with what joins it to the one before and its power.
	factorAt = cue.Pattern(`^( ?[/·] ?|[ -]?)((?:wt|at|vol|mol)\.? ?%|%|[°º◦] ?C\b|[°℃]|[\pL]+)(⁻?[¹²³]|\^\{[-−]?\d\})?`)
)

func simpleUnit(name string) (unit, bool) {
	if u, ok := otherUnits[strings.ReplaceAll(strings.ReplaceAll(name, " ", ""), ".", "")]; ok {
		return u, true
	}
	for _, base := range prefixable {
		prefix, ok := strings.CutSuffix(name, base)
		if factor, known := prefixes[prefix]; ok && (known || prefix == "") {
			if prefix == "" {
				factor = 1
			}
			if base == "l" {
				base = "L"
			}
			return unit{base: base, factor: factor}, true
		}
	}
	return unit{}, false
}

// unitAt reads the unit that opens the text, such as " mg/kg" or " mAh g⁻¹". With none, its factor is 1.
func unitAt(text string) unit {
	whole := unit{factor: 1}
	for {
		match := factorAt().FindStringSubmatch(text[whole.length:])
		if match == nil {
			break
		}
		part, known := simpleUnit(match[2])
		if rest := text[whole.length+len(match[0]):]; rest != "" && rest[0] >= '0' && rest[0] <= '9' {
			break // "F1" is no farad.
		}
		joint, first := strings.TrimSpace(match[1]), whole.length == 0
		// After a space only a power shows that a word goes on with the unit.
		if !known || first && joint != "" && joint != "-" || !first && joint != "/" && joint != "·" && match[3] == "" {
			break
		}
		exponent, err := strconv.Atoi(plainDigits.Replace(match[3]))
		if err != nil {
			exponent = 1
		}
		if !first {
			whole.base += match[1]
		}
		whole.base += part.base + match[3]
		if joint == "/" {
			exponent = -exponent
		}
		whole.factor *= math.Pow(part.factor, float64(exponent))
		whole.length += len(match[0])
	}
	whole.printed = strings.TrimLeft(text[:whole.length], " -")
	return whole
}

// IsUnit reports whether the whole text is a unit, as that in a column's header may be.
func IsUnit(text string) bool { return text != "" && unitAt(text).length == len(text) }
