// Package bibtex writes a paper's BibTeX entry and reads the user's own bibliography.
package bibtex

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"pith/daemon/paper"
	"pith/vault-sync/escape"
)

var conference = regexp.MustCompile(`(?i)\b(proceedings|proc\.|conference|workshop|symposium|meeting)`)

// Journals such as the Proceedings of the National Academy of Sciences are not conferences.
var society = regexp.MustCompile(`(?i)\b(academy|acad\.|royal society|r\. soc|of the IEEE$)`)

// Format returns the paper's entry, ending in a newline, for BibTeX and biblatex alike.
func Format(p paper.Record, key string) string {
	kind, venueField := "article", "journal"
	switch {
	case p.Venue == "":
		kind = "misc"
	case conference.MatchString(p.Venue) && !society.MatchString(p.Venue):
		kind, venueField = "inproceedings", "booktitle"
	}
	var out strings.Builder
	fmt.Fprintf(&out, "@%s{%s,\n", kind, Key(key))
	field := func(name, value string) {
		if value != "" {
			fmt.Fprintf(&out, "  %s = {%s},\n", name, value)
		}
	}
	field("title", title(p.Title))
	field("author", authors(p.Authors))
	field(venueField, escape.LaTeX(p.Venue))
	if p.Year > 0 {
		field("year", strconv.Itoa(p.Year))
	}
	field("doi", verbatim(p.DOI))
	if p.ArxivID != "" {
		field("eprint", verbatim(p.ArxivID))
		field("archiveprefix", "arXiv")
		if len(p.Categories) > 0 {
			field("primaryclass", verbatim(p.Categories[0]))
		}
	}
	field("url", escape.URL(p.URL()))
	return out.String() + "}\n"
}

// Key drops from a cite key the characters that would end or break an entry.
func Key(key string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || !unicode.IsPrint(r) || strings.ContainsRune("\"#%(),=\\{}~<>`@", r) {
			return -1
		}
		return r
	}, key)
}

// verbatim is for identifiers, which styles read without interpreting LaTeX.
func verbatim(id string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || !unicode.IsPrint(r) || strings.ContainsRune("%\\{}`", r) {
			return -1
		}
		return r
	}, id)
}

// title braces words such as BERT and ImageNet, which a style would otherwise put in lower case.
func title(text string) string {
	words := strings.Fields(escape.Line(text))
	for i, word := range words {
		words[i] = escape.LaTeX(word)
		for part := range strings.SplitSeq(word, "-") {
			if strings.LastIndexFunc(part, unicode.IsUpper) > strings.IndexFunc(part, inWord) {
				words[i] = "{" + escape.LaTeX(word) + "}"
			}
		}
	}
	return strings.Join(words, " ")
}

func inWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

var (
	nameSuffix = regexp.MustCompile(`^(.+) ([^ ,]+),? (Jr\.?|Sr\.?|II|III|IV)$`)
	groupName  = regexp.MustCompile(`(?i),|\b(and|others|collaboration|consortium|group|team|committee|investigators)\b`)
)

// authors leaves "Given Family" for BibTeX to split, and braces a group's name to keep it whole.
func authors(names []string) string {
	var list []string
	for _, name := range names {
		name = escape.Line(name)
		parts := nameSuffix.FindStringSubmatch(name)
		switch {
		case name == "":
		case parts != nil && !groupName.MatchString(parts[1]+" "+parts[2]):
			list = append(list, escape.LaTeX(parts[2]+", "+parts[3]+", "+parts[1]))
		case groupName.MatchString(name):
			list = append(list, "{"+escape.LaTeX(name)+"}")
		default:
			list = append(list, escape.LaTeX(name))
		}
	}
	return strings.Join(list, " and ")
}
