package ocr

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"pith/daemon/extract/ocr/ink"
)

const dashes = "-–—−~_"

// microUnits follow a μ.
var microUnits = []string{"g", "m", "M", "l", "L", "s", "mol", "A", "V", "W", "F", "S", "Pa", "Ci", "T", "J", "N", "eV"}

// checkShapes holds a word against its ink. It restores a minus or a μ that the ink plainly shows, and
// halves the confidence of a number with more marks than characters, such as a lost decimal point.
func (w *word) checkShapes(printed *ink.Line, marks []ink.Mark) {
	if !slices.ContainsFunc(marks, func(m ink.Mark) bool { return m.IsDash() }) && len(w.Text) > 1 {
		w.Text = cmp.Or(strings.ReplaceAll(w.Text, "_", ""), w.Text) // seen where a script was taken out
	}
	letters := []rune(w.Text)
	if number := strings.TrimLeft(w.Text, dashes); len(marks) > 1 && marks[0].IsDash() && startsWithDigit(number) {
		letters = []rune("−" + number)
	}
	for i, r := range letters {
		if r == '—' && i > 0 && i+1 < len(letters) && unicode.IsDigit(letters[i+1]) {
			letters[i] = '–'
			if !unicode.IsDigit(letters[i-1]) && !unicode.IsLetter(letters[i-1]) {
				letters[i] = '−'
			}
		}
	}
	letters = restoreMu(letters, printed, marks)
	w.Text = string(letters)
	if isNumber(w.Text) && len(marks) > len(letters)+2*strings.Count(w.Text, "%") {
		w.Confidence /= 2
	}
}

// restoreMu also takes μ read as two letters, as in "pug".
func restoreMu(letters []rune, printed *ink.Line, marks []ink.Mark) []rune {
	for i := 0; i < min(len(letters)-1, len(marks)); i++ {
		if !strings.ContainsRune("upyw", letters[i]) || i > 0 && unicode.IsLetter(letters[i-1]) || !printed.IsMu(marks[i]) {
			continue
		}
		end := i + 1
		for end < len(letters) && unicode.IsLetter(letters[end]) {
			end++
		}
		for unit := i + 1; unit < min(end, i+3); unit++ {
			if slices.Contains(microUnits, string(letters[unit:end])) && (unit == i+1 || len(letters) > len(marks)) {
				return slices.Replace(letters, i, unit, 'μ')
			}
		}
	}
	return letters
}

func startsWithDigit(text string) bool {
	text = strings.TrimPrefix(text, ".")
	return text != "" && text[0] >= '0' && text[0] <= '9'
}

// isNumber reports whether a word has digits, and no more letters than digits.
func isNumber(text string) bool {
	digits, letters := 0, 0
	for _, r := range text {
		if unicode.IsDigit(r) {
			digits++
		} else if unicode.IsLetter(r) {
			letters++
		}
	}
	return digits > 0 && digits >= letters
}
