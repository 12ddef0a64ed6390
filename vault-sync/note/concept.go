package note

import (
	"cmp"
	_ "embed" // for Base
	"fmt"
	"slices"
	"strings"

	"pith/daemon/recall/compare"
	"pith/vault-sync/escape"
)

// Base is the table of all papers, in the syntax of Obsidian's Bases.
//
//go:embed papers.base
var Base string

// maxConceptPapers keeps the note of something that every paper uses readable.
const maxConceptPapers = 100

// Concept is a method or a dataset that papers share.
type Concept struct {
	// ID is as in compare.Mention.
	ID, Name string
	Mentions []compare.Mention
	// Comparison has its results, and the papers of these and of the mentions.
	compare.Comparison
}

// Render returns the note's text.
func (c *Concept) Render() string {
	kind, _ := compare.ParseConcept(c.ID)
	properties := fmt.Sprintf("---\ntitle: %s\nconcept: %s\npapers: %d\n%s: %s\ntags: [%[2]s]\n---\n",
		escape.YAML(c.Name), kind, len(c.Mentions), idProperty, escape.YAML(c.ID))
	results := around("## Leaderboard\n\n", Comparison(&c.Comparison, "###"), "")
	if kind == compare.MethodConcept {
		results = around("## Results\n\n", table(markdownStyle.Grid(c.OfOneMethod())), "")
	}
	return properties + paragraphs(results, around("## Papers\n", c.papers(), ""), "## My notes") + "\n"
}

// papers lists the one that introduced the concept, then the others, the newest first.
func (c *Concept) papers() string {
	mentions := slices.Clone(c.Mentions)
	papers := map[string]compare.Paper{}
	for _, p := range c.Papers {
		papers[p.PaperID] = p
	}
	precedence := map[compare.Role]int{compare.Introduces: 1}
	slices.SortStableFunc(mentions, func(a, b compare.Mention) int {
		return cmp.Or(precedence[b.Role]-precedence[a.Role], papers[b.PaperID].Year-papers[a.PaperID].Year)
	})
	var lines []string
	for _, mention := range mentions[:min(len(mentions), maxConceptPapers)] {
		p := papers[mention.PaperID]
		text := words(joinFilled([]string{paperLink(p), plain(p.Title)}, ", "), "("+roleWords[mention.Role]+")", sourceLink(p, mention.Source))
		lines = append(lines, bullet(text, referenceID(p.PaperID)))
	}
	if more := len(mentions) - len(lines); more > 0 {
		lines = append(lines, fmt.Sprintf("\n%d older papers are not listed.", more))
	}
	return strings.Join(lines, "\n")
}

var roleWords = map[compare.Role]string{compare.Introduces: "introduces it", compare.Uses: "uses it", compare.Reports: "reports results"}
