package layout

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"pith/daemon/extract/text"
	"pith/daemon/paper"
	"pith/daemon/pdf"
)

const (
	maxHeadingRows  = 4
	maxHeadingWords = 32
)

// candidate is a short paragraph, or the first words of a longer one, that may be a heading.
type candidate struct {
	at    int // in l.paragraphs
	lines []*text.Line
	// rest is what is left of the last line of a run-in heading, else nil.
	rest  *text.Line
	text  string
	style style
}

// style is what headings of one level share.
type style struct {
	look
	size        int
	caps, runIn bool
}

func styleOf(line *text.Line, plain string, runIn bool) style {
	word := line.Words[min(1, len(line.Words)-1)]
	if !isMarker(line.Words[0].Text) {
		word = line.Words[0]
	}
	return style{lookOf(line, word), halfPoints(line.Size), share(plain, unicode.IsLower) < 0.2, runIn}
}

// findHeadings asks the model about each candidate, and splits off the run-in headings it accepts.
func (l *Layout) findHeadings() {
	candidates := l.headingCandidates()
	split := map[*paragraph]*paragraph{}
	for i, features := range l.headingFeatures(candidates) {
		c, chance := candidates[i], headingModel().Probability(features)
		p := l.paragraphs[c.at]
		switch {
		case chance < 0.5 || p.role != paper.TextBlock:
		case c.rest == nil:
			p.role, p.confidence = paper.HeadingBlock, chance
		default:
			split[p] = splitLead(p, c, chance)
		}
	}
	var all []*paragraph
	for _, p := range l.paragraphs {
		if heading := split[p]; heading != nil {
			all = append(all, heading)
		}
		all = append(all, p)
	}
	l.paragraphs = all
}

// splitLead takes the candidate's words off the paragraph and returns them as a heading.
func splitLead(p *paragraph, c candidate, confidence float64) *paragraph {
	heading := &paragraph{role: paper.HeadingBlock, confidence: confidence, runIn: true}
	for i, line := range c.lines {
		r := *p.rows[i]
		r.Line, r.box = line, line.Box
		heading.rows = append(heading.rows, &r)
	}
	p.rows = p.rows[len(c.lines)-1:]
	p.first().Line = c.rest
	return heading
}

func (l *Layout) headingCandidates() []candidate {
	var candidates []candidate
	add := func(at int, lines []*text.Line, rest *text.Line) {
		var words []string
		for _, line := range lines {
			words = append(words, line.Text)
		}
		if plain := strings.Join(words, " "); share(plain, unicode.IsLetter) > 0.3 && len(plain) > 2 {
			candidates = append(candidates, candidate{at, lines, rest, plain, styleOf(lines[0], plain, rest != nil)})
		}
	}
	for at, p := range l.paragraphs {
		if p.role != paper.TextBlock {
			continue
		}
		if len(p.rows) <= maxHeadingRows && p.words() <= maxHeadingWords {
			add(at, linesOf(p.rows), nil)
		}
		if lines, rest := l.runInOf(p); rest != nil {
			add(at, lines, rest)
		}
	}
	return candidates
}

func linesOf(rows []*row) []*text.Line {
	lines := make([]*text.Line, len(rows))
	for i, r := range rows {
		lines[i] = r.Line
	}
	return lines
}

// runInOf returns the words that open a paragraph in a style of their own, and the rest of their line.
func (l *Layout) runInOf(p *paragraph) (lead []*text.Line, rest *text.Line) {
	first := p.first()
	opening := styleOf(first.Line, "", true).look
	plain := look{l.habits.Font, 0, l.habits.Color}
	if opening == plain || openingOf(first) == opensInLowerCase || isBullet(first.Words[0].Text) {
		return nil, nil
	}
	// "(2) Bold words." opens an item of a list; only "2) Words:" numbers a heading.
	if openingOf(first) == opensWithEnumerator && (first.Text[0] == '(' || first.Text[0] == '[' || hangsUnderNumber(first)) {
		return nil, nil
	}
	for i, r := range p.rows[:min(3, len(p.rows))] {
		for w, word := range r.Words {
			if i == 0 && w == 0 || !resumesText(r.Line, w, opening, plain) {
				continue
			}
			if w == 0 {
				return nil, nil
			}
			if isBullet(word.Text) || word.Text == ":" || word.Text == "." {
				continue
			}
			return append(linesOf(p.rows[:i]), r.Part(0, w)), r.Part(w, len(r.Words))
		}
	}
	return nil, nil
}

func hangsUnderNumber(r *row) bool {
	return r.below != nil && r.below.Line != nil && hangsUnder(r, r.below) < 0.2
}

// resumesText reports whether the word at w is past the heading. A formula or a species' name within
// one changes the style too, but the heading's own comes back soon.
func resumesText(line *text.Line, w int, opening, plain look) bool {
	if lookOf(line, line.Words[w]) == opening {
		return false
	}
	afterNumber := w == 1 && isSectionNumber(line.Words[0].Text)
	if w > 0 && !afterNumber && strings.ContainsAny(lastByte(line.Words[w-1].Text), ".:") {
		return true
	}
	soon := line.Words[w+1 : min(len(line.Words), w+4)]
	here := lookOf(line, line.Words[w])
	return (here == plain || here.flags != opening.flags) && !slices.ContainsFunc(soon, func(word text.Word) bool { return lookOf(line, word) == opening })
}

// tally sums what speaks for or against all the candidates of one style.
type tally struct {
	count, named, numbered, bookmarked, beforeText, stopped float64
	pages                                                   map[int]bool
}

// headingFeatures describe each candidate, and the others in its style, for the model of headings.
func (l *Layout) headingFeatures(candidates []candidate) [][]float64 {
	bookmarks := map[string]bool{}
	for _, mark := range l.doc.Outline {
		bookmarks[headingKey(mark.Title)] = true
	}
	tallies := map[style]*tally{}
	anyBookmarked, allNumbered := 0.0, 0.0
	for _, c := range candidates {
		t := tallies[c.style]
		if t == nil {
			t = &tally{pages: map[int]bool{}}
			tallies[c.style] = t
		}
		key := headingKey(c.text)
		t.count++
		t.named += bit(sectionOf(key) != unnamedSection)
		t.numbered += bit(numberDepth(c.text) > 0)
		t.bookmarked += bit(bookmarks[key])
		t.beforeText += bit(c.rest != nil || l.isProse(c.at+1))
		t.stopped += bit(strings.HasSuffix(c.text, "."))
		t.pages[c.lines[0].Page.Number] = true
		anyBookmarked += bit(bookmarks[key])
		allNumbered += bit(numberDepth(c.text) > 1 || numberDepth(c.text) > 0 && sectionOf(key) != unnamedSection)
	}
	bodyStart, bodyEnd := l.bodyRange(candidates)
	inSequence := numberedInSequence(candidates)
	features := make([][]float64, len(candidates))
	for i, c := range candidates {
		t, key := tallies[c.style], headingKey(c.text)
		features[i] = append(l.candidateFeatures(c),
			float64(sectionOf(key)), bit(bookmarks[key]), min(anyBookmarked, 8), min(allNumbered, 5),
			t.count, float64(len(t.pages)), t.named, t.named/t.count, t.numbered/t.count, t.bookmarked/t.count,
			t.beforeText/t.count, t.stopped/t.count, bit(c.at < bodyStart), bit(c.at > bodyEnd), inSequence[i])
	}
	return features
}

func (l *Layout) candidateFeatures(c candidate) []float64 {
	h, p := l.habits, l.paragraphs[c.at]
	first, last, line := p.first(), p.rows[len(c.lines)-1], c.lines[0]
	words := strings.Fields(c.text)
	capitalised := 0.0
	for _, word := range words {
		capitalised += bit(startsWithCapital(word))
	}
	end := &row{Line: c.lines[len(c.lines)-1]}
	gapAfter, nextOpening, nextSize, nextWords := -1.0, -1.0, 0.0, 0
	if c.rest != nil {
		gapAfter, nextOpening = (c.rest.Box.X0-end.Box.X1)/line.Size, float64(openingOf(&row{Line: c.rest}))
		nextSize, nextWords = p.last().Size, p.words()-len(words)
	} else if c.at+1 < len(l.paragraphs) && l.paragraphs[c.at+1].first().Line != nil {
		next := l.paragraphs[c.at+1]
		nextOpening, nextSize, nextWords = float64(openingOf(next.first())), next.first().Size, next.words()
	}
	return []float64{
		bit(c.rest != nil), gapAfter, float64(len(c.lines)), float64(len(words)), float64(line.Page.Number),
		line.Size / h.Size, line.Bold, line.Italic, line.Mono, bit(c.style.flags&pdf.Bold != 0), bit(c.style.font == h.Font),
		bit(line.Color == h.Color), bit(leadWords(line) == 0), bit(hasSmallCaps(line)), bit(h.IsBody(end.Line)),
		share(c.text, unicode.IsUpper), share(c.text, unicode.IsDigit), capitalised / float64(len(words)),
		float64(strings.Count(c.text, ",")), bit(strings.ContainsAny(c.text, "@=/<>")), bit(strings.Contains(c.text, ". ") && numberDepth(c.text) == 0),
		float64(numberDepth(c.text)), float64(openingOf(first)), float64(endingOf(end)), first.labelGap, bit(isStatementName(words[0])),
		spaceAbove(first, h.Leading), spaceAbove(last.below, h.Leading), endingOrStop(first.above),
		first.indent(), last.room(), math.Abs(first.indent() - first.room()), shiftFrom(last, last.below),
		nextOpening, nextSize / h.Size, float64(nextWords), bit(l.isProse(c.at + 1)), bit(l.isProse(c.at + 2)), bit(l.isProse(c.at - 1)),
	}
}

// spaceAbove is the clear space over a row, in leadings, or 9 at the top of a column.
func spaceAbove(r *row, leading float64) float64 {
	if r == nil || r.above == nil {
		return 9
	}
	return min(9, (r.box.Y0-r.above.box.Y1)/leading)
}

func hasSmallCaps(line *text.Line) bool {
	return slices.ContainsFunc(line.Glyphs, func(g pdf.Glyph) bool {
		return unicode.IsUpper(g.Rune) && g.Size < 0.9*line.Size && math.Abs(g.Y-line.Baseline) < 0.1
	})
}

// isProse reports whether the paragraph at that index is plainly running text.
func (l *Layout) isProse(at int) bool {
	if at < 0 || at >= len(l.paragraphs) {
		return false
	}
	p := l.paragraphs[at]
	return len(p.rows) >= 2 && p.words() >= 12 && (l.habits.HasBodySize(p.last().Line) || l.habits.HasBodySize(p.first().Line))
}

// bodyRange guesses the paragraphs at which the first section and the bibliography start.
func (l *Layout) bodyRange(candidates []candidate) (start, end int) {
	start, end = -1, len(l.paragraphs)
	for _, c := range candidates {
		switch section := sectionOf(headingKey(c.text)); {
		case c.rest != nil:
		case section == openingSection && start < 0 && c.lines[0].Page.Number <= 4 && l.isProse(c.at+1):
			start = c.at
		case section == referenceSection:
			end = c.at
		}
	}
	for at := 0; start < 0 && at < len(l.paragraphs); at++ {
		if l.isProse(at) && l.habits.IsBody(l.paragraphs[at].last().Line) && len(l.paragraphs[at].rows) > 3 {
			start = at - 1
			break
		}
	}
	return start, end
}
