package note

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"pith/daemon/paper"
	"pith/vault-sync/escape"
)

// quoted finds a fact's sentence in its block, which knows where its maths and footnote marks are.
func (w *writer) quoted(fact *paper.Fact) paper.Rich {
	if block := w.Paper.Block(fact.SourceBlock); block != nil {
		if at := strings.Index(block.Text, fact.Quote); at >= 0 {
			return block.Slice(at, at+len(fact.Quote))
		}
	}
	return paper.Rich{Text: fact.Quote}
}

// part renders a piece of a fact, such as its name or value, with the maths it has in the quote.
func (w *writer) part(fact *paper.Fact, text string) string {
	quote := w.quoted(fact)
	if at := strings.Index(quote.Text, text); at >= 0 {
		return inline(quote.Slice(at, at+len(text)))
	}
	return plain(text)
}

// inline renders rich text on one line: maths as LaTeX, and footnote marks left out, since beside a
// number they would read as an exponent.
func inline(rich paper.Rich) string {
	var out strings.Builder
	done := 0
	for _, mark := range slices.SortedStableFunc(slices.Values(rich.Marks), func(a, b paper.Mark) int { return a.Start - b.Start }) {
		markup, replace := markupOf(mark, rich.Text[mark.End:])
		if !replace || mark.Start < done {
			continue
		}
		out.WriteString(spaced(rich.Text[done:mark.Start]))
		if markup != "" && strings.HasSuffix(out.String(), "$") {
			out.WriteByte(' ') // two dollars would open display maths
		}
		out.WriteString(markup)
		done = mark.End
	}
	out.WriteString(spaced(rich.Text[done:]))
	return escape.Line(out.String())
}

func markupOf(mark paper.Mark, rest string) (markup string, replace bool) {
	next, _ := utf8.DecodeRuneInString(rest)
	switch {
	case mark.Kind == paper.NoteMark:
		return "", !unicode.IsLetter(next) && !unicode.IsDigit(next)
	case mark.Kind == paper.Math && !unicode.IsDigit(next):
		markup = escape.Math(mark.Value)
		return markup, markup != ""
	}
	return "", false
}

// spaced is plain with the spaces at both ends kept.
func spaced(text string) string {
	if strings.TrimSpace(text) == "" {
		return text
	}
	start := len(text) - len(strings.TrimLeftFunc(text, unicode.IsSpace))
	return text[:start] + plain(text) + text[len(strings.TrimRightFunc(text, unicode.IsSpace)):]
}

var script = regexp.MustCompile(`([_^])\{([^{}]+)\}`)

// plain renders text with no marks, in which scripts are spelled x_{model} and x^{th}.
func plain(text string) string {
	at := script.FindStringSubmatchIndex(text)
	if at == nil {
		return escape.Markdown(text)
	}
	tag := map[byte]string{'_': "sub>", '^': "sup>"}[text[at[2]]]
	return escape.Line(spaced(text[:at[0]]) + "<" + tag + escape.Markdown(text[at[4]:at[5]]) + "</" + tag + spaced(text[at[1]:]))
}

// emphasised is inline with the first whole-word occurrence of a name in bold.
func emphasised(rich paper.Rich, name string) string {
	start := strings.Index(rich.Text, name)
	end := start + len(name)
	if name == "" || start < 0 || len(name) > len(rich.Text)/2 || !boldable(rich, start, end) {
		return inline(rich)
	}
	gap := func(at int) string {
		if at >= 0 && at < len(rich.Text) && rich.Text[at] == ' ' {
			return " "
		}
		return ""
	}
	return inline(rich.Slice(0, start)) + gap(start-1) + "**" + inline(rich.Slice(start, end)) + "**" + gap(end) + inline(rich.Slice(end, len(rich.Text)))
}

// boldable reports whether Markdown would close the bold there, and no maths would be cut.
func boldable(rich paper.Rich, start, end int) bool {
	for _, mark := range rich.Marks {
		if mark.Kind == paper.Math && mark.Start < end && start < mark.End {
			return false
		}
	}
	name := rich.Text[start:end]
	return name == strings.TrimSpace(name) && !strings.ContainsAny(name, "{}") &&
		(start == 0 || strings.ContainsRune(" (", rune(rich.Text[start-1]))) &&
		(end == len(rich.Text) || strings.ContainsRune(" ,.;:)", rune(rich.Text[end])))
}
