// Package draft reads what a user is writing, in LaTeX, Markdown, Typst or plain text, as sentences with
// their citations, and writes citations back in the same syntax.
package draft

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
)

// Syntax is the markup of a draft. The zero value reads as Plain.
type Syntax string

// The syntaxes.
const (
	Plain    Syntax = "plain" // no comments or code, but the citations of every other syntax
	LaTeX    Syntax = "latex"
	Markdown Syntax = "markdown"
	Wikilink Syntax = "wikilink" // Markdown that cites by linking to notes
	Typst    Syntax = "typst"
)

// Known reports whether s is one of the syntaxes, or the zero value.
func (s Syntax) Known() bool {
	return slices.Contains([]Syntax{"", Plain, LaTeX, Markdown, Wikilink, Typst}, s)
}

// SyntaxOf tells a file's syntax from its name.
func SyntaxOf(fileName string) Syntax {
	switch strings.ToLower(filepath.Ext(fileName)) {
	case ".tex", ".ltx", ".latex", ".rnw":
		return LaTeX
	case ".md", ".markdown", ".qmd", ".rmd", ".mdx":
		return Markdown
	case ".typ":
		return Typst
	}
	return Plain
}

// Span is the bytes [Start, End) of a text.
type Span struct{ Start, End int }

// Sentence is a sentence of a draft. Its Span is in the source.
type Sentence struct {
	Span
	// Text is as it would be printed, on one line, with each citation as its keys in square brackets.
	Text      string
	Citations []Citation
	// Paragraph is the same for the sentences of one paragraph.
	Paragraph int
	// origins holds the source of each byte of Text.
	origins []Span
}

// Citation is a work cited by its key. Its Span is that of the key in the source.
type Citation struct {
	Span
	// Key is a cite key, the name of a note, a number in the draft's own bibliography, or "arxiv:" and an id.
	Key string
	// Mark is the place in the sentence's Text, which works cited together share.
	Mark Span
}

// Source returns where a part of the sentence's Text comes from.
func (s Sentence) Source(part Span) Span {
	return Span{s.origins[part.Start].Start, s.origins[part.End-1].End}
}

// Prose is the sentence's Text with spaces in place of its citations, so that offsets hold for both.
func (s Sentence) Prose() string {
	prose := []byte(s.Text)
	for _, citation := range s.Citations {
		for i := citation.Mark.Start; i < citation.Mark.End; i++ {
			prose[i] = ' '
		}
	}
	return string(prose)
}

// Prose joins the prose of some sentences.
func Prose(sentences []Sentence) string {
	parts := make([]string, len(sentences))
	for i, s := range sentences {
		parts[i] = s.Prose()
	}
	return strings.Join(parts, " ")
}

// Read returns the sentences of a draft in order. Comments, code, headings, tables and display maths are left out.
func Read(source string, syntax Syntax) []Sentence { return MacrosOf(source).Read(source, syntax) }

// Read reads a draft whose macros may have been defined in other files.
func (m Macros) Read(source string, syntax Syntax) []Sentence {
	r := reader{source: source, end: len(source), book: &book{}, macros: m}
	switch syntax {
	case LaTeX:
		r.rules = latexRules()
		r.skipPreamble()
	case Markdown, Wikilink:
		r.rules = markdownRules()
	case Typst:
		r.rules = typstRules()
	default:
		r.rules = plainRules()
	}
	r.read()
	slices.SortStableFunc(r.sentences, func(a, b Sentence) int { return cmp.Compare(a.Start, b.Start) })
	return r.sentences
}

// minWords is how long a sentence must be to say something of its own.
const minWords = 4

// AtCaret returns the sentence that a writer with the caret at that byte is thinking of, and its paragraph:
// the one around the caret, or the one before while the next has barely begun. The paragraph is nil if there is none.
func AtCaret(source string, sentences []Sentence, caret int) (Sentence, []Sentence) {
	at, _ := slices.BinarySearchFunc(sentences, caret, func(s Sentence, caret int) int { return cmp.Compare(s.Start, caret) })
	if at == len(sentences) || sentences[at].Start > caret {
		at--
	}
	if at < 0 || strings.Count(source[min(sentences[at].End, caret):caret], "\n") > 1 {
		return Sentence{}, nil
	}
	current := sentences[at]
	if at > 0 && sentences[at-1].Paragraph == current.Paragraph && len(strings.Fields(current.Prose())) < minWords {
		current = sentences[at-1]
	}
	return current, slices.DeleteFunc(slices.Clone(sentences), func(s Sentence) bool { return s.Paragraph != current.Paragraph })
}
