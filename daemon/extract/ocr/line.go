package ocr

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"pith/daemon/extract/ocr/engine"
	"pith/daemon/extract/ocr/ink"
)

// Heights above the baseline, in ems, that most faces keep to within a few hundredths.
const (
	tallHeight  = 0.70
	tHeight     = 0.59
	smallHeight = 0.48
	hanHeight   = 0.94 // from foot to top
	hanDrop     = 0.12 // under the baseline
)

// shapeConfidence is that of a sign known by its shape.
const shapeConfidence = 0.9

var signs = map[ink.Role]string{ink.PlusMinus: "±", ink.AtMost: "≤", ink.AtLeast: "≥", ink.Bullet: "•"}

func (r *reader) readLine(language string, printed *ink.Line) (line, error) {
	switch {
	case len(printed.Marks) == 1 && printed.Marks[0].IsDash():
		return r.loneSign("–", printed), nil
	case len(printed.Marks) == 1 && printed.Marks[0].IsBullet() && printed.Box.Dy() < r.letter:
		return r.loneSign("•", printed), nil
	case language == engine.Chinese:
		return r.readChinese(printed)
	}
	return r.readEnglish(printed)
}

// loneSign is set in the size of the page's text, because it shows none of its own.
func (r *reader) loneSign(sign string, printed *ink.Line) line {
	size := float64(r.letter) / smallHeight
	return line{Baseline: float64(centre(printed.Box).Y) + size/4, Size: size, Words: []word{{Text: sign, Box: printed.Box, Confidence: shapeConfidence}}}
}

// readEnglish reads scripts and signs apart from the rest, where 10⁴ would become 104 and 2±1 241.
func (r *reader) readEnglish(printed *ink.Line) (line, error) {
	var plain []ink.Mark
	var words []word
	roles := printed.Roles()
	for to := 0; to < len(roles); {
		from, role := to, roles[to]
		for to++; to < len(roles) && roles[to] == role && signs[role] == "" && isClose(printed, to); {
			to++
		}
		if role == ink.Plain {
			plain = append(plain, printed.Marks[from:to]...)
			continue
		}
		w, err := r.readApart(printed, printed.Marks[from:to], role)
		if err != nil {
			return line{}, err
		}
		words = append(words, w)
	}
	read := line{Baseline: printed.Baseline, Size: printed.Tall / tallHeight}
	if len(plain) > 0 {
		found, err := r.readPlain(printed.With(plain), words)
		if err != nil {
			return line{}, err
		}
		read.Size = printed.Tall / heightOf(textOf(found))
		words = append(words, found...)
	}
	slices.SortStableFunc(words, func(a, b word) int { return a.Box.Min.X - b.Box.Min.X })
	for i := 1; i < len(words); i++ {
		if words[i].Role != ink.Plain || words[i-1].Role != ink.Plain {
			words[i].AfterSpace = float64(words[i].Box.Min.X-words[i-1].Box.Max.X) > 0.2*read.Size
		}
	}
	read.Words = words
	return read, nil
}

// readPlain gives a short line that reads badly a second chance at another scale. With no words around
// it, a table's number often gains or loses a digit at one scale and not at the next.
// Where the two readings differ, neither is trusted.
func (r *reader) readPlain(printed *ink.Line, apart []word) ([]word, error) {
	const shortLine, disputed = 12, 0.5
	readAt := func(margin float64) ([]word, error) {
		found, err := r.recognise(engine.English, printed.Picture(margin))
		return fitWords(found, printed, apart), err
	}
	best, err := readAt(ink.Margin)
	if err != nil || len(printed.Marks) > shortLine || confidenceOf(best) >= doubtful {
		return best, err
	}
	other, err := readAt(ink.Margin / 2)
	if confidenceOf(other) > confidenceOf(best) {
		best, other = other, best
	}
	for i, w := range best {
		if !strings.Contains(textOf(other), w.Text) || len(best) == 1 && textOf(other) != w.Text {
			best[i].Confidence = min(w.Confidence, disputed)
		}
	}
	return best, err
}

// heightOf is that of the text's tallest letter, in ems.
func heightOf(text string) float64 {
	switch {
	case strings.ContainsFunc(text, unicode.IsUpper) || strings.ContainsAny(text, "0123456789bdfhkl%&?!/#"):
		return tallHeight
	case strings.Contains(text, "t"):
		return tHeight
	}
	return smallHeight
}

func isClose(printed *ink.Line, at int) bool {
	return float64(printed.Marks[at].Box.Min.X-printed.Marks[at-1].Box.Max.X) < 0.5*printed.Tall
}

// readApart reads a script or a sign. What cannot be read stays in the line as an unknown glyph.
func (r *reader) readApart(printed *ink.Line, marks []ink.Mark, role ink.Role) (word, error) {
	w := word{Text: signs[role], Box: ink.Bounds(marks), Confidence: shapeConfidence, Role: role}
	if w.Text != "" {
		return w, nil
	}
	script := printed.With(marks)
	found, err := r.recognise(engine.English, script.Picture(ink.Margin))
	w.Text, w.Confidence = textOf(found), confidenceOf(found)
	if w.Text == "" {
		w.Text = "\uFFFD"
	}
	w.checkShapes(script, marks)
	return w, err
}

// fitWords gives each word the marks that it was read from. Tesseract's boxes are rough, so each
// space is moved to the widest gap near it. A word is cut where one of apart stands inside it.
func fitWords(found []word, printed *ink.Line, apart []word) (words []word) {
	marks := printed.Marks
	found = slices.DeleteFunc(found, func(w word) bool { return isPhantom(w, printed) })
	for i := 0; i < len(found) && len(marks) > 0; i++ {
		w, count := found[i], len(marks)
		for ; i+1 < len(found); i++ {
			if count = spaceBefore(found[i+1], marks, utf8.RuneCountInString(w.Text)); count < len(marks) {
				break
			}
			w.Text, w.Confidence = w.Text+found[i+1].Text, min(w.Confidence, found[i+1].Confidence)
		}
		w.checkShapes(printed, marks[:count])
		w.Stem, w.Slant = printed.Stem(marks[:count]), ink.Slant(marks[:count])
		words = append(words, w.cutAround(marks[:count], apart)...)
		marks = marks[count:]
	}
	return words
}

// isPhantom reports whether the word is a stroke that Tesseract saw in a wide space.
func isPhantom(w word, printed *ink.Line) bool {
	return strings.Trim(w.Text, dashes+"|=") == "" && !slices.ContainsFunc(printed.Marks, func(m ink.Mark) bool {
		fits := float64(m.Box.Dy()) < 0.6*printed.Tall && m.Box.Dx() > m.Box.Dy()
		if w.Text == "|" {
			fits = 3*m.Box.Dx() < m.Box.Dy()
		}
		return fits && m.Box.Overlaps(w.Box.Inset(-int(printed.Tall)))
	})
}

// spaceBefore counts the marks before the gap at which the word most likely starts. About so many
// letters come first. Only the left edge of its box is used: the right one may lie words away.
func spaceBefore(w word, marks []ink.Mark, letters int) int {
	best, most := len(marks), math.MinInt
	for i := 1; i < len(marks); i++ {
		left, right := marks[i-1].Box.Max.X, marks[i].Box.Min.X
		distance := max(0, left-w.Box.Min.X, w.Box.Min.X-right)
		if fit := 3*min(right-left, w.Box.Dy()/2) - distance - 3*max(i-letters, letters-i); fit > most {
			best, most = i, fit
		}
	}
	return best
}

func (w word) cutAround(marks []ink.Mark, apart []word) (parts []word) {
	letters := []rune(w.Text)
	from, done := 0, 0
	for to := 1; to <= len(marks); to++ {
		isBetween := func(o word) bool { return marks[to-1].Box.Min.X < o.Box.Min.X && o.Box.Min.X < marks[to].Box.Min.X }
		if to < len(marks) && !slices.ContainsFunc(apart, isBetween) {
			continue
		}
		if end := (2*to*len(letters) + len(marks)) / (2 * len(marks)); end > done {
			w.Text, w.Box = string(letters[done:end]), ink.Bounds(marks[from:to])
			parts, from, done = append(parts, w), to, end
		}
	}
	return parts
}
