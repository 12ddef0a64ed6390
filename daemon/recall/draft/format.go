package draft

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"pith/daemon/extract/cue"
	"pith/vault-sync/escape"
)

// Work is what a citation is made of.
type Work struct {
	Key string
	// Families are the authors' family names.
	Families []string
	Title    string
	Year     int
	// Target is what a wikilink to the work holds, or empty if it has no note.
	Target string
}

// Cite returns a citation of a work.
func Cite(syntax Syntax, work Work) string { return citation(syntax, work, 0) }

// Quote returns words of a work followed by their citation, with the page unless that is 0.
func Quote(syntax Syntax, work Work, words string, page int) string {
	cited := citation(syntax, work, page)
	switch syntax {
	case LaTeX:
		return "``" + escape.LaTeX(words) + "''~" + cited
	case Markdown:
		words = strings.ReplaceAll(escape.Markdown(words), "@", `\@`) // Pandoc would take it for a citation.
	case Wikilink:
		words, cited = escape.Markdown(words), "("+cited+pageSuffix(", p. %d", page)+")"
	case Typst:
		words = typstMarkup().ReplaceAllString(escape.Line(words), `\$0`)
	default:
		words = escape.Line(words)
	}
	return "“" + words + "” " + cited
}

var (
	typstMarkup = cue.Pattern("[\\\\#$*_`@<>\\[\\]~/]")
	// bareKey can follow an "@" in both Pandoc and Typst. Keys from a user's own .bib may not.
	bareKey = cue.Pattern(`^\w+(?:[:.-]\w+)*$`)
)

func citation(syntax Syntax, work Work, page int) string {
	key := work.Key
	switch syntax {
	case LaTeX:
		return `\cite` + pageSuffix("[p.~%d]", page) + "{" + key + "}"
	case Markdown:
		if !bareKey().MatchString(key) {
			key = "{" + key + "}"
		}
		return "[@" + key + pageSuffix(", p. %d", page) + "]"
	case Typst:
		if !bareKey().MatchString(key) {
			return "#cite(label(" + strconv.Quote(key) + ")" + pageSuffix(", supplement: [p. %d]", page) + ")"
		}
		return "@" + key + pageSuffix("[p. %d]", page)
	case Wikilink:
		return wikilink(work)
	}
	year := "n.d."
	if work.Year != 0 {
		year = strconv.Itoa(work.Year)
	}
	return "(" + escape.Line(byline(work)) + ", " + year + pageSuffix(", p. %d", page) + ")"
}

func pageSuffix(format string, page int) string {
	if page <= 0 {
		return ""
	}
	return fmt.Sprintf(format, page)
}

func wikilink(work Work) string {
	name := escape.FileName(work.Key)
	if target := cmp.Or(work.Target, name); target != name {
		return "[[" + target + "|" + name + "]]"
	}
	return "[[" + name + "]]"
}

func byline(work Work) string {
	switch len(work.Families) {
	case 0:
		return "“" + cmp.Or(work.Title, work.Key) + "”"
	case 1:
		return work.Families[0]
	case 2:
		return work.Families[0] + " and " + work.Families[1]
	}
	return work.Families[0] + " et al."
}
