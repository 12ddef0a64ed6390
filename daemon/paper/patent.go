package paper

// Patent is what only a patent has. Its title, inventors and abstract are the paper's.
type Patent struct {
	// Number is as printed: "US 1,234,567 B2".
	Number string  `json:"number"`
	Claims []Claim `json:"claims"`
}

// Claim is one claim of a patent.
type Claim struct {
	Number int    `json:"number"`
	Text   string `json:"text"`
	// DependsOn holds the earlier claims that it refers to. It is empty for an independent claim.
	DependsOn []int `json:"depends_on,omitempty"`
	// Place is its first line.
	Place
}
