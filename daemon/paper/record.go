package paper

import (
	"cmp"
	"strings"
)

// Record is a paper's bibliographic data as a site states it. It outranks what was read from the PDF.
type Record struct {
	Title      string   `json:"title,omitempty"`
	Authors    []string `json:"authors,omitempty"`
	Abstract   string   `json:"abstract,omitempty"`
	Year       int      `json:"year,omitempty"`
	Venue      string   `json:"venue,omitempty"`
	DOI        string   `json:"doi,omitempty"`
	ArxivID    string   `json:"arxiv_id,omitempty"`
	Categories []string `json:"categories,omitempty"`
}

// Or fills the gaps of r from other.
func (r Record) Or(other Record) Record {
	r.Title, r.Abstract = cmp.Or(r.Title, other.Title), cmp.Or(r.Abstract, other.Abstract)
	r.Year, r.Venue = cmp.Or(r.Year, other.Year), cmp.Or(r.Venue, other.Venue)
	r.DOI, r.ArxivID = cmp.Or(r.DOI, other.DOI), cmp.Or(r.ArxivID, other.ArxivID)
	if len(r.Authors) == 0 {
		r.Authors = other.Authors
	}
	if len(r.Categories) == 0 {
		r.Categories = other.Categories
	}
	return r
}

// URL is the paper's page at arXiv, else its DOI's, else empty.
func (r Record) URL() string {
	switch {
	case r.ArxivID != "":
		return "https://arxiv.org/abs/" + r.ArxivID
	case r.DOI != "":
		return "https://doi.org/" + strings.NewReplacer("%", "%25", "#", "%23", "?", "%3F").Replace(r.DOI)
	default:
		return ""
	}
}

// Record returns the paper's bibliographic data.
func (p *Paper) Record() Record {
	return Record{p.Title, p.Authors, p.Abstract, p.Year, p.Venue, p.DOI, p.ArxivID, p.Categories}
}

// SetRecord replaces the paper's bibliographic data, and its id with it.
func (p *Paper) SetRecord(r Record) {
	p.Title, p.Abstract, p.Year, p.Venue = r.Title, r.Abstract, r.Year, r.Venue
	p.Authors = append([]string{}, r.Authors...)
	p.DOI, p.ArxivID, p.Categories = r.DOI, r.ArxivID, r.Categories
	p.ID = Identity(p.ArxivID, p.DOI, p.Metadata.SHA256)
}
