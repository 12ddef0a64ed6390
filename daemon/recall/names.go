package recall

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"pith/daemon/extract/person"
	"pith/daemon/library"
	"pith/daemon/paper"
)

// isName reports whether a word is spelled as only names are: "BERT", "fastText", "word2vec", "ResNet-50".
func isName(word string) bool {
	hasLetter, isOdd, afterHyphen := false, false, true
	for _, char := range word {
		isOdd = isOdd || unicode.IsUpper(char) && !afterHyphen || unicode.IsDigit(char) && hasLetter
		hasLetter, afterHyphen = hasLetter || unicode.IsLetter(char), char == '-'
	}
	return isOdd
}

// nameKey is the form in which two spellings of a name compare equal.
func nameKey(name string) string { return strings.Join(paper.Words(name), "") }

// maxNameWords is the length of the longest name that is looked for in a sentence.
const maxNameWords = 5

// phrase is a run of words in a sentence.
type phrase struct {
	key        string
	start, end int
}

var wordPattern = regexp.MustCompile(`[\p{Latin}\p{Greek}\pN]+`)

// phrases returns the runs of words that could be a name. A single word must have a capital or a digit.
func phrases(text string) []phrase {
	var found []phrase
	places := wordPattern.FindAllStringIndex(text, -1)
	for i, first := range places {
		key := ""
		for j, last := range places[i:min(len(places), i+maxNameWords)] {
			word := text[last[0]:last[1]]
			key += nameKey(word)
			if j > 0 || isName(word) || word != strings.ToLower(word) {
				found = append(found, phrase{key, first[0], last[1]})
			}
		}
	}
	return found
}

var (
	titleName = regexp.MustCompile(`^([^\s:]+(?: [^\s:]+)?): `)
	// christening finds the name in "we propose a gated router (GR)", "we introduce GateNet" and "our model, called GateNet".
	christening = regexp.MustCompile(`\b(?:[Ww]e|paper|work) (?:\w+ )?(?:propose|present|introduce|develop|release)s? (?:(?:an?|the|new|novel) )*` +
		`(?:([\pL\d-]+)(?:,|:| –| -|—)|[^.,;()]{5,90}? \(([\pL\d-]{3,}?)s?\))|\b(?:called|named|dubbed|termed|we call|we name) (?:it |the )?["“]?([\pL\d-]+)`)
)

// coinedNames returns the names that a paper gives to what it introduces.
func coinedNames(p *paper.Paper) []string {
	var names []string
	if match := titleName.FindStringSubmatch(p.Title); match != nil && (!strings.Contains(match[1], " ") || isName(match[1]) && p.Title != strings.ToUpper(p.Title)) {
		names = append(names, match[1])
	}
	for _, match := range christening.FindAllStringSubmatch(p.Abstract, -1) {
		if name := match[1] + match[2] + match[3]; isName(name) || match[2] == "" && name != strings.ToLower(name) {
			names = append(names, name)
		}
	}
	for _, fact := range p.Facts {
		if fact.Own && fact.Type == paper.Method && fact.Role == paper.ModelRole && fact.Name != strings.ToLower(fact.Name) {
			names = append(names, fact.Name)
		}
	}
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return len(nameKey(name)) < 3 })
}

func cardNames(p *paper.Paper) library.CardNames {
	names := library.CardNames{Year: p.Year, Coined: coinedNames(p)}
	for _, author := range p.Authors[:min(len(p.Authors), 2)] {
		names.Families = append(names.Families, person.Family(author))
	}
	return names
}

// familyKey leaves out particles, which writers give or drop as they please.
func familyKey(family string) string {
	return person.Fold(family[strings.LastIndexByte(family, ' ')+1:])
}
