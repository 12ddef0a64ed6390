package source

import (
	"bytes"
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/charset"

	"pith/daemon/paper"
)

// Tag is one <meta> element of a paper's page.
type Tag struct {
	Name    string `json:"name"`
	Content string `json:"content"`
}

// Page is what the tags of a page say.
type Page struct {
	paper.Record
	// Version is the arXiv version that the page shows, if it says.
	Version int    `json:"version,omitempty"`
	PDFURL  string `json:"pdf_url,omitempty"`
}

// maxTagBytes is far above any abstract, and keeps a page from filling a note.
const maxTagBytes = 64 << 10

var yearInDate = regexp.MustCompile(`\b(1[6-9]|20)\d\d`)

// ReadTags reads Highwire's citation tags, and Dublin Core's where those are missing.
func ReadTags(tags []Tag) Page {
	values := tagValues{}
	for _, tag := range tags {
		if content := collapse(tag.Content); content != "" && len(content) <= maxTagBytes {
			name := strings.ToLower(tag.Name)
			values[name] = append(values[name], content)
		}
	}
	page := Page{PDFURL: values.first("citation_pdf_url")}
	page.Authors = values.authors()
	page.Title = values.first("citation_title")
	page.Abstract = values.first("citation_abstract")
	page.Venue = values.first("citation_journal_title", "citation_conference_title", "citation_inbook_title")
	page.Categories = slices.Collect(strings.FieldsSeq(values.first("pith_categories")))
	page.Year = year(values.first("citation_publication_date", "citation_date", "citation_year", "citation_cover_date", "citation_online_date"))
	page.readIdentifiers(values)
	// Any web page may have Dublin Core tags: they describe a paper only beside a paper's id.
	if page.Title == "" && page.DOI != "" {
		page.Title, page.Year = values.first("dc.title"), year(values.first("dc.date", "dc.issued"))
		page.Authors = givenFirst(values["dc.creator"])
	}
	return page
}

func (p *Page) readIdentifiers(values tagValues) {
	for _, text := range slices.Concat(values["citation_arxiv_id"], values["citation_doi"], values["dc.identifier"]) {
		ref, _ := Parse(text) // A tag that holds no id is no reason to refuse the paper.
		p.ArxivID, p.DOI = cmp.Or(p.ArxivID, ref.ArxivID), cmp.Or(p.DOI, ref.DOI)
	}
	if shown, _ := Parse(values.first("og:url")); shown.ArxivID == p.ArxivID {
		p.Version = shown.Version
	}
}

type tagValues map[string][]string

func (v tagValues) first(names ...string) string {
	for _, name := range names {
		if len(v[name]) > 0 {
			return v[name][0]
		}
	}
	return ""
}

func (v tagValues) authors() []string {
	if names := v["citation_author"]; len(names) > 0 {
		return givenFirst(names)
	}
	return givenFirst(strings.Split(v.first("citation_authors"), ";"))
}

// givenFirst turns "Aho, Mina" into "Mina Aho", and "Aho, Jr., Mina" into "Mina Aho Jr.".
func givenFirst(names []string) []string {
	var turned []string
	for _, name := range names {
		parts := strings.Split(name, ",")
		if len(parts) == 3 && generation.MatchString(parts[2]) {
			parts[1], parts[2] = parts[2], parts[1]
		}
		last := len(parts) - 1
		if !generation.MatchString(parts[last]) {
			parts = slices.Concat(parts[last:], parts[:last])
		}
		if name := collapse(strings.Join(parts, " ")); name != "" {
			turned = append(turned, name)
		}
	}
	return turned
}

var generation = regexp.MustCompile(`^\s*(?:[JS]r\.?|II|III|IV)\s*$`)

func year(date string) int {
	number, _ := strconv.Atoi(yearInDate.FindString(date))
	return number
}

func collapse(text string) string { return strings.Join(strings.Fields(text), " ") }

func tagsOfHTML(body []byte, contentType string) []Tag {
	decoded, err := charset.NewReader(bytes.NewReader(body), contentType)
	if err != nil {
		return nil
	}
	var tags []Tag
	for tokens := html.NewTokenizer(decoded); tokens.Next() != html.ErrorToken; {
		if token := tokens.Token(); token.Data == "meta" {
			var tag Tag
			for _, attribute := range token.Attr {
				switch attribute.Key {
				case "name", "property":
					tag.Name = attribute.Val
				case "content":
					tag.Content = attribute.Val
				}
			}
			tags = append(tags, tag)
		}
	}
	return tags
}
