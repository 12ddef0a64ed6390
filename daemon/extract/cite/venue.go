package cite

import (
	"strings"
	"unicode"
)

// readVenue is the name of the journal, proceedings or publisher, without volume, pages and date.
func readVenue(source string) string {
	source = strings.TrimLeft(source, separators+"(")
	for _, lead := range [...]string{"In: ", "in: ", "In ", "in "} {
		source = strings.TrimPrefix(source, lead)
	}
	for _, editors := range [...]string{"(eds)", "(eds.)", "(Eds.)", "(Ed.)", "(ed.)", "(ed)", "editors,", "editors.", "editor,", "editor.", " ed.;", " ed."} {
		if _, after, found := strings.Cut(source, editors); found {
			source = strings.TrimLeft(after, separators)
			break
		}
	}
	if hasAnyPrefix(source, "arXiv", "ArXiv", "CoRR") {
		return "arXiv"
	}
	end := len(source)
	for i := 1; i < len(source); i++ {
		if strings.IndexByte(",;:([)", source[i]) >= 0 || source[i-1] == ' ' && startsNumbers(source[i:]) {
			end = i
			break
		}
	}
	venue := strings.TrimRight(source[:end], " :")
	if strings.Count(venue, ".") == 1 {
		venue = strings.TrimSuffix(venue, ".") // The sentence's, since no other word is abbreviated.
	}
	if strings.IndexFunc(venue, unicode.IsLetter) < 0 {
		return ""
	}
	return venue
}

// startsNumbers tells a volume, page or date from the "34th" or "2016" inside a conference's name.
func startsNumbers(text string) bool {
	if !isDigit(text[0]) {
		return hasAnyPrefix(text, "pp.", "vol.", "Vol.", "pages ")
	}
	after := strings.TrimLeft(text, "0123456789")
	inName := len(after) > 4 && after[0] == ' ' && isLetter(after[1]) && isLetter(after[2]) && !strings.ContainsAny(after[:min(len(after), 8)], ";0123456789")
	return !inName && !hasAnyPrefix(after, "st ", "nd ", "rd ", "th ")
}
