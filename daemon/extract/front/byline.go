package front

import (
	"math"
	"slices"
	"strings"

	"pith/daemon/paper"
)

// byline gathers authors and affiliations, line by line.
type byline struct {
	authors      []string
	affiliations []string
	first        line // the first that names an author
}

func readByline(page titlePage) (authors, affiliations []string) {
	b := byline{authors: []string{}}
	for _, block := range page.all {
		if block.Type == paper.FrontBlock || block.Type == paper.FootnoteBlock {
			b.read(linesOf(block), block.Type == paper.FrontBlock && page.isUnderTitle(block))
		}
	}
	return b.authors, b.affiliations
}

// isUnderTitle leaves out banners above the title, and the editors and reviewers beside the abstract.
func (t titlePage) isUnderTitle(block *paper.Block) bool {
	const shortestParagraph = 200
	if block.Page != t.title.Page || block.Box.Y1 <= t.title.Box.Y1 {
		return false
	}
	return !slices.ContainsFunc(t.all, func(other *paper.Block) bool {
		prose := (other.Type == paper.AbstractBlock || other.Type == paper.TextBlock) && len(other.Text) > shortestParagraph
		return prose && other.Page == block.Page && t.title.Box.Y1 < other.Box.Y0 && other.Box.Y0 < block.Box.Y0
	})
}

// read takes a block as runs of names, each followed by addresses until an e-mail address ends them.
func (b *byline) read(lines []line, mayName bool) {
	var run []line
	var address string
	expectNames := mayName
	for _, current := range lines {
		if expectNames && b.isLikeFirst(current) && isNameLine(current.text, len(run) > 0) {
			run = append(run, current)
			continue
		}
		b.addAuthors(run)
		run = nil
		expectNames = mayName && strings.Contains(current.text, "@")
		address += " " + current.text
		if expectNames {
			b.addAffiliations(address)
			address = ""
		}
	}
	b.addAuthors(run)
	b.addAffiliations(address)
}

// isLikeFirst holds later authors to the size of the first, since a town's name can look like a person's.
func (b *byline) isLikeFirst(other line) bool {
	const tolerance = 0.3
	return len(b.authors) == 0 || math.Abs(other.Box.Height()-b.first.Box.Height()) <= tolerance*b.first.Box.Height()
}

func (b *byline) addAuthors(run []line) {
	if last := len(run) - 1; last > 0 {
		if pieces := piecesOf(run[last].text); len(pieces) == 2 && len(pieces[1]) == 1 {
			run = run[:last] // "Port Ansel, Portugal" looked like a name and the start of another.
		}
	}
	for _, name := range namesOf(run) {
		if len(b.authors) == 0 {
			b.first = run[0]
		}
		if !slices.Contains(b.authors, name) {
			b.authors = append(b.authors, name)
		}
	}
}

func (b *byline) addAffiliations(text string) {
	for _, affiliation := range affiliationsIn(text) {
		if !slices.Contains(b.affiliations, affiliation) {
			b.affiliations = append(b.affiliations, affiliation)
		}
	}
}
