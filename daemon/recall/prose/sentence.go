package prose

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"pith/daemon/extract/cue"
	"pith/daemon/paper"
)

const citationPattern = `[\[【]\d+(?:\s*[,，]\s*\d+)*[\]】]`

var (
	citation = cue.Pattern(citationPattern)
	// sentenceEnd needs the start of the next sentence, since a citation may still follow the full stop.
	sentenceEnd  = cue.Pattern(`((?:[.!?](?: ?` + citationPattern + `)*\s|[。！？](?: ?` + citationPattern + `)*|\n)\s*)[^\s\[【]`)
	abbreviation = cue.Pattern(`(?i)\b(?:et al|e\.g|i\.e|vs|cf|fig|eq|approx)\. $`)
	thinking     = cue.Pattern(`(?s)<think>.*?</think>`)
	number       = cue.Pattern(`\d+(?:,\d{3})*(?:\.\d+)?`)
	bullet       = cue.Pattern(`^(?:[-*•]|\d+[.)])(?:\s+|$)`)
)

// splitter cuts a reply into sentences as its pieces come, and leaves out a model's thinking aloud.
type splitter struct{ pending string }

func (s *splitter) add(piece string, yield func(string)) {
	s.pending = thinking().ReplaceAllString(s.pending+piece, "")
	if strings.Contains(s.pending, "<think>") {
		return
	}
	start := 0
	for _, match := range sentenceEnd().FindAllStringSubmatchIndex(s.pending, -1) {
		if sentence := s.pending[start:match[3]]; !abbreviation().MatchString(sentence) {
			yieldTidy(sentence, yield)
			start = match[3]
		}
	}
	s.pending = s.pending[start:]
}

func (s *splitter) finish(yield func(string)) {
	if !strings.Contains(s.pending, "<think>") {
		yieldTidy(s.pending, yield)
	}
}

func yieldTidy(sentence string, yield func(string)) {
	if sentence = bullet().ReplaceAllString(strings.TrimSpace(sentence), ""); sentence != "" {
		yield(sentence)
	}
}

// isBorneOut wants a sentence to cite passages that exist, and to have no number that those lack.
func isBorneOut(sentence string, passages []string) bool {
	citations := numbersIn(strings.ReplaceAll(strings.Join(citation().FindAllString(sentence, -1), " "), ",", " "))
	var printed []string
	for _, cited := range citations {
		at, _ := strconv.Atoi(cited)
		if at < 1 || at > len(passages) {
			return false
		}
		printed = append(printed, numbersIn(citation().ReplaceAllString(passages[at-1], " "))...)
	}
	claim := citation().ReplaceAllString(sentence, " ")
	isInvented := func(value string) bool { return !slices.Contains(printed, value) }
	return len(citations) > 0 && len(paper.Words(claim)) > 0 && !slices.ContainsFunc(numbersIn(claim), isInvented)
}

// numberWords starts at two, since "one" is seldom a count.
var numberWords = strings.Fields("two three four five six seven eight nine ten eleven twelve")

// numbersIn returns the numbers of a text in digits, without thousands separators.
func numbersIn(text string) []string {
	var numbers []string
	for _, printed := range number().FindAllString(norm.NFKC.String(text), -1) {
		numbers = append(numbers, strings.ReplaceAll(printed, ",", ""))
	}
	for _, word := range paper.Words(text) {
		if at := slices.Index(numberWords, word); at >= 0 {
			numbers = append(numbers, strconv.Itoa(at+2))
		}
	}
	return numbers
}
