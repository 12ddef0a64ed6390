package front

import (
	"slices"
	"strings"

	"pith/daemon/extract/person"
)

var (
	institutionStems = strings.Fields(`univers institu laborat departm departam dipartim facult college school academ hospital clinic
		centre center centro research technolog scien polytech politec observato foundation corporat ministry division hochschul engineer`)
	institutionWords = wordSet(`lab labs inc ltd llc gmbh corp dept univ tech ecole group google microsoft deepmind openai meta
		facebook amazon nvidia ibm cnrs inria mit eth epfl uc`)
	notAddresses = wordSet(`article articles journal paper proceedings conference copyright doi vol volume supported funded grant
		keywords published preprint original transactions`)
)

// isInstitution takes a folded word.
func isInstitution(word string) bool {
	return institutionWords[word] || slices.ContainsFunc(institutionStems, func(stem string) bool { return strings.HasPrefix(word, stem) })
}

// affiliationsIn cuts addresses apart at their marks, and keeps those that name an institution.
func affiliationsIn(text string) []string {
	const longest = 300
	var found []string
	for part := range strings.SplitSeq(strings.ReplaceAll(text, ";", raisedMark), raisedMark) {
		for _, lead := range [...]string{" is with ", " are with "} {
			if _, after, cut := strings.Cut(part, lead); cut {
				part = strings.TrimPrefix(after, "the ")
			}
		}
		part = strings.Trim(withoutContact(part), " ,.*∗(")
		if len(part) <= longest && namesInstitution(part) {
			found = append(found, strings.TrimSuffix(part, " and"))
		}
	}
	return found
}

func withoutContact(text string) string {
	if at := strings.IndexAny(text, "@{"); at >= 0 {
		text = text[:strings.LastIndexByte(text[:at], ' ')+1]
	}
	for _, lead := range [...]string{"E-mail", "e-mail", "Email", "email", "Correspond", "Tel.", "http", "Received"} {
		text, _, _ = strings.Cut(text, lead)
	}
	return text
}

// namesInstitution tells an address from a banner or a sentence that mentions a university.
func namesInstitution(text string) bool {
	words := strings.Fields(text)
	institution, lowerCase := false, 0
	for _, word := range words {
		folded := person.Fold(word)
		if word == "©" || strings.HasSuffix(word, ":") || notAddresses[folded] {
			return false
		}
		if folded == word && len(word) > len("and") {
			lowerCase++
		}
		institution = institution || isInstitution(folded)
	}
	return institution && len(words) > 1 && lowerCase <= len(words)/4
}
