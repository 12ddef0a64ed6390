// Package source turns an arXiv id, a DOI, a URL or a file into a PDF and what its site says about it.
package source

import (
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"pith/daemon/fault"
)

const maxSourceBytes = 8 << 10

// Ref names a paper on the network by exactly one of ArxivID, DOI and URL.
type Ref struct {
	ArxivID string `json:"arxiv_id,omitempty"`
	// Version pins an arXiv version; 0 is the latest.
	Version int    `json:"version,omitempty"`
	DOI     string `json:"doi,omitempty"`
	URL     string `json:"url,omitempty"`
}

var (
	// An id may come as it is cited, or as it is stamped: "arXiv:1706.03762v5 [cs.CL] 6 Dec 2017".
	citedArxiv   = regexp.MustCompile(`(?i)^(?:arxiv(?: preprint)?[ :.]*|corr,? |abs/)*(\d+\.\d+|[a-z-]+(?:\.[a-z-]+)?/\d{7}) ?(?:v(\d+))?(?: ?\[.*| \(\d{4}\)?|, \d{4})?$`)
	arxivInPath  = regexp.MustCompile(`(?i)^/(?:abs|pdf|html|format|ps|src|e-print|overview|papers|arxiv)/(?:arxiv:)?(\d+\.\d+|[a-z.-]+/\d+)(?:v(\d+))?(?:\.pdf)?(?:/.*)?$`)
	modernID     = regexp.MustCompile(`^(\d\d(?:0[1-9]|1[0-2]))\.(\d+)$`)
	oldID        = regexp.MustCompile(`^([a-z]+(?:-[a-z]+)?)(?:\.[a-z-]+)?/(\d\d(?:0[1-9]|1[0-2])\d\d\d)$`)
	citedDOI     = regexp.MustCompile(`(?i)^(?:doi[ :]*)?(10\.\d{4,}(?:\.\d+)*/\S+)$`)
	markdownLink = regexp.MustCompile(`^\[.*\]\((\S+)\)\.?$`)
	webAddress   = regexp.MustCompile(`(?i)^(?:doi[ :]+)?(?:(https?://.+)|((?:[a-z0-9-]+\.)+[a-z]{2,}/.*))$`)
)

// arxivHosts show arXiv's papers under arXiv's ids. Only the id is taken from them.
var arxivHosts = []string{"arxiv.org", "ar5iv.org", "alphaxiv.org", "huggingface.co", "hf.co", "scirate.com"}

// Parse reads an arXiv id, a DOI or a web address in any form that people paste.
func Parse(text string) (Ref, error) {
	if len(text) > maxSourceBytes {
		return Ref{}, fault.TooLarge.New("an id or URL may be %d bytes at most", maxSourceBytes)
	}
	text = unwrap(text)
	narrow := norm.NFKC.String(text)
	if match := citedDOI.FindStringSubmatch(narrow); match != nil {
		return parseDOI(match[1])
	}
	if match := citedArxiv.FindStringSubmatch(narrow); match != nil {
		return parseArxiv(match[1], match[2])
	}
	if match := webAddress.FindStringSubmatch(text); match != nil {
		if match[1] == "" {
			return parseURL("https://" + match[2])
		}
		return parseURL(match[1])
	}
	return Ref{}, fault.BadSource.New("%q is not an arXiv id, a DOI or a web address", text)
}

// unwrap removes what copying adds: invisible characters, typeset dashes, quotes, brackets, a full stop.
func unwrap(text string) string {
	text = strings.Join(strings.Fields(strings.Map(plainRune, text)), " ")
	if match := markdownLink.FindStringSubmatch(text); match != nil {
		text = match[1]
	}
	text = strings.TrimLeft(text, "<([{\"'`“‘ ")
	for {
		trimmed := strings.TrimRight(text, ">]}\"'`”’.,;。 ")
		// A DOI may hold brackets of its own.
		if strings.Count(trimmed, ")") > strings.Count(trimmed, "(") {
			trimmed = strings.TrimSuffix(trimmed, ")")
		}
		if trimmed == text {
			return text
		}
		text = trimmed
	}
}

func plainRune(r rune) rune {
	switch {
	case unicode.Is(unicode.Cf, r):
		return -1
	case unicode.Is(unicode.Pd, r), r == '−':
		return '-'
	}
	return r
}

func parseURL(text string) (Ref, error) {
	u, err := url.Parse(text)
	if err != nil || u.Hostname() == "" {
		return Ref{}, fault.BadSource.New("%q is not a valid web address", text)
	}
	u.Host, u.Fragment = strings.ToLower(u.Host), ""
	if match := citedDOI.FindStringSubmatch(strings.Trim(u.Path, "/")); match != nil && within(u, "doi.org") {
		return parseDOI(match[1])
	}
	if match := arxivInPath.FindStringSubmatch(u.Path); match != nil && within(u, arxivHosts...) {
		return parseArxiv(match[1], match[2])
	}
	if within(u, "arxiv.org") {
		return Ref{}, fault.BadSource.New("%s is not the page of one paper", text)
	}
	return Ref{URL: u.String()}, nil
}

func within(u *url.URL, domains ...string) bool {
	for _, domain := range domains {
		if strings.HasSuffix("."+u.Hostname(), "."+domain) {
			return true
		}
	}
	return false
}

func parseDOI(doi string) (Ref, error) {
	doi = strings.ToLower(doi)
	if id, ok := strings.CutPrefix(doi, "10.48550/arxiv."); ok {
		if match := citedArxiv.FindStringSubmatch(id); match != nil {
			return parseArxiv(match[1], match[2])
		}
	}
	return Ref{DOI: doi}, nil
}

func parseArxiv(id, version string) (Ref, error) {
	number, err := strconv.Atoi(version)
	if version != "" && (err != nil || number < 1) {
		return Ref{}, fault.BadSource.New("v%s is not an arXiv version: they count from v1", version)
	}
	if match := oldID.FindStringSubmatch(strings.ToLower(id)); match != nil {
		return Ref{ArxivID: match[1] + "/" + match[2], Version: number}, nil
	}
	match := modernID.FindStringSubmatch(id)
	if match == nil || match[1] < "0704" {
		return Ref{}, fault.BadSource.New("%s is not an arXiv id, which looks like 2401.01234, 0704.0001 or hep-th/9901001", id)
	}
	digits := 5
	if match[1] < "1501" {
		digits = 4
	}
	// Padding would be a guess: a spreadsheet drops zeros at the end, a person at the start.
	if len(match[2]) != digits {
		return Ref{}, fault.BadSource.New("%s is not an arXiv id: those of that month have %d digits after the dot, zeros included", id, digits)
	}
	return Ref{ArxivID: id, Version: number}, nil
}

// String is the shortest form that Parse reads back.
func (r Ref) String() string {
	switch {
	case r.ArxivID != "":
		return "arxiv:" + r.versioned()
	case r.DOI != "":
		return "doi:" + r.DOI
	}
	return r.URL
}

func (r Ref) versioned() string {
	if r.Version == 0 {
		return r.ArxivID
	}
	return r.ArxivID + "v" + strconv.Itoa(r.Version)
}
