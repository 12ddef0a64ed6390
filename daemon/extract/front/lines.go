package front

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"pith/daemon/paper"
)

// raisedMark stands for a raised mark in a line's text.
const raisedMark = "†"

// line is a printed line, with raisedMark in place of each raised mark.
type line struct {
	text string
	paper.Place
	address bool // set for what follows the name in "MINA AHO, University of Northmere"
}

func (l line) isBeside(other line) bool {
	return l.Box.OverlapY(other.Box) > min(l.Box.Height(), other.Box.Height())/2
}

// endsInName reports whether nothing at the end of the line closes a name.
func (l line) endsInName() bool {
	last, _ := utf8.DecodeLastRuneInString(l.text)
	return !partsNames(last) && !strings.HasSuffix(strings.ToLower(l.text), " and")
}

func linesOf(block *paper.Block) []line {
	spans := block.Lines
	if len(spans) == 0 {
		spans = []paper.Line{{End: len(block.Text), Place: block.Place}}
	}
	lines := make([]line, 0, len(spans))
	for i, span := range spans {
		text := withoutRaised(block.Rich, span.Start, span.End)
		if i > 0 && spans[i-1].End == span.Start && !strings.HasSuffix(block.Text[:span.Start], " ") {
			lines[len(lines)-1].text += text // A word was broken across the two.
		} else {
			lines = append(lines, splitOffAddress(line{text: text, Place: span.Place})...)
		}
	}
	return lines
}

// splitOffAddress parts names in capitals from an affiliation on their line.
func splitOffAddress(whole line) []line {
	lower := strings.IndexFunc(strings.ReplaceAll(whole.text, " and ", " AND "), unicode.IsLower)
	comma := strings.LastIndexByte(whole.text[:max(lower, 0)], ',')
	if comma < 0 || !isNameLine(whole.text[:comma], false) || !namesInstitution(whole.text[comma+1:]) {
		return []line{whole}
	}
	return []line{{whole.text[:comma+1], whole.Place, false}, {raisedMark + whole.text[comma+1:], whole.Place, true}}
}

func withoutRaised(rich paper.Rich, start, end int) string {
	var text strings.Builder
	for _, mark := range rich.Marks {
		raised := mark.Kind == paper.Superscript || mark.Kind == paper.NoteMark || mark.Kind == paper.Math
		if raised && start <= mark.Start && mark.Start < end {
			text.WriteString(rich.Text[start:mark.Start] + raisedMark)
			start = min(mark.End, end)
		}
	}
	return strings.TrimSpace(text.String() + rich.Text[start:end])
}
