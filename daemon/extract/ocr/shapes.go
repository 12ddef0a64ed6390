package ocr

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"pith/daemon/extract/ocr/ink"
)

const dashes = "-–—−~_"

// microUnits follow a μ.
var microUnits = []string{"g", "m", "M", "l", "L", "s", "mol", "A", "V", "W", "F", "S", "Pa", "Ci", "T", "J", "N", "eV"}

// checkShapes holds a word against its ink. It restores a minus, a point or a μ that the ink plainly shows, and
// halves the confidence of a number that does not fit its marks.
func (w *word) checkShapes(printed *ink.Line, marks []ink.Mark) {
	if !slices.ContainsFunc(marks, func(m ink.Mark) bool { return m.IsDash() }) && len(w.Text) > 1 {
		w.Text = cmp.Or(strings.ReplaceAll(w.Text, "_", ""), w.Text) // seen where a script was taken out
	}
	letters := []rune(w.Text)
	if number := strings.TrimLeft(w.Text, dashes); len(marks) > 1 && printed.OpensWithDash(marks[0]) && startsWithDigit(number) {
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
	letters, accounted := restorePoints(restoreMu(letters, printed, marks), printed, marks)
	w.Text = string(letters)
	if isNumber(w.Text) && (!accounted || !fitsMarks(w.Text, printed, marks)) {
		w.Confidence /= 2
	}
}

// fitsMarks reports whether a number has a character for each mark, and a mark for each digit unless
// some are wide enough to be digits that touch.
func fitsMarks(number string, printed *ink.Line, marks []ink.Mark) bool {
	touch := slices.ContainsFunc(marks, func(m ink.Mark) bool { return float64(m.Box.Dx()) > printed.Tall })
	digits := 0
	for _, r := range number {
		if unicode.IsDigit(r) {
			digits++
		}
	}
	return len(marks) <= utf8.RuneCountInString(number)+2*strings.Count(number, "%") && (touch || digits <= len(marks))
}

// restorePoints puts back the decimal points that Tesseract skipped, which it often does in tight type.
// It reports false if there is a dot that it cannot place.
func restorePoints(letters []rune, printed *ink.Line, marks []ink.Mark) (_ []rune, accounted bool) {
	if !slices.ContainsFunc(letters, unicode.IsDigit) {
		return letters, true
	}
	points, blobs := printed.Points(marks)
	var tall []int // places in letters
	for i, r := range letters {
		if unicode.IsDigit(r) || unicode.IsLetter(r) || strings.ContainsRune("()[]/%<>+", r) {
			tall = append(tall, i)
		}
	}
	if last := len(letters) - 1; letters[last] == ',' && len(points) > 0 && points[len(points)-1] == blobs {
		letters[last] = '.' // as after a reference's number
	}
	text := string(letters)
	if len(points) <= strings.Count(text, ".")+strings.Count(text, ",")+strings.Count(text, ":") {
		return letters, true
	}
	if blobs != len(tall) && (blobs != len(tall)+2 || !strings.Contains(text, "%")) {
		return letters, false
	}
	for _, count := range slices.Backward(slices.Compact(points)) {
		if count > 0 && count < len(tall) && tall[count] == tall[count-1]+1 && unicode.IsDigit(letters[tall[count]]) && unicode.IsDigit(letters[tall[count-1]]) {
			letters = slices.Insert(letters, tall[count], '.')
		}
	}
	return letters, len(letters) > utf8.RuneCountInString(text) || points[len(points)-1] == blobs
}

// restoreMu also takes μ read as two letters, as in "pug".
func restoreMu(letters []rune, printed *ink.Line, marks []ink.Mark) []rune {
	for i := range min(len(letters)-1, len(marks)) {
		if !unicode.IsLower(letters[i]) || i > 0 && unicode.IsLetter(letters[i-1]) || !printed.IsMu(marks[i]) {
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
