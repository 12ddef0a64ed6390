// Package quantity finds the numbers in a text, with their units and spreads, as printed and in base units.
package quantity

import (
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"pith/daemon/extract/cue"
	"pith/daemon/paper"
)

// Quantity is the bytes [Start, End) of a text.
type Quantity struct {
	Start, End int
	// Value is as printed, with any sign, bound, range, power of ten or magnitude: "< 0.01", "20–30", "300M".
	Value  string
	Unit   string
	Spread string // "± 0.3", "95% CI 0.61–0.88"
	// Number is the value without its unit's prefix, and Step the size of its last printed digit.
	Number, Step float64
	// Normalised is nil for a bound or a range, which is no one number.
	Normalised *paper.Quantity
}

const (
	digits = `(?:[1-9]\d{0,2}(?:,\d{3})+\b|\d+)(?:[.·]\d+)?|\.\d+`
	// Many journals part thousands by a space, print an en dash for a minus, or leave a space after one.
	spacedDigits = `[1-9]\d{0,2}(?: \d{3})+\b`
	sign         = `(?:− ?|[-–+])`
	times        = ` ?[×x·⋅∗*] ?`
	power        = `10(?:[⁻⁺]?[⁰¹²³⁴-⁹]+|\^\{[-−–+]?\d+\})`
	// A product comes before plain digits, which would take the dot of "2·10⁻⁴" for a decimal point.
	number = sign + `?(?:` + power + `|(?:` + digits + `)` + times + power + `|` + spacedDigits +
		`|(?:` + digits + `)(?:[eE](?: ?− ?|[-–+])?\d{1,3}\b)?)`
)

var (
	valueAt = cue.Pattern(`^([<>≤≥] ?)?(` + number + `)(?:([kKMB])\b|[ -](thousand|million|billion|trillion)\b)?((?: ?[–—] ?|[-−]| to )` + number + `)?`)
	errorAt = cue.Pattern(`^ ?(\()?((?:±|\+/[-−]) ?(?:` + digits + `))%?(\))?`)
	// An interval may follow in brackets, or after a comma within the value's own.
	intervalAt = cue.Pattern(`(?i)^[,;]? ?[(\[]?(\d\d ?% ?(?:CI|CrI|confidence intervals?)(?: [(\[]CI[)\]])?[ ,:=]*[(\[]?` +
		number + `%? ?(?:[–—,-]|to) ?` + number + `%?)`)
	magnitudes = map[string]float64{"": 1, "k": 1e3, "K": 1e3, "thousand": 1e3, "M": 1e6, "million": 1e6, "B": 1e9, "billion": 1e9, "trillion": 1e12}
)

// Find returns the quantities of a text in order. A number within a name, as in "ResNet-50", is none.
func Find(text string) []Quantity {
	var found []Quantity
	for at := 0; at < len(text); {
		r, width := utf8.DecodeRuneInString(text[at:])
		if mayStart(r) && !continuesName(text[:at]) && !isOperator(text[:at], text[at:]) {
			if q, ok := readAt(text, at); ok {
				found, width = append(found, q), q.End-at
			}
		}
		at += width
	}
	return found
}

func mayStart(r rune) bool {
	return r >= '0' && r <= '9' || strings.ContainsRune("<>≤≥-−–+.", r)
}

// isOperator tells the dash of "10%-20%" or "n − 1", which opens rest, from a sign.
func isOperator(before, rest string) bool {
	if before == "" || !strings.HasPrefix(rest, "-") && !strings.HasPrefix(rest, "–") && !strings.HasPrefix(rest, "−") {
		return false
	}
	const openers = "([{=:;,/|<>≤≥≈~∼"
	if !strings.HasPrefix(rest, "− ") {
		last, _ := utf8.DecodeLastRuneInString(before)
		return !unicode.IsSpace(last) && !strings.ContainsRune(openers, last) && last < 0x2E80
	}
	before = strings.TrimSuffix(before, " ")
	last, _ := utf8.DecodeLastRuneInString(before)
	word := before[len(strings.TrimRightFunc(before, unicode.IsLetter)):]
	return before != "" && !strings.ContainsRune(openers, last) && utf8.RuneCountInString(word) < 2
}

func continuesName(before string) bool {
	last, _ := utf8.DecodeLastRuneInString(before)
	if last == '-' || last == '.' || last == '–' || last == ',' {
		earlier, _ := utf8.DecodeLastRuneInString(before[:len(before)-utf8.RuneLen(last)])
		return unicode.IsDigit(earlier) || last != ',' && unicode.IsLetter(earlier)
	}
	return unicode.IsLetter(last) || unicode.IsDigit(last) || last == '{' || last == '_' || last == '@'
}

func readAt(text string, start int) (Quantity, bool) {
	// maxBytes is past any quantity with its interval, and keeps a long text from costing more.
	const maxBytes = 120
	text = text[:min(len(text), start+maxBytes)]
	match := valueAt().FindStringSubmatch(text[start:])
	if match == nil {
		return Quantity{}, false
	}
	q := Quantity{Start: start, End: start + len(match[0]), Value: match[0]}
	q.Number, q.Step = parseNumber(match[2])
	magnitude := magnitudes[match[3]+match[4]]
	q.Number, q.Step = q.Number*magnitude, q.Step*magnitude
	q.takeError(text)
	unit := unitAt(text[q.End:])
	q.Unit, q.End = unit.printed, q.End+unit.length
	q.takeError(text)
	if interval := intervalAt().FindStringSubmatch(text[q.End:]); interval != nil && q.Spread == "" {
		q.Spread, q.End = interval[1], q.End+len(interval[0])
	}
	if value := q.Number * unit.factor; match[1] == "" && match[5] == "" && !math.IsInf(value, 0) && !math.IsNaN(value) {
		q.Normalised = &paper.Quantity{Value: significant(value), Unit: unit.base}
	}
	return q, !runsOn(text[q.End:]) && !isPartOfNumber(text[q.Start:q.End], text[q.End:])
}

var (
	decimalCommaAt = cue.Pattern(`^,\d`)
	exponentAt     = cue.Pattern(`^(?:⁻?[⁰¹²³⁴-⁹]|\^)`)
)

// isPartOfNumber refuses the 12 of "12,5", which may be a list or have a decimal comma, and the 2 of "2¹⁰".
func isPartOfNumber(printed, rest string) bool {
	isWhole := strings.Trim(printed, "0123456789<>≤≥-−–+ ") == ""
	return isWhole && decimalCommaAt().MatchString(rest) || printed == "2" && exponentAt().MatchString(rest)
}

// runsOn reports whether more of a name or a version follows, as in "3D" or "1.2.4".
func runsOn(rest string) bool {
	next, _ := utf8.DecodeRuneInString(rest)
	return unicode.IsLetter(next) && next < 0x2E80 || unicode.IsDigit(next) || len(rest) > 1 && next == '.' && unicode.IsDigit(rune(rest[1]))
}

func (q *Quantity) takeError(text string) {
	if match := errorAt().FindStringSubmatch(text[q.End:]); match != nil && q.Spread == "" {
		q.Spread, q.End = match[2], q.End+len(match[0])
		if match[1] == "" {
			q.End -= len(match[3])
		}
	}
}

var plainDigits = strings.NewReplacer("−", "-", "–", "-", "⁻", "-", "⁺", "+", "⁰", "0", "¹", "1", "²", "2", "³", "3", "⁴", "4", "⁵", "5",
	"⁶", "6", "⁷", "7", "⁸", "8", "⁹", "9", "^{", "", "}", "", ",", "", " ", "", "·", ".")

var timesPower = cue.Pattern(`^(.*?)(?:` + times + `)?10((?:[⁻⁺⁰¹²³⁴-⁹]|\^).*)$`)

func parseNumber(printed string) (value, step float64) {
	mantissa, exponent, _ := strings.Cut(strings.ToLower(printed), "e")
	if parts := timesPower().FindStringSubmatch(printed); parts != nil {
		if mantissa, exponent = parts[1], parts[2]; strings.Trim(mantissa, "-−–+ ") == "" {
			mantissa += "1"
		}
	}
	mantissa = plainDigits.Replace(mantissa)
	scale, _ := strconv.Atoi(plainDigits.Replace(exponent)) // none is 0
	_, decimals, _ := strings.Cut(mantissa, ".")
	value, _ = strconv.ParseFloat(mantissa+"e"+strconv.Itoa(scale), 64) // the pattern lets only numbers through
	return value, math.Pow10(scale - len(decimals))
}

// significant removes the noise that scaling leaves in the last binary digits.
func significant(value float64) float64 {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(value, 'g', 12, 64), 64)
	return rounded
}

// Agrees reports whether two values can be printings of one number: rounded differently, or one as a
// percentage and the other as a fraction.
func (q Quantity) Agrees(other Quantity) bool {
	for _, scale := range []float64{1, 100, 0.01} {
		if math.Abs(q.Number*scale-other.Number) <= 0.5001*max(q.Step*scale, other.Step) && (scale == 1 || min(math.Abs(q.Number), math.Abs(other.Number)) <= 1) {
			return true
		}
	}
	return false
}
