package person

import "strings"

// Style is a way of printing a list of names.
type Style int

// The styles, the strictest first.
const (
	FamilyInitials Style = iota // Aho MK, Brandt L
	Inverted                    // Aho, M. K., Brandt, L.
	FirstInverted               // Aho, Mina, and Luis Brandt
	InitialsFirst               // M. K. Aho, L. Brandt
	SpelledOut                  // Mina K. Aho and Luis Brandt
	Styles                      // how many there are
)

var forms = [Styles]struct{ first, later form }{
	FamilyInitials: {familyInitials, familyInitials},
	Inverted:       {inverted, inverted},
	FirstInverted:  {inverted, spelledOut},
	InitialsFirst:  {initialsFirst, initialsFirst},
	SpelledOut:     {spelledOut, spelledOut},
}

// List is the names that a text starts with.
type List struct {
	Names []Name
	// End is the byte after the last name, or after the "et al." that follows it.
	End int
	// Closed is set when "and" or "et al." showed that the list is complete.
	Closed bool
}

// ReadList reads names in one style from the start of a text. It may find none.
func ReadList(text string, style Style) List {
	s := scanner{text: text}
	var list List
	for read, last := forms[style].first, false; ; read = forms[style].later {
		start := s.at
		name, found := read(&s)
		if !found && len(list.Names) > 0 && (style <= Inverted || style == SpelledOut) {
			s.at = start
			name, found = s.oddName(read, last)
		}
		if !found || !last && len(list.Names) > 0 && style >= FirstInverted && isJournal(name, &s) {
			break
		}
		list.Names, list.End, list.Closed = append(list.Names, name), s.at, last
		separated := s.take(",", ";")
		if s.take("et al.", "et al", "et. al.", "and others", "ET AL.") || s.takeOthers() {
			list.End, list.Closed = s.at, true
		}
		elided := s.take("...", "…", ". . .")
		if last = s.take("and ", "and, ", "AND ", "& ") || elided; list.Closed || !last && !separated {
			break
		}
	}
	if style == SpelledOut && !list.Closed && len(list.Names) > 1 && strings.HasPrefix(text[list.End:], ",") {
		return List{} // "Mina Aho, Deep Learning, ..." is a name and a title.
	}
	return list
}

// oddName passes a name that breaks the style, such as a single word, if "and" announced it or a
// regular one follows.
func (s *scanner) oddName(read form, last bool) (Name, bool) {
	const longest = 32
	rest, stops := s.rest(), ",;"
	if last {
		stops = ".(:"
	}
	end := strings.IndexAny(rest[:min(len(rest), longest)], stops)
	if end <= 0 || strings.Count(rest[:end], " ") > 2 {
		return Name{}, false
	}
	s.take(rest[:end])
	ahead := *s
	ahead.take(",", ";")
	ahead.take("and ", "& ")
	after := ahead
	_, found := read(&ahead)
	if !found && after.word() != "" && after.take(",") { // Two single words: a name printed "Aho, Mina".
		_, found = read(&after)
	}
	return Name{Family: strings.TrimSpace(rest[:end])}, last || found || strings.HasPrefix(ahead.rest(), "et al")
}

// takeOthers passes "and 12 others".
func (s *scanner) takeOthers() bool {
	count, found := strings.CutPrefix(s.rest(), "and ")
	after, counted := strings.CutPrefix(strings.TrimLeft(count, "0123456789"), " others")
	if found && counted {
		s.at = len(s.text) - len(after)
	}
	return found && counted
}

// isJournal tells the "J. Appl. Phys." after a list from one more author.
func isJournal(name Name, s *scanner) bool {
	if name.Given != "J." || strings.HasPrefix(s.rest(), ",") {
		return false
	}
	for word := range strings.FieldsSeq(strings.TrimPrefix(s.rest(), ".")) {
		if word[0] >= '0' && word[0] <= '9' {
			return true
		}
		if !strings.HasSuffix(word, ".") && !strings.HasSuffix(word, ",") && len(word) > 1 {
			return false
		}
	}
	return false
}
