package draft

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"pith/daemon/extract/sentence"
	"pith/daemon/paper"
)

// reach is how far a piece of inline markup may extend. It keeps brackets that never close from costing
// a pass over the whole draft each.
const reach = 2000

// rule handles one piece of markup.
type rule struct {
	// first lists the bytes that the markup can start with.
	first   string
	pattern *regexp.Regexp
	// when, if set, must hold of the source before the markup.
	when func(before string) bool
	// act is called with the reader past the match. Without it the match is dropped.
	act action
}

// action gets the span of a match and of each of its groups.
type action func(r *reader, match []Span)

func on(first, pattern string, act action) rule {
	return rule{first: first, pattern: regexp.MustCompile(`^(?:` + pattern + `)`), act: act}
}

func (r rule) only(when func(before string) bool) rule {
	r.when = when
	return r
}

func atLineStart(before string) bool {
	before = strings.TrimRight(before[max(0, len(before)-reach):], " \t>\uFEFF")
	return before == "" || strings.HasSuffix(before, "\n") || strings.HasSuffix(before, "\r")
}

func atWordStart(before string) bool {
	last, _ := utf8.DecodeLastRuneInString(before)
	return !unicode.IsDigit(last) && (!unicode.IsLetter(last) || unicode.Is(unicode.Han, last))
}

// book collects the paragraphs of a draft and of its footnotes.
type book struct {
	sentences  []Sentence
	paragraphs int
}

// reader turns the source up to end into prose, one paragraph at a time.
type reader struct {
	*book
	source  string
	at, end int
	rules   []rule
	macros  Macros

	text      []byte
	origins   []Span
	citations []Citation
}

func (r *reader) read() {
	for r.at < r.end {
		if !r.applyRule() {
			_, size := utf8.DecodeRuneInString(r.rest())
			r.at += size
			r.keep(Span{r.at - size, r.at})
		}
	}
	r.endParagraph()
}

func (r *reader) applyRule() bool {
	for _, rule := range r.rules {
		if strings.IndexByte(rule.first, r.source[r.at]) < 0 || rule.when != nil && !rule.when(r.source[:r.at]) {
			continue
		}
		found := rule.pattern.FindStringSubmatchIndex(r.source[r.at:min(r.end, r.at+reach)])
		if found == nil {
			continue
		}
		match := make([]Span, len(found)/2)
		for i := range match {
			match[i] = Span{r.at + max(found[2*i], 0), r.at + max(found[2*i+1], 0)}
		}
		r.at = match[0].End
		if rule.act != nil {
			rule.act(r, match)
		}
		return true
	}
	return false
}

func (r *reader) rest() string { return r.source[r.at:r.end] }

func (r *reader) slice(span Span) string { return r.source[span.Start:span.End] }

// keep copies a part of the source to the prose.
func (r *reader) keep(span Span) {
	for at := span.Start; at < span.End; {
		char, size := utf8.DecodeRuneInString(r.source[at:span.End])
		r.put(char, Span{at, at + size})
		at += size
	}
}

// write adds text that stands for a part of the source.
func (r *reader) write(text string, origin Span) {
	for _, char := range text {
		r.put(char, origin)
	}
}

func (r *reader) put(char rune, origin Span) {
	if unicode.Is(unicode.Cf, char) {
		return
	}
	if unicode.IsSpace(char) || unicode.IsControl(char) {
		if len(r.text) == 0 || r.text[len(r.text)-1] == ' ' {
			return
		}
		char = ' '
	}
	r.text = utf8.AppendRune(r.text, char)
	for len(r.origins) < len(r.text) {
		r.origins = append(r.origins, origin)
	}
}

// cite adds one mark for works cited together.
func (r *reader) cite(whole Span, works ...Citation) {
	if len(works) == 0 {
		return
	}
	keys := make([]string, len(works))
	for i, work := range works {
		keys[i] = work.Key
	}
	start := len(r.text)
	r.write("["+strings.Join(keys, ", ")+"]", whole)
	for _, work := range works {
		work.Mark = Span{start, len(r.text)}
		r.citations = append(r.citations, work)
	}
}

// skipPast moves past the next closing text, or to the end if it never comes.
func (r *reader) skipPast(closing string) {
	_, after, _ := strings.Cut(r.rest(), closing)
	r.at = r.end - len(after)
}

// group moves past a bracketed group that opens here with one of those brackets, and returns its contents.
func (r *reader) group(brackets string) (Span, bool) {
	rest := r.source[r.at:min(r.end, r.at+reach)]
	if rest == "" || strings.IndexByte(brackets, rest[0]) < 0 {
		return Span{}, false
	}
	closing := "}])"[strings.IndexByte("{[(", rest[0])]
	for i, depth := 0, 0; i < len(rest); i++ {
		switch rest[i] {
		case '\\':
			i++
		case rest[0]:
			depth++
		case closing:
			if depth--; depth == 0 {
				r.at += i + 1
				return Span{r.at - i, r.at - 1}, true
			}
		}
	}
	return Span{}, false
}

// skipGroups moves past up to limit groups in a row.
func (r *reader) skipGroups(brackets string, limit int) {
	for range limit {
		if _, found := r.group(brackets); !found {
			return
		}
	}
}

// aside reads the group that opens here as a paragraph of its own, so that the sentence around it stays whole.
func (r *reader) aside(brackets string) {
	if contents, found := r.group(brackets); found {
		inner := reader{book: r.book, source: r.source, at: contents.Start, end: contents.End, rules: r.rules, macros: r.macros}
		inner.read()
	}
}

func (r *reader) endParagraph() {
	if len(r.text) == 0 {
		return
	}
	block := paper.Block{Type: paper.TextBlock, Rich: paper.Rich{Text: string(r.text)}}
	var spans []Span
	for _, s := range sentence.Split(&block) {
		spans = append(spans, Span{s.Start, s.Start + len(s.Text)})
	}
	for len(spans) > 0 {
		span := spans[0]
		spans = spans[1:]
		count := 0
		for ; count < len(r.citations); count++ {
			mark := r.citations[count].Mark
			// A full stop inside a key ends nothing, and a citation left alone after one belongs before it.
			for len(spans) > 0 && (mark.Start < span.End && mark.End > span.End || isAlone(mark, spans[0])) {
				span.End, spans = spans[0].End, spans[1:]
			}
			if mark.End > span.End {
				break
			}
		}
		r.addSentence(block.Text, span, r.citations[:count:count])
		r.citations = r.citations[count:]
	}
	r.paragraphs++
	r.text, r.origins, r.citations = r.text[:0], nil, nil
}

func isAlone(mark, sentence Span) bool {
	return mark.Start == sentence.Start && mark.End+len(".") >= sentence.End
}

func (r *reader) addSentence(paragraph string, span Span, citations []Citation) {
	for i, citation := range citations {
		citations[i].Mark = Span{citation.Mark.Start - span.Start, citation.Mark.End - span.Start}
	}
	s := Sentence{Text: paragraph[span.Start:span.End], Citations: citations, Paragraph: r.paragraphs, origins: r.origins[span.Start:span.End]}
	s.Span = s.Source(Span{0, len(s.Text)})
	r.sentences = append(r.sentences, s)
}
