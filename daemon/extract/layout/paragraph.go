package layout

import (
	"math"
	"slices"
	"strings"

	"pith/daemon/paper"
	"pith/daemon/pdf"
)

// paragraph is rows that read on from each other, wherever they stand.
type paragraph struct {
	rows       []*row
	role       paper.BlockType
	label      string
	level      int
	confidence float64
	// runIn is set for a heading that shares its line with the text after it.
	runIn bool
}

func (p *paragraph) first() *row { return p.rows[0] }
func (p *paragraph) last() *row  { return p.rows[len(p.rows)-1] }

// plain is the text of the first rows, for recognising a paragraph.
func (p *paragraph) plain(rows int) string {
	if len(p.rows) == 1 && p.first().Line != nil {
		return p.first().Text
	}
	var lines []string
	for _, r := range p.rows[:min(rows, len(p.rows))] {
		if r.Line != nil {
			lines = append(lines, r.Text)
		}
	}
	return strings.Join(lines, " ")
}

func (p *paragraph) words() (count int) {
	for _, r := range p.rows {
		if r.Line != nil {
			count += len(r.Words)
		}
	}
	return count
}

// joinParagraphs lets each row go on with an earlier paragraph or start one. That paragraph need not
// be the latest: a footnote or a sidebar may come between.
func (l *Layout) joinParagraphs() {
	for _, r := range l.rows {
		if r.Line == nil {
			r.paragraph = &paragraph{rows: []*row{r}, role: paper.FormulaBlock}
			l.paragraphs = append(l.paragraphs, r.paragraph)
			continue
		}
		leastBreak := 1.0
		for _, before := range l.predecessors(r) {
			if before.paragraph.last() != before {
				continue
			}
			chance := breakModel().Probability(l.breakFeatures(before, r))
			if resumesSentence(before, r) {
				chance = min(chance, 0.4)
			}
			if leastBreak = min(leastBreak, chance); chance < 0.5 {
				r.paragraph = before.paragraph
				r.paragraph.rows = append(r.paragraph.rows, r)
				r.paragraph.confidence = min(r.paragraph.confidence, 1-chance)
				break
			}
		}
		if r.paragraph == nil {
			r.paragraph = &paragraph{rows: []*row{r}, role: paper.TextBlock, confidence: leastBreak}
			l.paragraphs = append(l.paragraphs, r.paragraph)
		}
	}
}

// predecessors lists the rows that r may read on from, nearest first: the one above it if that is
// close; else the last of its size, and a few before that which break off in mid-sentence.
func (l *Layout) predecessors(r *row) []*row {
	const maxCandidates, maxRowsBack = 4, 300
	if above := r.above; above != nil {
		if above.Line == nil {
			return nil
		}
		if r.Baseline-above.Baseline < 2*l.manner.leading(r) && sameSize(above, r, 0.22) && !opensFootnote(r, above) {
			return []*row{above}
		}
	}
	var found []*row
	for i := r.index - 1; i >= max(0, r.index-maxRowsBack) && len(found) < maxCandidates; i-- {
		before := l.rows[i]
		if before.Line == nil {
			break
		}
		if !sameSize(before, r, 0.045) || before.Page.Angle != r.Page.Angle {
			continue
		}
		if len(found) == 0 || before.breaksOff() && before.Page.Number >= r.Page.Number-3 {
			found = append(found, before)
		}
		if r.above != nil && openingOf(r) != opensInLowerCase {
			break
		}
	}
	return found
}

// breaksOff reports whether the row is full and in mid-sentence, with no like row close under it.
func (r *row) breaksOff() bool {
	below := r.below
	isLast := below == nil || below.Line != nil && (below.Baseline-r.Baseline > 2.6*r.Size || !sameSize(r, below, 0.045))
	return isLast && len(r.Words) > 3 && endingOf(r) < endsInColon && r.room() < 8
}

// opensFootnote recognises smaller print under a rule, or after a raised mark.
func opensFootnote(r, above *row) bool {
	return r.Size < 0.95*above.Size && (r.LeadingMark() > 0 || slices.ContainsFunc(r.Page.Paths, func(rule pdf.Path) bool {
		return rule.Box.Y0 > above.Baseline+0.25*above.Size && rule.Box.Y1 < r.box.Y0 && rule.Box.OverlapX(r.box) > r.Size
	}))
}

// resumesSentence recognises a full line that stops in mid-sentence, and its sequel. What may come
// between them is too varied for the model to be trusted against this evidence.
func resumesSentence(a, b *row) bool {
	ending := endingOf(a)
	if ending >= endsInColon || len(a.Words) <= 3 || !sameSize(a, b, 0.045) || a.room() > 2+b.Words[0].Box.Width()/b.Size {
		return false
	}
	sameFace := sameFont(a.Line, a.Font, b.Font) || sameFont(a.Line, a.Glyphs[len(a.Glyphs)-1].Font, b.Glyphs[0].Font)
	if adjacent := b.above == a && b.Baseline-a.Baseline < 2.6*b.Size; adjacent {
		return sameFace && openingOf(b) == opensInLowerCase && ending <= endsInComma && math.Abs(shiftFrom(a, b)) < 0.3 && b.Baseline-a.Baseline < 1.4*b.Size
	}
	if openingOf(b) == opensInLowerCase {
		return sameFace && b.indent() < 2.5
	}
	isProse := b.room() < 1 || endingOf(b) == endsInStop
	return sameFace && isProse && ending <= endsInComma && a.room() < 0.5 && b.indent() < 0.3 && openingOf(b) < opensWithEnumerator && a.below == nil && b.Bold < 0.1
}
