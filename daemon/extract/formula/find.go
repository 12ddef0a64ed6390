package formula

import (
	"math"
	"regexp"
	"slices"
	"unicode"

	"pith/daemon/extract/habit"
	"pith/daemon/extract/text"
	"pith/daemon/paper"
)

// display is bands that follow each other with no running text between them.
type display struct {
	bands []*band
	box   paper.Box
	tally
}

// finder tells display formulas from running text. In doubt it leaves the lines as text.
type finder struct {
	em      float64
	leading float64
}

func findDisplays(page *text.Page, h *habit.Habits) []*display {
	f := finder{h.Size, h.Leading}
	var displays []*display
	homes := map[*band]*display{}
	isText := map[*band]bool{}
	for _, b := range bandsOf(page, h) {
		if isText[b] = f.isText(b, isText[b.above]); isText[b] {
			continue
		}
		d := homes[b.above]
		if d == nil || b.box.Y0-d.box.Y1 > 1.3*f.em {
			d = &display{}
			displays = append(displays, d)
		}
		homes[b], d.bands, d.box = d, append(d.bands, b), d.box.Union(b.box)
	}
	return slices.DeleteFunc(displays, func(d *display) bool {
		f.trim(d)
		return !f.isFormula(d)
	})
}

var itemStart = regexp.MustCompile(`^([•◦▪‣∙–—∗·] |\(?([a-z]|[ivx]{1,4}|[A-Z]?\d{1,2})[).:] |\[\d+\] )`)

// isText reports whether the band is part of a paragraph, a list or a heading.
func (f finder) isText(b *band, afterText bool) bool {
	if b.glyphs == 0 {
		return afterText && f.follows(b.above, b) && b.box.X0 < b.column.Left+f.em // "(3)" closing a sentence
	}
	share, indent := b.proseShare(), b.box.X0-b.column.Left
	first := slices.MinFunc(b.lines, func(x, y *text.Line) int { return int(x.Box.X0 - y.Box.X0) })
	if b.numbers != nil {
		isItem := b.numbers[0].box.X0 < b.box.X0 && b.box.X0-b.numbers[0].box.X1 < 2*f.em
		return b.relations == 0 && b.symbols < 2 && share > 0.5 && (indent < 0.5*f.em || b.words > 3) || isItem && share > 0.3 || b.words > 9
	}
	switch {
	case f.isCentredStatement(b.box, b.column, b.tally) && rolesOf(first, nil)[0] == symbol:
		return false
	case b.words > 0 && (b.main.Size > 1.25*f.em || b.main.Bold > 0.6 && indent < 0.5*f.em) || b.main.Mono > 0.8 && indent < 4*f.em:
		return true
	case b.main.Size < 0.8*f.em && b.words < 5 && (indent > 0.5*f.em || b.words == 0):
		return false // a limit or a label
	case b.words > 0 && (b.symbols+b.operators == 0 && indent < 4*f.em || b.words > 6 && share > 0.5):
		return true
	case indent < 5*f.em && itemStart.MatchString(first.Text):
		return true
	case indent < 0.3*f.em && opensWithWord(first):
		return true
	case afterText && f.follows(b.above, b) && f.continues(b.above, b):
		return true
	case indent < 2.6*f.em && b.words > 1 && share > 0.3:
		return true
	}
	// The first line of a paragraph.
	return indent < 2.6*f.em && b.words > 0 && b.box.X1 > b.column.Right-f.em && b.below != nil && f.follows(b, b.below) && b.below.words > 1
}

// isCentredStatement reports whether a relation between symbols is centred exactly, as no line of a
// paragraph is, however many words it holds.
func (f finder) isCentredStatement(box paper.Box, column habit.Column, t tally) bool {
	left, right := box.X0-column.Left, column.Right-box.X1
	return math.Abs(left-right) < 0.35*f.em && left > f.em && t.relations > 0 && t.symbols > 1
}

// opensWithWord reports whether the line starts as a sentence goes on, with "where" or the like, and
// not with a word that is being defined.
func opensWithWord(line *text.Line) bool {
	if rolesOf(line, nil)[0] != prose || !unicode.IsLower(line.Glyphs[0].Rune) {
		return false
	}
	return len(line.Words) == 1 || signOf(line.Glyphs[line.Words[1].From].Rune).class != relation
}

// follows reports whether no more room parts two bands than parts the lines of a paragraph.
func (f finder) follows(upper, lower *band) bool {
	return lower.main.Baseline-upper.main.Baseline < f.leading+0.2*f.em || lower.box.Y0-upper.box.Y1 < 0.15*f.em
}

// continues reports whether the lower band starts where a next line of the upper one would.
func (f finder) continues(upper, lower *band) bool {
	return lower.box.X0 < upper.box.X0+0.3*f.em || upper.box.X1 > upper.column.Right-2*f.em && lower.box.X0 < upper.box.X0+4*f.em
}

// trim drops the bands at either end that show nothing of mathematics and stand apart, then counts the rest.
func (f finder) trim(d *display) {
	isStray := func(b, inner *band) bool {
		gap := -b.box.OverlapY(inner.box)
		return b.glyphs > 0 && b.numbers == nil && (b.symbols+b.operators == 0 && gap > 0.45*f.em || b.relations == 0 && b.proseShare() > 0.6 && b.main.Size > 0.8*f.em && gap > 0.3*f.em)
	}
	for len(d.bands) > 1 && isStray(d.bands[0], d.bands[1]) {
		d.bands = d.bands[1:]
	}
	for n := len(d.bands); n > 1 && isStray(d.bands[n-1], d.bands[n-2]); n-- {
		d.bands = d.bands[:n-1]
	}
	d.box = paper.Box{}
	for _, b := range d.bands {
		if b.glyphs > 0 {
			d.box = d.box.Union(b.box)
			d.add(b.tally)
		}
	}
}

func (f finder) isFormula(d *display) bool {
	if d.glyphs < 3 || d.symbols+d.relations == 0 {
		return false
	}
	size := 0.0
	for _, b := range d.bands {
		for _, line := range b.lines {
			size = max(size, line.Size)
		}
		if b.numbers != nil {
			return d.relations > 0 || d.proseShare() < 0.5 && d.symbols > 1
		}
	}
	isTable := d.relations == 0 && len(d.bands) > 2 && 5*d.symbols < d.glyphs
	if size < 0.78*f.em || isTable || d.symbols+d.operators < 2 || d.operators == 0 && (d.words > 0 || d.symbols < 3) {
		return false
	}
	first, last := d.bands[0], d.bands[len(d.bands)-1]
	left, right := d.box.X0-first.column.Left, first.column.Right-d.box.X1
	centred := math.Abs(left-right) < 3*f.em && left > 0.5*f.em
	apartAbove := first.above == nil || !f.follows(first.above, first)
	apartBelow := last.below == nil || !f.follows(last, last.below)
	if d.symbols == 0 {
		return centred && apartBelow && d.relations > 0 && d.operators > 1 && (d.proseShare() < 0.6 || d.words < d.operators+3)
	}
	if centred {
		return d.proseShare() < 0.5 || d.relations > 0 && apartBelow && (d.proseShare() < 0.75 || f.isCentredStatement(d.box, first.column, d.tally))
	}
	return d.relations > 0 && d.proseShare() < 0.4 && apartBelow && (apartAbove || left > f.em)
}
