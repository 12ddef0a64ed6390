package paper

// Reference is one entry of the bibliography.
type Reference struct {
	// Key is unique within the paper: the first author's family name and the year, as in "Ba2016".
	Key         string   `json:"key"`
	Label       string   `json:"label,omitempty"` // as cited in a numbered list: "12"
	Text        string   `json:"text"`
	Authors     []string `json:"authors,omitempty"`
	Title       string   `json:"title"`
	Year        int      `json:"year,omitempty"`
	Venue       string   `json:"venue,omitempty"`
	DOI         string   `json:"doi,omitempty"`
	ArxivID     string   `json:"arxiv_id,omitempty"`
	SourceBlock string   `json:"source_block"`
}
