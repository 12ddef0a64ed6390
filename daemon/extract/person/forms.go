package person

import "strings"

// form reads one name, and reports whether there was one.
type form func(*scanner) (Name, bool)

// familyInitials reads "van Aho MK" and "Aho M. K.".
func familyInitials(s *scanner) (Name, bool) {
	name := Name{Family: s.family(3)}
	s.generation()
	before := s.at
	if name.Given = s.initials(); strings.Count(name.Given, ".") < 2 {
		s.at = before
		name.Given = s.bareInitials()
		if s.generation(); !s.atBoundary() {
			return name, false
		}
		s.take(".")
	}
	s.generation()
	return name, name.Family != "" && name.Given != ""
}

// inverted reads "van Aho, M. K." and "Aho, Mina K.".
func inverted(s *scanner) (Name, bool) {
	name := Name{Family: s.family(3)}
	s.generation()
	if name.Family == "" || !s.take(",") {
		return name, false
	}
	start := s.at
	if name.Given = s.initials(); name.Given != "" {
		s.lastInitial()
		name.Given = strings.TrimSpace(s.text[start:s.at])
	} else if name.Given = s.bareInitials(); name.Given == "" {
		if name.Given = s.givenNames(); !isOneWord(name.Family) {
			return name, false // "Mina Aho, Luis Brandt" is two people.
		}
	}
	particles := s.at // as in "Berg, S. van der"
	for word := s.peek(); len(word) > 1 && IsParticle(word); word = s.peek() {
		s.take(word)
	}
	name.Family = strings.TrimSpace(s.text[particles:s.at] + " " + name.Family)
	s.generation()
	return name, name.Given != ""
}

// lastInitial passes the "K" of "Aho, M. K, Brandt", whose full stop is missing.
func (s *scanner) lastInitial() {
	if before := s.at; len(s.peek()) != 1 || s.bareInitials() == "" || !s.atBoundary() {
		s.at = before
	}
}

func (s *scanner) givenNames() string {
	start := s.at
	if s.family(2) == "" || s.initials() == "" && s.bareInitials() == "" && !s.atBoundary() {
		s.at = start
	}
	return strings.TrimSpace(s.text[start:s.at])
}

func isOneWord(family string) bool {
	words := strings.Fields(family)
	return len(words) == 1 || IsParticle(strings.ToLower(words[0]))
}

// initialsFirst reads "M. K. van Aho".
func initialsFirst(s *scanner) (Name, bool) {
	name := Name{Given: s.initials(), Family: s.family(3)}
	s.generation()
	return name, name.Given != "" && name.Family != "" && s.atBoundary()
}

// spelledOut reads "Mina K. van Aho" and "M Kaisa Aho".
func spelledOut(s *scanner) (Name, bool) {
	const maxParts = 6
	var parts []string
	first := s.at == 0
	lastInitials := 0
	for len(parts) < maxParts && (len(parts) == 0 || !s.atBoundary()) {
		part := s.initials()
		if part == "" && len(s.peek()) == 1 {
			part = s.bareInitials()
		}
		switch {
		case part != "":
			lastInitials = len(parts)
		case s.take("St. "):
			part = "St. " + s.word()
		case len(parts) == 0:
			part = s.word() // "Ben" and "Di" are given names here, not particles.
		default:
			part = s.family(1)
		}
		if part == "" {
			return Name{}, false
		}
		parts = append(parts, part)
		s.generation()
	}
	last := len(parts) - 1
	if lastInitials > 0 && last > lastInitials+1 && strings.HasPrefix(s.rest(), ".") && first {
		return Name{}, false // "Breiman L. Random Forests." is a name and a title.
	}
	name := Name{strings.Join(parts[:last], " "), parts[last]}
	return name, last > 0 && s.atBoundary() && !strings.HasSuffix(name.Family, ".")
}
