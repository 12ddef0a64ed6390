package paper

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Words returns the runs of letters and digits in a text, in lower case, so that two printings of it compare equal.
func Words(text string) []string {
	return strings.FieldsFunc(strings.ToLower(norm.NFKC.String(text)), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
}

// Squash is the words of a text run together, so that spacing and hyphenation do not count either.
func Squash(text string) string { return strings.Join(Words(text), "") }

// Overlap is the share of their words that two texts have in common, from 0 to 1. It is 0 if either is empty.
func Overlap(a, b string) float64 {
	first, second := Words(a), Words(b)
	unmatched := map[string]int{}
	for _, word := range first {
		unmatched[word]++
	}
	shared := 0
	for _, word := range second {
		if unmatched[word] > 0 {
			unmatched[word]--
			shared++
		}
	}
	return 2 * float64(shared) / float64(max(len(first)+len(second), 1))
}
