// Package lineage finds what a paper does with the works it cites, and joins papers into a graph.
// It knows nothing of storage. docs/comparing.md gives the rules.
package lineage

import (
	"cmp"
	"slices"
	"strings"

	"pith/daemon/paper"
	"pith/daemon/recall/compare"
)

// Kind is what one paper does with another.
type Kind string

// The kinds. Cites is for a citation that says no more, and Related for papers that only have things in common.
const (
	BuildsOn    Kind = "builds_on"
	Replaces    Kind = "replaces"
	Outperforms Kind = "outperforms"
	Uses        Kind = "uses"
	Cites       Kind = "cites"
	Related     Kind = "related"
)

var kinds = []Kind{BuildsOn, Replaces, Outperforms, Uses, Cites, Related}

// Words is the kind as it is read.
func (k Kind) Words() string { return strings.ReplaceAll(string(k), "_", " ") }

func (k Kind) rank() int { return slices.Index(kinds, k) }

// Relation is one thing that a paper does with a work.
type Relation struct {
	Kind Kind `json:"kind"`
	// Method is the work's method or data that it is about, where the paper names it.
	Method string `json:"method,omitempty"`
	// Detail gives the numbers of Outperforms, and what Related papers share.
	Detail   string           `json:"detail,omitempty"`
	Evidence []compare.Source `json:"evidence"`
}

// Link is a work that a paper cites, with at least one relation.
type Link struct {
	// Work is the same in all papers that cite it.
	Work      string
	Reference paper.Reference
	Relations []Relation
}

// LinksOf returns a link for each work of the bibliography that can be told from others.
func LinksOf(p *paper.Paper, results []compare.Result) []Link {
	relations, named := fromProse(p)
	for key, relation := range fromTables(results, named) {
		relations[key] = append(relations[key], relation)
	}
	var links []Link
	for _, reference := range p.References {
		work := workOf(reference)
		if work == "" || slices.ContainsFunc(links, func(link Link) bool { return link.Work == work }) {
			continue
		}
		found := strongest(relations[reference.Key])
		if block := p.Block(reference.SourceBlock); len(found) == 0 && block != nil {
			found = []Relation{{Kind: Cites, Evidence: []compare.Source{compare.SourceAt(p, block.Place, reference.Text)}}}
		}
		if len(found) > 0 {
			reference.Text, reference.Authors = "", nil
			links = append(links, Link{work, reference, found})
		}
	}
	return links
}

// workOf prefers the title, since one paper cites a work's preprint and another its journal version.
func workOf(reference paper.Reference) string {
	const distinctTitle = 4 // words
	switch words := paper.Words(reference.Title); {
	case len(words) >= distinctTitle:
		return strings.Join(words, "")
	case reference.ArxivID != "" || reference.DOI != "":
		return paper.Identity(reference.ArxivID, reference.DOI, "")
	case len(words) > 0:
		return strings.Join(words, "") + "/" + strings.ToLower(strings.TrimRight(reference.Key, "abcdefgh"))
	}
	return ""
}

// strongest keeps one relation of each kind, one that names its method if there is any, and Cites only alone.
func strongest(relations []Relation) []Relation {
	slices.SortStableFunc(relations, func(a, b Relation) int {
		return cmp.Or(a.Kind.rank()-b.Kind.rank(), min(len(b.Method), 1)-min(len(a.Method), 1))
	})
	relations = slices.CompactFunc(relations, func(a, b Relation) bool { return a.Kind == b.Kind })
	if last := len(relations) - 1; last > 0 && relations[last].Kind == Cites {
		return relations[:last]
	}
	return relations
}
