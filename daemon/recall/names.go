package recall

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/kljensen/snowball/english"

	"pith/daemon/extract/cue"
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

// maxNameWords is the length of the longest name that is looked for in a sentence.
const maxNameWords = 5

// phrase is a run of words in a sentence.
type phrase struct {
	key        string
	start, end int
	// isProper says that it is written as a name, or is too long to spell one by chance.
	isProper bool
}

var wordPattern = cue.Pattern(`[\p{Latin}\p{Greek}\pN]+`)

// phrases returns the runs of words that could be a name or a term.
func phrases(text string) []phrase {
	const longName = 15
	var found []phrase
	places := wordPattern().FindAllStringIndex(text, -1)
	for i, first := range places {
		if english.IsStopWord(strings.ToLower(text[first[0]:first[1]])) {
			continue
		}
		for _, last := range places[i:min(len(places), i+maxNameWords)] {
			key := paper.Squash(text[first[0]:last[1]])
			hasCapital := strings.ContainsFunc(text[max(first[0], 1):last[1]], unicode.IsUpper)
			found = append(found, phrase{key, first[0], last[1], hasCapital || isName(text[first[0]:last[1]]) || len(key) >= longName})
		}
	}
	return found
}

var (
	titleName = cue.Pattern(`^([^\s:]+): `)
	// christening finds the name in "we propose a gated router (GR)", "we introduce GateNet" and "our model, called GateNet".
	christening = cue.Pattern(`\b(?:[Ww]e|paper|work) (?:\w+ )?(?:propose|present|introduce|develop|release)s? (?:(?:an?|the|new|novel) )*` +
		`(?:([\pL\d-]+)(?:,|:| –| -|—)|([^.,;()]{5,90}?) \(([\pL\d-]{3,}?)s?\))|\b(?:called|named|dubbed|termed|we call|we name) (?:it |the )?["“]?([\pL\d-]+)[ ,.”"][^A-Z]`)
	// borrowing shows that a name is that of a part or a task: "a tagger based on conditional random fields (CRF)".
	borrowing = cue.Pattern(`\b(?:for|to|on|with|using|that|which|in|based|heuristic)\b`)
)

// coinedNames returns the names that a paper gives to what it introduces.
func coinedNames(p *paper.Paper) []string {
	var names []string
	if match := titleName().FindStringSubmatch(p.Title); match != nil {
		names = append(names, match[1])
	}
	for _, match := range christening().FindAllStringSubmatch(p.Abstract, -1) {
		if !borrowing().MatchString(match[2]) {
			names = append(names, match[1]+match[3]+match[4])
		}
	}
	for _, fact := range p.Facts {
		if fact.Own && fact.Type == paper.Method && fact.Role == paper.ModelRole {
			names = append(names, fact.Name)
		}
	}
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return !isCoined(p, name) })
}

// isCoined is false for an ordinary word, and for a name that the paper credits to others or that its references use.
func isCoined(p *paper.Paper, name string) bool {
	lower := strings.ToLower(name)
	if len(paper.Squash(name)) < 3 || name == lower || borrowing().MatchString(name) {
		return false
	}
	isWord := !isName(name) && !strings.Contains(name, " ")
	use := regexp.MustCompile(`(?i)\b` + regexp.QuoteMeta(name) + `s?\b`)
	uses := 0
	for _, block := range p.Blocks {
		for _, at := range use.FindAllStringIndex(block.Text, -1) {
			isCredited := slices.ContainsFunc(block.Marks, func(mark paper.Mark) bool {
				return mark.Kind == paper.Citation && mark.Start >= at[1] && strings.Trim(block.Text[at[1]:mark.Start], " ()") == ""
			})
			if isCredited || block.Type == paper.ReferenceBlock || isWord && block.Text[at[0]:at[1]] == lower {
				return false
			}
			uses++
		}
	}
	return uses > 1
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
