package cite

import (
	"slices"
	"strings"
	"unicode"

	"pith/daemon/extract/person"
	"pith/daemon/paper"
)

// work is a reference as an author-year citation names it.
type work struct {
	key, suffix string
	families    []string // the last word of each author's family name, folded
	initials    string   // of the first author's words, for an organisation cited as "WHO"
}

// years lists the works of each year.
type years map[int][]work

func indexByYear(entries []entry) years {
	const mostNamed = 6
	index := years{}
	listed := map[string]bool{}
	for _, entry := range entries {
		if entry.Year == 0 || len(entry.names) == 0 {
			continue
		}
		// A supplement's bibliography may list a work again, which makes no citation of it ambiguous.
		if listed[entry.Text] {
			continue
		}
		listed[entry.Text] = true
		cited := work{key: entry.Key, suffix: entry.suffix}
		for _, name := range entry.names[:min(len(entry.names), mostNamed)] {
			cited.families = append(cited.families, person.Fold(name.Family[strings.LastIndexByte(name.Family, ' ')+1:]))
		}
		for word := range strings.FieldsSeq(entry.names[0].String()) {
			if isUpper(word[0]) {
				cited.initials += strings.ToLower(word[:1])
			}
		}
		index[entry.Year] = append(index[entry.Year], cited)
	}
	return index
}

// mention is the names before a year.
type mention struct {
	words  []string // folded, the nearest to the year first
	starts []int
	etAl   bool
}

// mark links "Aho et al., 2020", "Aho and Brandt (2020)" and "Aho, 2019, 2020a,b".
func (index years) mark(text passage) {
	var names mention
	previousEnd := -1
	for at := 0; at < len(text.Text); at++ {
		year, suffix := yearAt(text.Text, at)
		if year == 0 {
			continue
		}
		repeated := previousEnd >= 0 && strings.Trim(text.Text[previousEnd:at], ",; ") == ""
		if !repeated {
			names = mentionBefore(text.Text[:at])
		}
		suffixes, end := moreSuffixes(text.Text, suffix, at+4+len(suffix))
		for _, suffix := range suffixes {
			key, start := index.find(names, year, suffix)
			switch {
			case key != "" && repeated:
				text.add(paper.Citation, at, end, key)
			case key != "":
				text.add(paper.Citation, start, closeBracket(text.Text, start, end), key)
			}
		}
		previousEnd, at = end, end-1
	}
}

// moreSuffixes reads the ",b" of "2020a,b".
func moreSuffixes(text, first string, end int) ([]string, int) {
	suffixes := []string{first}
	for first != "" && strings.HasPrefix(text[end:], ",") {
		rest := strings.TrimLeft(text[end:], ", ")
		if len(rest) < 2 || !isLower(rest[0]) || strings.IndexByte(",;)]", rest[1]) < 0 {
			break
		}
		suffixes, end = append(suffixes, rest[:1]), len(text)-len(rest)+1
	}
	return suffixes, end
}

// closeBracket takes in the bracket that ends "Aho (2020)".
func closeBracket(text string, start, end int) int {
	if strings.ContainsAny(text[start:end], "([") && hasAnyPrefix(text[end:], ")", "]") {
		return end + 1
	}
	return end
}

func mentionBefore(text string) mention {
	const mostWords = 10
	var names mention
	text = strings.TrimRight(text, " ,([")
	text = strings.TrimSuffix(strings.TrimSuffix(text, "’s"), "'s")
	for _, others := range [...]string{"et al.", "et al", "et. al.", "et. al", "and colleagues", "and co-workers"} {
		if before, found := strings.CutSuffix(text, others); found {
			text, names.etAl = before, true
			break
		}
	}
	for range mostWords {
		text = strings.TrimRight(text, " ,&")
		start := len(strings.TrimRightFunc(text, func(r rune) bool {
			return unicode.IsLetter(r) || unicode.IsMark(r) || strings.ContainsRune("-‐'’´¨", r)
		}))
		word := text[start:]
		if strings.IndexFunc(word, unicode.IsUpper) >= 0 {
			names.words, names.starts = append(names.words, person.Fold(word)), append(names.starts, start)
		} else if len(names.words) == 0 || word != "and" && !person.IsParticle(word) {
			break
		}
		text = text[:start]
	}
	return names
}

// find returns the work that fits best and where its name starts, or "" if none or two fit.
func (index years) find(names mention, year int, suffix string) (key string, start int) {
	best := 0
	for _, cited := range index[year] {
		score, lead := cited.fit(names)
		if score == 0 || suffix != "" && cited.suffix != "" && suffix != cited.suffix {
			continue
		}
		if score *= 2; suffix == cited.suffix {
			score++
		}
		if score > best {
			best, key, start = score, cited.key, names.starts[lead]
		} else if score == best {
			key = ""
		}
	}
	return key, start
}

// fit scores a mention, 0 if it cannot be of this work, and says which word names the first author.
func (w work) fit(names mention) (score, lead int) {
	if len(names.words) == 0 {
		return 0, 0
	}
	for named := len(w.families); named > 0; named-- {
		if names.words[0] != w.families[named-1] {
			continue
		}
		if named > 1 {
			if lead = 1 + slices.Index(names.words[1:], w.families[0]); lead == 0 {
				continue
			}
		}
		if names.etAl && len(w.families) > max(named, 2) || !names.etAl && len(w.families) == named {
			return 2 * named, lead
		}
		return 2*named - 1, lead
	}
	if len(w.initials) > 2 && names.words[0] == w.initials {
		return 1, 0
	}
	return 0, 0
}
