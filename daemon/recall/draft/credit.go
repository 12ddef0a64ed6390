package draft

import (
	"strconv"
	"strings"

	"pith/daemon/extract/cue"
)

// Credit is a work named by its first author, as in "Aho et al. (2024)" or "(Aho and Brandt, 2024)".
type Credit struct {
	// Span is in the sentence's Text.
	Span
	Family string
	// Second is the other author of "Aho and Brandt", and Year is 0 if none is given.
	Second string
	Year   int
}

const familyName = `\p{Lu}[\pL\pM]+(?:[-'’]\p{Lu}[\pL\pM]+)*`

var credit = cue.Pattern(`(` + familyName + `)( et\.? al\b\.?| and (?:colleagues|co-?workers)| (?:and|&) (` + familyName + `))?` +
	`(?:(, | ?\(| )((?:19|20)\d\d)[a-z]?\b\)?)?`)

// Credits returns the works that a sentence names by their authors.
func (s Sentence) Credits() []Credit {
	var credits []Credit
	prose := s.Prose()
	for _, found := range credit().FindAllStringSubmatchIndex(prose, -1) {
		group := func(n int) string { return prose[max(found[2*n], 0):max(found[2*n+1], 0)] }
		family, others, second, beforeYear := group(1), group(2), group(3), group(4)
		year, _ := strconv.Atoi(group(5))
		// "WMT 2014" and "English and French" are not works.
		isDated := year != 0 && (beforeYear != " " || others != "" || strings.HasSuffix(prose[:found[0]], "("))
		if isDated || others != "" && second == "" {
			credits = append(credits, Credit{Span{found[0], found[1]}, family, second, year})
		}
	}
	return credits
}
