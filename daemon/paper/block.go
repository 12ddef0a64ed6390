package paper

// BlockType is the role of a block.
type BlockType string

// The block types.
const (
	TitleBlock     BlockType = "title"
	FrontBlock     BlockType = "front" // authors, affiliations, dates, keywords, banners
	AbstractBlock  BlockType = "abstract"
	HeadingBlock   BlockType = "heading"
	TextBlock      BlockType = "text"
	ListItemBlock  BlockType = "list_item"
	FormulaBlock   BlockType = "formula"
	TableBlock     BlockType = "table"
	FigureBlock    BlockType = "figure"
	AlgorithmBlock BlockType = "algorithm"
	CodeBlock      BlockType = "code"
	FootnoteBlock  BlockType = "footnote"
	ReferenceBlock BlockType = "reference"
)

// Block is one unit of reading: a whole paragraph, a heading, a table with its caption.
type Block struct {
	ID   string    `json:"id"`
	Type BlockType `json:"type"`
	// Place is where the block starts. For a figure, table or algorithm it leaves out the caption.
	Place
	// Rich is the block's text; for a figure, table or algorithm it is the caption.
	Rich
	// Lines maps the text back to the pages.
	Lines []Line `json:"lines,omitempty"`
	// Label is the printed number: "3.1" for a heading, "2" or "II" for a float, "4a" for a formula,
	// the bullet of a list item, the mark of a footnote. Only a caption repeats it in its text.
	Label string `json:"label,omitempty"`
	// Level is a heading's depth, from 1.
	Level int `json:"level,omitempty"`
	// Section is the id of the nearest heading before the block.
	Section string `json:"section,omitempty"`
	Table   *Table `json:"table,omitempty"`
	// Charts are what a figure's vector drawing shows, one for each panel that could be read.
	Charts []Chart `json:"charts,omitempty"`
	// PictureText is the words that OCR finds in a figure that is a picture, if that was asked for.
	PictureText []string `json:"picture_text,omitempty"`
	// LaTeX is a display formula. It is empty when the formula failed validation: show a crop.
	LaTeX string `json:"latex,omitempty"`
	// Steps are the lines of an algorithm, indented with spaces.
	Steps      []Rich  `json:"steps,omitempty"`
	Confidence float64 `json:"confidence"`
}

// Line is a printed line and the bytes [Start, End) of the block's text that it holds.
type Line struct {
	Start int `json:"start"`
	End   int `json:"end"`
	Place
	// OCRConfidence is set where OCR read the line: the mean over its words, or its least sure number.
	OCRConfidence float64 `json:"ocr_confidence,omitempty"`
}

// Locate returns where the bytes [start, end) of the text are printed: their lines on the first page
// that holds any, narrowed to the span when it sits on one line.
func (b *Block) Locate(start, end int) Place {
	var place Place
	for _, line := range b.Lines {
		if line.End <= start || line.Start >= end {
			continue
		}
		if place.Page != 0 && (line.Page != place.Page || line.Box.Y1 < place.Box.Y0) {
			break
		}
		box := line.Box
		if line.Start <= start && end <= line.End && box.Width() > box.Height() {
			perByte := box.Width() / float64(line.End-line.Start)
			box.X0, box.X1 = box.X0+perByte*float64(start-line.Start), box.X0+perByte*float64(end-line.Start)
		}
		place = Place{line.Page, place.Box.Union(box)}
	}
	if place.Page == 0 {
		return b.Place
	}
	return place
}
