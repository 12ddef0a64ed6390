package person

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// scanner reads the parts of names. A method that finds nothing leaves the position alone.
type scanner struct {
	text string
	at   int
}

func (s *scanner) rest() string { return strings.TrimLeft(s.text[s.at:], " ") }

// take passes the first of the choices that comes next.
func (s *scanner) take(choices ...string) bool {
	rest := s.rest()
	for _, choice := range choices {
		if strings.HasPrefix(rest, choice) {
			s.at = len(s.text) - len(rest) + len(choice)
			return true
		}
	}
	return false
}

// peek returns the next word, with its inner hyphens and apostrophes.
func (s *scanner) peek() string {
	rest := s.rest()
	for i, r := range rest {
		if !unicode.IsLetter(r) && (i == 0 || !unicode.IsMark(r) && !strings.ContainsRune("-‐'’´¨`˜ˇ\uFFFD", r)) {
			return rest[:i]
		}
	}
	return rest
}

// word passes a capitalised word, which "d'Arc" and "al-Amin" also are.
func (s *scanner) word() string {
	word := s.peek()
	capital := strings.IndexFunc(word, unicode.IsUpper)
	if capital < 0 || capital > 4 || word == "AND" || utf8.RuneCountInString(word) < 2 || word[len(word)-1] == '-' {
		return ""
	}
	s.take(word)
	return word
}

// family passes up to limit words with their particles. It stops before bare initials.
func (s *scanner) family(limit int) string {
	start, end := s.at, s.at
	for words := 0; words < limit; {
		next := s.peek()
		if words > 0 && isBareInitials(next) {
			break
		}
		if IsParticle(next) && s.at-end < len(" van de la") {
			s.take(next)
			continue
		}
		if s.word() == "" {
			break
		}
		if end = s.at; limit > 1 || !IsParticle(strings.ToLower(next)) {
			words++
		}
	}
	s.at = end
	return strings.TrimSpace(s.text[start:end])
}

func isBareInitials(word string) bool {
	capitals := 0
	for _, r := range word {
		if unicode.IsUpper(r) {
			capitals++
		} else if r != '-' && r != '‐' {
			return false
		}
	}
	return capitals > 0 && capitals <= 4
}

// bareInitials passes "JL", "J-L" or "J L", and returns them with full stops.
func (s *scanner) bareInitials() string {
	word := s.peek()
	if !isBareInitials(word) {
		return ""
	}
	s.take(word)
	if next := s.peek(); len(word) == 1 && len(next) == 1 && isBareInitials(next) && s.take(next) {
		word += next
	}
	var dotted strings.Builder
	for _, r := range word {
		if dotted.WriteRune(r); unicode.IsUpper(r) {
			dotted.WriteString(". ")
		}
	}
	return strings.TrimSpace(strings.ReplaceAll(dotted.String(), " -", "-"))
}

// initials passes "J. L.", "J.L.", "J.-l." or "J-L.".
func (s *scanner) initials() string {
	start := s.at
	for {
		before := s.at
		hyphen := s.at > start && s.take("-", "‐")
		word := s.peek()
		letter := isBareInitials(word) && len(word) <= 3 || word != "" && (hyphen && len(word) <= 2 || len(word) == 1 && s.at > start && word != "p" && word != "v")
		if !letter || !s.take(word+".") || before > start && s.text[before] == ' ' && s.atLowerCaseWord() {
			s.at = before
			return strings.TrimSpace(s.text[start:s.at])
		}
	}
}

// atLowerCaseWord tells the "E." of a title's "E. coli" from an initial.
func (s *scanner) atLowerCaseWord() bool {
	word := s.peek()
	return len(word) > 3 && strings.ToLower(word) == word && !IsParticle(word)
}

// generation passes a "Jr" or "III".
func (s *scanner) generation() {
	before := s.at
	s.take(",")
	switch word := s.peek(); {
	case word == "Jr" || word == "Sr":
		s.take(word+".,", word)
		if s.text[s.at-1] == ',' {
			s.at--
		}
	case word == "II" || word == "III":
		s.take(word)
	case !s.take("2nd", "3rd", "4th"):
		s.at = before
	}
}

// atBoundary reports whether a name can end here.
func (s *scanner) atBoundary() bool {
	rest := s.rest()
	if rest == "" || strings.IndexByte(",.;:&([12\"", rest[0]) >= 0 || strings.HasPrefix(rest, "“") {
		return true
	}
	word := s.peek()
	return word == "and" || word == "AND" || word == "et"
}
