package layout

import (
	"math"
	"slices"
	"strings"

	"pith/daemon/extract/text"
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
		if r.Baseline-above.Baseline < 2*l.manner.leading(r) && sameSize(above, r, 0.22) {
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

// resumesSentence recognises a sentence that a column's end, a float or a footnote cut in two. Such
// steps are too rare and too varied for the model to be trusted against this evidence.
func resumesSentence(a, b *row) bool {
	adjacent := b.above == a && b.Baseline-a.Baseline < 2.6*b.Size
	return !adjacent && openingOf(b) == opensInLowerCase && endingOf(a) < endsInColon && len(a.Words) > 3 &&
		a.room() < 2+b.Words[0].Box.Width()/b.Size && b.indent() < 2.5 && sameFont(a.Line, a.Font, b.Font)
}

// breakFeatures describe the step from a to b for the model of paragraph breaks. Lengths are in ems
// or in the paper's own leading, so that no feature depends on a publisher's measurements.
func (l *Layout) breakFeatures(a, b *row) []float64 {
	h, em := l.habits, b.Size
	direct := b.above == a
	step, shift := -1.0, 0.0
	if direct {
		step, shift = l.stepAbove(b), (b.box.X0-a.box.X0)/em
	}
	aEnd, bStart := &a.Glyphs[len(a.Glyphs)-1], &b.Glyphs[0]
	lead := leadWords(b.Line)
	return []float64{
		step, shift, bit(direct), bit(a.Page != b.Page), min(float64(b.index-a.index-1), 5),
		l.stepAbove(a), l.stepAbove(b), l.stepAbove(b.below), step - l.stepAbove(a), step - l.stepAbove(b.below),
		a.indent(), b.indent(), shiftFrom(a.above, a), shiftFrom(b, b.below), math.Abs(b.indent() - l.manner.indent),
		a.room(), b.room(), a.room() - b.Words[0].Box.Width()/em, roomOf(a.above), a.box.Width() / em,
		math.Abs(a.indent() - a.room()), math.Abs(b.indent() - b.room()), math.Abs(a.edges.Width()-b.edges.Width()) / em,
		float64(endingOf(a)), float64(openingOf(b)), float64(openingOf(a)), endingOrStop(a.above), float64(endingOf(b)),
		a.labelGap, b.labelGap, hangsUnder(a, b), float64(b.LeadingMark()),
		b.Size / a.Size, a.Size / h.Size, b.Size / h.Size, a.Bold, b.Bold, a.Italic, b.Italic, math.Abs(a.Bold - b.Bold),
		bit(sameFont(a.Line, a.Font, b.Font)), bit(a.Color == b.Color), bit(h.IsBody(a.Line)), bit(h.IsBody(b.Line)),
		bit(sameFont(a.Line, aEnd.Font, bStart.Font) && aEnd.Color == bStart.Color), float64(lead), bit(bStart.Flags&pdf.Bold != 0),
		bit(lead > 0 && strings.ContainsAny(lastByte(b.Words[max(lead, 1)-1].Text), ".:")),
		bit(a.Text == strings.ToUpper(a.Text)), bit(b.Text == strings.ToUpper(b.Text)),
		l.manner.indents, l.manner.spaces, bit(h.Justified),
	}
}

// stepAbove is the distance to the baseline above, in leadings, or 9 where there is none.
func (l *Layout) stepAbove(r *row) float64 {
	if r == nil || r.Line == nil || r.above == nil || r.above.Line == nil {
		return 9
	}
	return min(9, (r.Baseline-r.above.Baseline)/l.manner.leading(r))
}

func shiftFrom(a, b *row) float64 {
	if a == nil || b == nil || a.Line == nil || b.Line == nil {
		return 0
	}
	return (b.box.X0 - a.box.X0) / b.Size
}

func roomOf(r *row) float64 {
	if r == nil || r.Line == nil {
		return -9
	}
	return r.room()
}

func endingOrStop(r *row) float64 {
	if r == nil || r.Line == nil {
		return float64(endsInStop)
	}
	return float64(endingOf(r))
}

// hangsUnder is how far b starts from a's second word, as the rest of a list item does not.
func hangsUnder(a, b *row) float64 {
	if len(a.Words) < 2 {
		return 9
	}
	return min(9, math.Abs(b.indent()-(a.Words[1].Box.X0-a.edges.Left)/b.Size))
}

func sameFont(line *text.Line, a, b int32) bool {
	return line.Page.Fonts[a].Name == line.Page.Fonts[b].Name
}

func lastByte(s string) string { return s[len(s)-1:] }

// leadWords counts the words that open the line in a style of their own, past any section number.
// It is 0 when the whole line is in one style.
func leadWords(line *text.Line) int {
	start := 0
	if len(line.Words) > 2 && isSectionNumber(line.Words[0].Text) {
		start = 1
	}
	style := lookOf(line, line.Words[start])
	count := slices.IndexFunc(line.Words[start:], func(word text.Word) bool { return lookOf(line, word) != style })
	if count < 0 {
		return 0
	}
	return start + count
}

// look is the style of a word.
type look struct {
	font  string
	flags pdf.GlyphFlags
	color uint32
}

// lookOf judges by a glyph near the start of the word, past a bracket and before any punctuation.
func lookOf(line *text.Line, word text.Word) look {
	g := &line.Glyphs[word.From+min(1, (word.To-word.From-1)/2)]
	return look{line.Page.Fonts[g.Font].Name, g.Flags & (pdf.Bold | pdf.Italic), g.Color}
}
