// Package note renders a paper as an Obsidian note. Rendering is a pure function of its input.
package note

import (
	"strings"

	"pith/daemon/paper"
	"pith/daemon/recall/compare"
)

// Input is what a note is rendered from.
type Input struct {
	Paper   *paper.Paper
	CiteKey string
	// Tags are the user's own.
	Tags []string
	// PDF is the name of the paper's file in the vault.
	PDF string
	// Crops maps the id of each block of the function Crops to the name of its image in the vault.
	Crops map[string]string
	// Cited maps a reference's key to the name of that paper's note.
	Cited   map[string]string
	Changes compare.Changes
}

// Render returns the note's text.
func (t *Template) Render(input Input) string {
	w := &writer{Input: input, digest: newDigest(input.Paper)}
	return t.properties(w) + strings.TrimSpace(t.body(w)) + "\n"
}

// writer renders the parts of one note.
type writer struct {
	Input
	digest *digest
}

// sections are the placeholders that stand alone on a line and give blocks of Markdown.
var sections = map[string]func(*writer) string{
	"summary":      (*writer).summary,
	"warnings":     (*writer).warnings,
	"changes":      (*writer).changes,
	"findings":     func(w *writer) string { return w.bullets(w.digest.findings, "#performance") },
	"method":       func(w *writer) string { return w.bullets(w.digest.method, "#algorithm") },
	"results":      (*writer).results,
	"reproduction": (*writer).reproduction,
	"figures":      (*writer).figures,
	"limitations":  func(w *writer) string { return w.bullets(w.digest.limitations, "") },
	"terms":        func(w *writer) string { return w.bullets(w.digest.terms, "") },
	"builds_on":    (*writer).buildsOn,
	"abstract":     (*writer).abstract,
	"bibtex":       (*writer).bibtex,
}

// paragraphs joins the blocks that are not empty.
func paragraphs(blocks ...string) string {
	return joinFilled(blocks, "\n\n")
}

// words joins the parts that are not empty.
func words(parts ...string) string {
	return joinFilled(parts, " ")
}

func joinFilled(parts []string, separator string) string {
	var filled []string
	for _, part := range parts {
		if part != "" {
			filled = append(filled, part)
		}
	}
	return strings.Join(filled, separator)
}

// around is empty if its text is.
func around(opening, text, closing string) string {
	if text == "" {
		return ""
	}
	return opening + text + closing
}

// callout is empty if its content is. A title such as "[!quote]- Abstract" starts folded.
func callout(title, content string) string {
	if content == "" {
		return ""
	}
	return strings.ReplaceAll("> "+strings.ReplaceAll(title+"\n"+content, "\n", "\n> "), "> \n", ">\n")
}
