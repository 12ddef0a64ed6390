package source

import (
	"reflect"
	"testing"

	"pith/daemon/paper"
)

func TestTagsOfPages(t *testing.T) {
	for name, c := range map[string]struct {
		html string
		want Page
	}{
		"arXiv": {
			`<meta property="og:url" content="https://arxiv.org/abs/2401.01234v3"><meta name="citation_title" content="Q &amp; A
			 at scale"/><meta name="citation_author" content="Aho, Mina"><meta name="citation_author" content="van Dam, Jr., Luis">
			 <meta name="citation_online_date" content="2025/03/01"><meta name="citation_date" content="2024/01/02">
			 <meta name="citation_arxiv_id" content="2401.01234">`,
			Page{Record: paper.Record{Title: "Q & A at scale", Authors: []string{"Mina Aho", "Luis van Dam Jr."}, Year: 2024, ArxivID: "2401.01234"}, Version: 3},
		},
		"journal in Latin-1": {
			"<meta charset=iso-8859-1><META NAME=Citation_Title CONTENT=Caf\xe9s><meta name=citation_authors content='Aho, M.; Luis Brandt, Jr.;'>" +
				"<meta name=citation_doi content=doi:10.1234/ABC><meta name=citation_journal_title content=Beans><meta name=citation_pdf_url content=/a.pdf>",
			Page{Record: paper.Record{Title: "Cafés", Authors: []string{"M. Aho", "Luis Brandt Jr."}, DOI: "10.1234/abc", Venue: "Beans"}, PDFURL: "/a.pdf"},
		},
		"Dublin Core with a DOI": {
			`<meta name=DC.Title content=Beans><meta name=DC.Creator content="Mina Aho"><meta name=DC.Date content="3 May 2019"><meta name=DC.Identifier content=10.1234/b>`,
			Page{Record: paper.Record{Title: "Beans", Authors: []string{"Mina Aho"}, Year: 2019, DOI: "10.1234/b"}},
		},
		"Dublin Core of a mere web page": {`<meta name=DC.Title content="Log in">`, Page{}},
	} {
		if got := ReadTags(tagsOfHTML([]byte(c.html), "text/html")); !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s:\n got %+v\nwant %+v", name, got, c.want)
		}
	}
}
