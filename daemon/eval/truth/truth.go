// Package truth describes what a test paper really holds: the contents of its .truth.json.
package truth

import "pith/daemon/paper"

// Suffix replaces ".pdf" in the name of a paper's truth file.
const Suffix = ".truth.json"

// Paper is the truth about one PDF. A part that is left out is unknown, and is not scored.
type Paper struct {
	Title string `json:"title"`
	// Authors are family names.
	Authors  []string `json:"authors,omitempty"`
	DOI      string   `json:"doi,omitempty"`
	Field    string   `json:"field,omitempty"`
	Abstract string   `json:"abstract,omitempty"`
	// Headings are the numbered ones; OtherHeadings, such as run-in ones, may be found or not.
	Headings      []Heading `json:"headings,omitempty"`
	OtherHeadings []string  `json:"other_headings,omitempty"`
	// Paragraphs include list items; a display formula ends a paragraph.
	Paragraphs []string `json:"paragraphs,omitempty"`
	// Captions start with their label.
	Captions []string `json:"captions,omitempty"`
	Tables   []Table  `json:"tables,omitempty"`
	// Formulas are the rows of the display formulas, in LaTeX.
	Formulas   []string    `json:"formulas,omitempty"`
	References []Reference `json:"references,omitempty"`
	// Citations hold an index into References for each work cited, each time that it is cited.
	Citations []int `json:"citations,omitempty"`
	// CrossRefs hold the type and label of each block that the text names: "table II".
	CrossRefs []string `json:"cross_refs,omitempty"`
	// Blocks are the title, the abstract and the body, footnotes included, in the order of the source.
	Blocks []Block `json:"blocks,omitempty"`
	Facts  []Fact  `json:"facts,omitempty"`
}

// Heading is a section title without its number.
type Heading struct {
	Text  string `json:"text"`
	Level int    `json:"level"`
}

// Table holds a spanning cell in every place that it covers.
type Table struct {
	Label   string     `json:"label"`
	Caption string     `json:"caption"`
	Rows    [][]string `json:"rows"`
}

// Reference is an entry of the bibliography. Title is empty where the style prints none.
type Reference struct {
	Title       string `json:"title"`
	Year        string `json:"year"`
	FirstAuthor string `json:"first_author"`
}

// Block is a typed stretch of text; for a figure, table or algorithm it is the caption.
type Block struct {
	Type paper.BlockType `json:"type"`
	Text string          `json:"text"`
}

// Fact is something that a reader would want from the paper.
type Fact struct {
	Type paper.FactType `json:"type"`
	// Name holds alternatives, of which a fact's name must contain one. Without any, every name will do.
	Name  []string `json:"name,omitempty"`
	Value string   `json:"value,omitempty"`
	// Quote is a phrase that the fact's quote must contain.
	Quote string `json:"quote,omitempty"`
	// Baseline is set for a result that is not the paper's own.
	Baseline bool `json:"baseline,omitempty"`
}
