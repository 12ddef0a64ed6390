package front

import (
	"strings"

	"pith/daemon/extract/doi"
)

// ownDOI returns the DOI that the imprint gives more often than any other, or "". Two papers with
// one DOI become one entry in the library, so in doubt it gives none.
func ownDOI(imprint []string) string {
	counts := map[string]int{}
	best, tied := "", false
	for _, text := range imprint {
		for _, found := range doi.All(text) {
			if !isCandidate(found, text) {
				continue
			}
			key, leader := strings.ToLower(found), strings.ToLower(best)
			if counts[key]++; key == leader || counts[key] > counts[leader] {
				best, tied = found, false
			} else if counts[key] == counts[leader] {
				tied = true
			}
		}
	}
	if tied {
		return ""
	}
	return best
}

// isCandidate refuses a template's placeholder, a stump, and a DOI that the words before it give to another work.
func isCandidate(found, text string) bool {
	const context = 200
	prefix, suffix, _ := strings.Cut(found, "/")
	at := max(strings.Index(text, prefix), 0)
	return strings.ContainsAny(suffix, "0123456789") && !strings.HasSuffix(suffix, "-") &&
		!patterns().placeholder.MatchString(found) && !patterns().otherWork.MatchString(text[max(0, at-context):at])
}
