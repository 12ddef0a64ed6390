package cite

import (
	"regexp"
	"strings"

	"pith/daemon/extract/doi"
	"pith/daemon/extract/person"
)

const separators = " ,.;:"

// parse reads an entry as authors, perhaps a year, perhaps a title, a venue, and identifiers.
func (e *entry) parse(authors person.List, previous []person.Name) {
	text := firstWork(e.Text)
	e.DOI, e.ArxivID = doi.Find(text), findArxivID(text)

	rest := text[authors.End:]
	if e.names = authors.Names; len(e.names) == 0 {
		e.names, rest = readOtherAuthor(text, previous)
	}
	rest = skipGroup(skipRole(cutAddresses(rest)))
	e.Year, e.suffix, rest = readLeadingYear(rest)
	title, source := splitTitle(rest)
	if len(e.names) == 1 && title+source == "" && e.Year == 0 && strings.Contains(text, "http") && !strings.Contains(e.names[0].Given, ".") {
		title, e.names = e.names[0].String(), nil // The capitalised title of a web page.
	}
	for _, name := range e.names {
		e.Authors = append(e.Authors, name.String())
	}
	e.Title, e.Venue = title, readVenue(source)
	for _, place := range [...]string{source, title, text} {
		if e.Year == 0 {
			e.Year, e.suffix = findYear(place)
		}
	}
	if e.Year == 0 {
		e.Year = arxivYear(e.ArxivID)
	}
	if year, suffix := findYear(strings.ReplaceAll(e.Label, "al.", "al. ")); year == e.Year && suffix != "" {
		e.suffix = suffix // Only the label "Aho et al., 2020b" has it.
	}
}

// readOtherAuthor reads an organisation, or the rule that stands for the previous entry's authors.
func readOtherAuthor(text string, previous []person.Name) ([]person.Name, string) {
	const maxWords = 12
	if rest := strings.TrimLeft(text, "—–-_"); rest != text {
		return previous, rest
	}
	end := nextStop(text, 0) - 1
	if other := strings.IndexAny(text, ",:“\""); other >= 0 {
		end = min(end, other)
	}
	for i := range max(end, 0) {
		if year, _ := yearAt(text, i+1); year != 0 && text[i] == '(' {
			end = i
			break
		}
	}
	if end <= 0 || end == len(text)-1 || strings.Count(text[:end], " ") >= maxWords || isProse(text[:end]) || strings.Contains(text[:end], "http") {
		return nil, text
	}
	if rest := cutAddresses(text[end:]); strings.Trim(rest, separators) == "" {
		return nil, text
	}
	return []person.Name{{Family: strings.TrimSpace(text[:end])}}, text[end:]
}

// skipRole passes what can follow the names: "(Eds.)", "editors", a collaboration in brackets.
func skipRole(text string) string {
	rest := strings.TrimLeft(text, separators)
	if inside, after, closed := strings.Cut(rest, ")"); closed && strings.HasPrefix(inside, "(") {
		if role := strings.ToLower(inside); strings.HasPrefix(role, "(ed") || role == "(n.d." || strings.HasSuffix(role, "collaboration") {
			return after
		}
	}
	for _, role := range [...]string{"editors", "editor.", "editor,", "eds.", "Eds."} {
		if after, found := strings.CutPrefix(rest, role); found {
			return after
		}
	}
	return text
}

// skipGroup passes the "; Gate Study Group." that ends the authors of a trial.
func skipGroup(text string) string {
	group, after, _ := strings.Cut(text, ". ")
	if !hasAnyPrefix(text, ",", ";") || isProse(group) || !strings.Contains(after, ". ") {
		return text
	}
	for _, word := range [...]string{" Group", " Investigators", " Consortium", " Committee", " Collaborat"} {
		if strings.Contains(group, word) {
			return after
		}
	}
	return text
}

// cutAddresses drops the links and identifiers that end an entry. A year in them is no year of publication.
func cutAddresses(text string) string {
	for _, opening := range [...]string{
		"http", "www.", "doi:", "doi.org", "DOI", "Doi:", "doi 10", " 10.1", "URL ", "Available online", "Available at", "Available from",
		"Available:", "[Online]", "Retrieved ", "[CrossRef", "[PubMed", "PubMed ", "PMID", "Epub ", "Accessed ", "(accessed", "[cited", "ISBN", "ISSN",
	} {
		text, _, _ = strings.Cut(text, opening)
	}
	return text
}

var arxivID = regexp.MustCompile(`(?i)(?:arxiv|abs/)\D{0,24}?(\d{4}\. ?\d{4,5})|\b((?:astro|cond|gr|hep|math|nucl|quant|cs|physics|nlin|q)(?:-[a-z]+)?/ ?\d{7})`)

func findArxivID(text string) string {
	// Start the regexp near the id: it is slow over a whole entry.
	at := max(strings.LastIndex(text, "arXiv"), strings.LastIndex(text, "arxiv"), strings.LastIndex(text, "ArXiv"),
		strings.LastIndex(text, "ARXIV"), strings.LastIndex(text, "abs/"), strings.LastIndex(text, "-ph/"), strings.LastIndex(text, "-th/"))
	if at < 0 {
		return ""
	}
	match := arxivID.FindStringSubmatch(text[max(0, at-64):])
	if match == nil {
		return ""
	}
	return strings.ReplaceAll(match[1]+match[2], " ", "")
}
