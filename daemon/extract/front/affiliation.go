package front

import (
	"slices"
	"strconv"
	"strings"

	"pith/daemon/extract/cue"
	"pith/daemon/extract/person"
)

var (
	institutionStems = strings.Fields(`univers institu laborat departm departam dipartim facult college school academ hospital clinic
		centre center centro research technolog scien polytech politec observato foundation fondaz fundac corporat ministry division hochschul engineer`)
	institutionWords = cue.Set(`lab labs inc ltd llc gmbh state national corp dept univ tech ecole group google microsoft deepmind openai meta
		facebook amazon nvidia ibm cnrs inria eth epfl uc`)
	notAddresses = cue.Set(`article articles journal paper proceedings conference copyright doi vol volume supported funded grant
		keywords licensee published preprint original transactions`)
)

// isInstitution takes a folded word.
func isInstitution(word string) bool {
	return institutionWords[word] || slices.ContainsFunc(institutionStems, func(stem string) bool { return strings.HasPrefix(word, stem) })
}

// affiliationsOf reads the lines of a block as addresses, each of which an e-mail address may end.
func affiliationsOf(lines []line) []string {
	var text strings.Builder
	for _, current := range lines {
		if text.WriteString(current.text + " "); strings.Contains(current.text, "@") {
			text.WriteString(raisedMark)
		}
	}
	return affiliationsIn(markNumbers(strings.Fields(text.String())))
}

// markNumbers joins the words, taking numbers that count up from the first word for raised marks.
func markNumbers(words []string) string {
	next := 0
	for i, word := range words {
		if number, err := strconv.Atoi(strings.TrimSuffix(word, ".")); err == nil && (i == 0 && number < 100 || next > 0 && number == next) {
			words[i], next = raisedMark, number+1
		}
	}
	return strings.Join(words, " ")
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
		part = strings.Trim(withoutContact(strings.TrimPrefix(part, "Address:")), " ,.*∗(")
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
