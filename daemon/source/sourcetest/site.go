// Package sourcetest gives tests a local server that stands for arXiv, doi.org and publishers.
package sourcetest

import (
	"fmt"
	"html"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"pith/daemon/config"
)

// Site answers 404 on every path that it has not been given.
type Site struct {
	URL string

	mutex  sync.Mutex
	routes map[string]http.HandlerFunc
	hits   map[string]int
}

// NewSite starts a site that ends with the test.
func NewSite(t testing.TB) *Site {
	site := &Site{routes: map[string]http.HandlerFunc{}, hits: map[string]int{}}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		site.mutex.Lock()
		route, found := site.routes[r.URL.Path]
		site.hits[r.URL.Path]++
		site.mutex.Unlock()
		if !found {
			route = http.NotFound
		}
		route(w, r)
	}))
	t.Cleanup(server.Close)
	site.URL = server.URL
	return site
}

// Handle sets or replaces what a path answers.
func (s *Site) Handle(path string, route http.HandlerFunc) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.routes[path] = route
}

// Hits counts the requests for a path.
func (s *Site) Hits(path string) int {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.hits[path]
}

// Publish makes a PDF the latest version of an arXiv paper, and serves it as arXiv does: in chunks, with
// the version in its file name.
func (s *Site) Publish(id string, version int, pdf []byte) {
	versioned := fmt.Sprintf("%sv%d", id, version)
	route := func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Disposition", fmt.Sprintf(`inline; filename="%s.pdf"`, filepath.Base(versioned)))
		w.Header().Set("Transfer-Encoding", "chunked")
		Body(pdf)(w, r)
	}
	s.Handle("/pdf/"+id, route)
	s.Handle("/pdf/"+versioned, route)
}

// Settings returns a new home and vault for which this site is arXiv and doi.org.
func (s *Site) Settings(t testing.TB) *config.Settings {
	settings := &config.Settings{Home: t.TempDir(), Vault: t.TempDir(), ArxivURL: s.URL, DOIURL: s.URL}
	if err := os.Mkdir(settings.Locks(), 0o700); err != nil {
		t.Fatal(err)
	}
	return settings
}

// Body answers with these bytes.
func Body[Text string | []byte](body Text) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte(body)) }
}

// Status answers with a web page of that status.
func Status(code int) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { http.Error(w, "<html>Sorry</html>", code) }
}

// Page answers with a page of meta tags, given as names and contents in turn.
func Page(tags ...string) http.HandlerFunc {
	page := []byte("<!doctype html><meta charset=utf-8>")
	for i := 0; i < len(tags); i += 2 {
		page = fmt.Appendf(page, `<meta name="%s" content="%s">`, tags[i], html.EscapeString(tags[i+1]))
	}
	return Body(page)
}

// Feed answers as arXiv's API does for one paper by Mina Aho from 2024.
func Feed(id, title, doi string) http.HandlerFunc {
	return Body(fmt.Sprintf(`<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xmlns:arxiv="http://arxiv.org/schemas/atom">
  <id>https://arxiv.org/api/query-id</id><title>A query</title>
  <entry>
    <id>http://arxiv.org/abs/%sv1</id>
    <title>%s</title>
    <summary>  We route
      tokens. </summary>
    <published>2024-01-02T10:00:00Z</published>
    <category term="cs.CL"/><category term="I.2.7"/><category term="cs.LG"/>
    <arxiv:primary_category term="cs.LG"/>
    <arxiv:doi>%s</arxiv:doi>
    <author><name>Mina Aho</name><arxiv:affiliation>Northmere</arxiv:affiliation></author>
  </entry>
</feed>`, id, html.EscapeString(title), doi))
}
