package front

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"pith/daemon/extract/cue"
	"pith/daemon/extract/person"
)

const maxNameWords = 6

// notNames are words of banners, dates and notes, which are capitalised like names.
var notNames = cue.Set(`abstract accepted access affiliation affiliations anonymous article author authors available
	communication conference contributed contribution copyright correspondence corresponding dated draft edited editor editors
	email equal february independent introduction january journal keywords manuscript mini october online open orcid
	original paper preprint proceedings published received report review reviewed revised september november december
	submission submitted team the of for with updates version volume`)

// titles are degrees and ranks that stand beside a name.
var titles = cue.Set(`phd msc bsc mph mbbs mbchb dds dmd dvm mba dr prof frcp frcs facs pharmd drph dphil dsc scd
	ieee member fellow senior student graduate life associate acm jr iii by`)

// piecesOf cuts a text at everything that can part two names, and drops degrees and ranks.
func piecesOf(text string) [][]string {
	var pieces [][]string
	for part := range strings.FieldsFuncSeq(withoutAsides(text), partsNames) {
		var words []string
		for word := range strings.FieldsSeq(part) {
			if strings.EqualFold(word, "and") {
				pieces, words = append(pieces, words), nil
			} else if folded := person.Fold(word); folded != "" && !titles[folded] {
				words = append(words, word)
			}
		}
		pieces = append(pieces, words)
	}
	return slices.DeleteFunc(pieces, isLeftover)
}

// isLeftover recognises a mark or a short degree that stands alone: "a", "ID", "MD".
func isLeftover(words []string) bool {
	if len(words) != 1 {
		return len(words) == 0
	}
	word := words[0]
	return len(word) == 1 || len(word) <= 4 && strings.ToUpper(word) == word && strings.IndexByte(word, '.') != len(word)-1
}

func partsNames(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsMark(r) && !strings.ContainsRune(" .-‐'’´¨`\uFFFD", r) || unicode.Is(unicode.Lm, r)
}

// withoutAsides drops what stands in brackets: a nickname, an ORCID, an address.
func withoutAsides(text string) string {
	depth := 0
	return strings.Map(func(r rune) rune {
		switch {
		case r == '(' || r == '[':
			depth++
		case (r == ')' || r == ']') && depth > 0:
			depth--
		case depth == 0:
			return r
		}
		return -1
	}, text)
}

// isNameLine reports whether a line holds names only. One may have been cut by either end of it.
func isNameLine(text string, continues bool) bool {
	if bare := withoutAsides(text); strings.ContainsAny(bare, "@:/") || hasLongNumber(bare) {
		return false
	}
	pieces := piecesOf(text)
	whole := 0
	for i, words := range pieces {
		if slices.ContainsFunc(words, func(word string) bool { return !isNameWord(word) }) {
			return false
		}
		if len(words) > 1 {
			whole++
		} else if (i > 0 || !continues) && i < len(pieces)-1 {
			return false
		}
	}
	return whole > 0 || continues && len(pieces) < 2
}

// hasLongNumber finds a house number, a postcode or a year. Affiliations are numbered with fewer digits.
func hasLongNumber(text string) bool {
	numbers := strings.FieldsFunc(text, func(r rune) bool { return r < '0' || r > '9' })
	return slices.ContainsFunc(numbers, func(number string) bool { return len(number) > 3 })
}

func isNameWord(word string) bool {
	folded := person.Fold(word)
	capitalised := strings.IndexFunc(word, unicode.IsUpper) >= 0 || person.IsParticle(word)
	return capitalised && (isInitials(word) || !notNames[folded] && !isInstitution(folded))
}

func isInitials(word string) bool {
	return strings.ToUpper(word) == word && (utf8.RuneCountInString(word) == 1 || strings.HasSuffix(word, ".") && len(word) < 9)
}

// namesOf reads consecutive lines of names, rejoining a name that a line break cut.
func namesOf(run []line) []string {
	var pieces [][]string
	open := false
	for _, current := range run {
		next := piecesOf(current.text)
		if last := len(pieces) - 1; open && last >= 0 && len(next) > 0 && isCut(pieces[last], next[0], current.text) {
			pieces[last], next = append(pieces[last], next[0]...), next[1:]
		}
		pieces = append(pieces, next...)
		open = current.endsInName()
	}
	var names []string
	for _, words := range pieces {
		if len(words) > 1 && len(words) <= maxNameWords {
			names = append(names, spell(words))
		}
	}
	return names
}

func isCut(before, after []string, nextLine string) bool {
	last := before[len(before)-1]
	return strings.HasPrefix(nextLine, after[0]) && (len(before) == 1 || len(after) == 1 || isInitials(last) || person.IsParticle(last))
}

// spell writes a name as "Given Family" in ordinary case, from "MINA AHO" and "Aho MK" too.
func spell(words []string) string {
	name := strings.Join(words, " ")
	if strings.ToUpper(name) == name {
		return titleCase(name)
	}
	const mostInitials = 3
	if list := person.ReadList(name, person.FamilyInitials); list.End == len(name) && len(words[len(words)-1]) <= mostInitials {
		return list.Names[0].String()
	}
	for i, word := range words {
		if len(word) > mostInitials && strings.ToUpper(word) == word {
			words[i] = titleCase(word)
		}
	}
	return strings.TrimSuffix(strings.Join(words, " "), ".")
}

func titleCase(name string) string {
	inWord := false
	return strings.Map(func(r rune) rune {
		if inWord {
			r = unicode.ToLower(r)
		}
		inWord = unicode.IsLetter(r) || unicode.IsMark(r)
		return r
	}, name)
}
