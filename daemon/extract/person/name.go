// Package person reads the names of authors as papers print them.
package person

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Name is a person's name. An organisation has only Family.
type Name struct{ Given, Family string }

// String is "Given Family".
func (n Name) String() string { return strings.TrimSpace(n.Given + " " + n.Family) }

// IsParticle reports whether a word is one that can lead a family name, as "van" does.
func IsParticle(word string) bool {
	switch word {
	case "van", "von", "der", "den", "de", "del", "della", "delle", "di", "da", "das", "do", "dos", "du", "la", "le",
		"las", "los", "ten", "ter", "te", "al", "el", "bin", "ben", "ibn", "af", "zu", "vom", "op", "e", "y", "i", "ul", "ur":
		return true
	}
	return false
}

// unaccented spells the letters that Unicode does not decompose.
var unaccented = strings.NewReplacer("ł", "l", "Ł", "L", "ø", "o", "Ø", "O", "ß", "ss", "đ", "d", "Đ", "D", "ı", "i", "æ", "ae", "Æ", "Ae")

// Letters keeps only the letters of a name, without their accents: "Lozano-Véga" gives "LozanoVega".
func Letters(name string) string {
	if strings.IndexFunc(name, func(r rune) bool { return r > unicode.MaxASCII }) >= 0 {
		name = unaccented.Replace(norm.NFD.String(name))
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) && !unicode.Is(unicode.Lm, r) {
			return r
		}
		return -1
	}, name)
}

// Fold is the form in which two spellings of a name compare equal.
func Fold(name string) string { return strings.ToLower(Letters(name)) }

// Family returns the family name in "Given Family", with its particles and without a "Jr.".
func Family(name string) string {
	words := strings.Fields(name)
	if last := len(words) - 1; last > 0 && slices.Contains([]string{"Jr", "Sr", "II", "III", "IV"}, Letters(words[last])) {
		words = words[:last]
	}
	start := max(len(words)-1, 0)
	for start > 1 && IsParticle(words[start-1]) {
		start--
	}
	return strings.TrimSuffix(strings.Join(words[start:], " "), ",")
}
