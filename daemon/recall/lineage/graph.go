package lineage

import (
	"cmp"
	"slices"

	"pith/daemon/paper"
	"pith/daemon/recall/compare"
)

// Graph is papers and what they do with each other.
type Graph struct {
	Nodes []Node `json:"nodes"`
	Edges []Edge `json:"edges"`
}

// Node is a paper of the library, or a cited work that it lacks. Such a work's PaperID starts with "work:",
// its CiteKey is that of the reference, and it has no PDF.
type Node struct {
	compare.Paper
	InLibrary bool `json:"in_library"`
	// URL is a missing work's page at arXiv or its DOI's, if its reference gives one.
	URL string `json:"url,omitempty"`
}

// Edge leads from the paper that builds on, uses, replaces, outperforms or cites to the one it does that to.
type Edge struct {
	From string `json:"from"`
	To   string `json:"to"`
	Relation
}

// Citation is a link with the paper it starts from, and the one it ends at if the library has that.
type Citation struct {
	Citing, Cited string
	Link
}

// EdgesOf returns the edges of citations, and a node for each missing work that they lead to. A mere
// citation of a missing work is no edge.
func EdgesOf(citations []Citation) (edges []Edge, missing []Node) {
	seen := map[string]bool{}
	for _, citation := range citations {
		to := cmp.Or(citation.Cited, "work:"+citation.Work)
		if to == citation.Citing || citation.Cited == "" && citation.Relations[0].Kind == Cites {
			continue
		}
		if citation.Cited == "" && !seen[to] {
			reference := citation.Reference
			seen[to], missing = true, append(missing, Node{
				Paper: compare.Paper{PaperID: to, CiteKey: reference.Key, Title: reference.Title, Year: reference.Year},
				URL:   paper.Record{ArxivID: reference.ArxivID, DOI: reference.DOI}.URL(),
			})
		}
		for _, relation := range citation.Relations {
			edges = append(edges, Edge{citation.Citing, to, relation})
		}
	}
	slices.SortStableFunc(edges, func(a, b Edge) int { return a.Kind.rank() - b.Kind.rank() })
	return edges, missing
}

// Ends lists the ids at either end of the edges, with repeats.
func Ends(edges []Edge) (ids []string) {
	for _, edge := range edges {
		ids = append(ids, edge.From, edge.To)
	}
	return ids
}

// ByID indexes the nodes.
func (g *Graph) ByID() map[string]Node {
	nodes := make(map[string]Node, len(g.Nodes))
	for _, node := range g.Nodes {
		nodes[node.PaperID] = node
	}
	return nodes
}
