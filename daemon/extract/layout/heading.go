package layout

import (
	"slices"
	"strings"
	"unicode"

	"pith/daemon/extract/text"
	"pith/daemon/paper"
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
