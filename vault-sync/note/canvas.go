package note

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"pith/daemon/recall/lineage"
	"pith/vault-sync/escape"
)

// The sizes of a canvas, in pixels.
const (
	cardWidth     = 420
	cardHeight    = 130
	tallCard      = 360
	columnGap     = 260
	rowGap        = 50
	cardsInColumn = 12
)

// canvas, canvasNode and canvasEdge follow JSON Canvas 1.0.
type canvas struct {
	Nodes []canvasNode `json:"nodes"`
	Edges []canvasEdge `json:"edges"`
}

type canvasNode struct {
	ID     string `json:"id"`
	Type   string `json:"type"`
	Text   string `json:"text"`
	X      int    `json:"x"`
	Y      int    `json:"y"`
	Width  int    `json:"width"`
	Height int    `json:"height"`
	Color  string `json:"color,omitempty"`
}

type canvasEdge struct {
	ID       string `json:"id"`
	FromNode string `json:"fromNode"`
	FromSide string `json:"fromSide"`
	ToNode   string `json:"toNode"`
	ToSide   string `json:"toSide"`
	ToEnd    string `json:"toEnd,omitempty"`
	Color    string `json:"color,omitempty"`
	Label    string `json:"label"`
}

// The preset colours are red, orange, yellow, green, cyan and purple, from 1.
const libraryColour = "5"

var kindColours = map[lineage.Kind]string{lineage.BuildsOn: "6", lineage.Replaces: "1", lineage.Outperforms: "4", lineage.Uses: "2"}

// Canvas draws a graph with the years from left to right. Each card holds the evidence for the edges that leave it.
func Canvas(graph *lineage.Graph) ([]byte, error) {
	drawing := canvas{Nodes: []canvasNode{}, Edges: []canvasEdge{}}
	nodes, leaving := graph.ByID(), map[string][]lineage.Edge{}
	for _, edge := range graph.Edges {
		leaving[edge.From] = append(leaving[edge.From], edge)
	}
	x := map[string]int{}
	for column, members := range columns(graph.Nodes) {
		top := 0
		for _, node := range members {
			card := cardOf(node, leaving[node.PaperID], nodes)
			card.X, card.Y = column*(cardWidth+columnGap), top
			x[node.PaperID], top = card.X, top+card.Height+rowGap
			drawing.Nodes = append(drawing.Nodes, card)
		}
	}
	// One arrow carries all that one paper does with another.
	drawn := map[string]int{}
	for _, edge := range graph.Edges {
		id := canvasID(edge.From + " " + edge.To)
		if at, seen := drawn[id]; seen {
			drawing.Edges[at].Label += ", " + edge.Kind.Words()
		} else {
			drawn[id], drawing.Edges = len(drawing.Edges), append(drawing.Edges, arrowOf(id, edge, x[edge.To]-x[edge.From]))
		}
	}
	return json.MarshalIndent(drawing, "", "\t")
}

func columns(nodes []lineage.Node) (columns [][]lineage.Node) {
	byYear := map[int][]lineage.Node{}
	for _, node := range nodes {
		byYear[node.Year] = append(byYear[node.Year], node)
	}
	for _, year := range slices.Sorted(maps.Keys(byYear)) {
		columns = slices.AppendSeq(columns, slices.Chunk(byYear[year], cardsInColumn))
	}
	return columns
}

func cardOf(node lineage.Node, edges []lineage.Edge, nodes map[string]lineage.Node) canvasNode {
	card := canvasNode{ID: canvasID(node.PaperID), Type: "text", Width: cardWidth, Height: cardHeight}
	title := plain(node.Title)
	if address := escape.URL(node.URL); address != "" && title != "" {
		title = "[" + title + "](" + address + ")"
	}
	if node.Year > 0 {
		title = words(title, "("+strconv.Itoa(node.Year)+")")
	}
	lines := make([]string, len(edges))
	for i, edge := range edges {
		lines[i], card.Height = evidenceBullet(edge, nodes), tallCard
	}
	if node.InLibrary {
		card.Color = libraryColour
	}
	card.Text = paragraphs("**"+paperLink(node.Paper)+"**\n"+title, strings.Join(lines, "\n"))
	return card
}

func evidenceBullet(edge lineage.Edge, nodes map[string]lineage.Node) string {
	why, links := plain(edge.Detail), []string{}
	for _, source := range edge.Evidence {
		why, links = cmp.Or(why, "“"+plain(source.Quote)+"”"), append(links, sourceLink(nodes[edge.From].Paper, source))
	}
	return words("- *"+edge.Kind.Words()+"*", paperLink(nodes[edge.To].Paper)+around(" (", plain(edge.Method), ")")+":", why, strings.Join(links, " · "))
}

func arrowOf(id string, edge lineage.Edge, rightwards int) canvasEdge {
	arrow := canvasEdge{
		ID: id, FromNode: canvasID(edge.From), FromSide: "left", ToNode: canvasID(edge.To), ToSide: "right",
		Color: kindColours[edge.Kind], Label: edge.Kind.Words(),
	}
	if rightwards >= 0 {
		arrow.FromSide = "right"
	}
	if rightwards > 0 {
		arrow.ToSide = "left"
	}
	if edge.Kind == lineage.Related {
		arrow.ToEnd = "none"
	}
	return arrow
}

func canvasID(name string) string {
	hash := sha256.Sum256([]byte(name))
	return hex.EncodeToString(hash[:8])
}
