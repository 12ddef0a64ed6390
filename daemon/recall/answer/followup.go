package answer

import (
	"strings"

	"pith/daemon/extract/cue"
	"pith/daemon/recall/chinese"
)

var (
	// opener starts a question that goes on from the last.
	opener = cue.Pattern(`(?i)^(?:(?:and|so|then)\b[ ,]*)?(?:(?:what|how) about\b)?\s*`)
	// condition is the end of a question that says on what, for what or where.
	condition = cue.Pattern(`(?i)(?:^|\s)(?:on|for|in|with|at|after|without)\s.*$`)
	pronouns  = cue.New("it, its, they, their, them, this, that, these, those, there, the paper, the authors")
	dummies   = cue.New("that is, that are, is there, are there")
)

// FollowUp makes a question stand on its own, given the one before it. It reports whether the question is still
// about the papers that answered that one.
func FollowUp(previous, text string) (question string, samePapers bool) {
	isElliptic := strings.HasSuffix(strings.TrimRight(text, "?？ "), "呢")
	english := chinese.English(text)
	rest := strings.TrimRight(opener().ReplaceAllString(english, ""), "? ")
	isElliptic = isElliptic || len(opener().FindString(english)) > 0
	previous = strings.TrimRight(chinese.English(previous), "? ")
	q, words := parse(rest), cue.Words(rest)
	switch at := condition().FindStringIndex(rest); {
	case at != nil && at[0] == 0 && (isElliptic || strings.Count(rest, " ") < 3) && !asksForValue.In(words): // "And on SQuAD?"
		return withCondition(previous, rest), true
	case isElliptic && isName(rest) && isName(lastWord(previous)) && condition().MatchString(previous): // "What about SQuAD?"
		preposition := strings.Fields(condition().FindString(previous))[0]
		return withCondition(previous, preposition+" "+rest), true
	case len(q.subject) == 0 && len(q.intents) == 0: // "Why?", "How was it chosen?"
		return rest + ": " + previous + "?", true
	case isElliptic: // "And the batch size?"
		return rest + "?", true
	default:
		return text, pronouns.In(words) && !dummies.In(words)
	}
}

// withCondition replaces the condition of a question, which a Chinese one has at its start.
func withCondition(question, other string) string {
	if at := condition().FindStringIndex(question); at != nil && at[0] > 0 {
		question = question[:at[0]]
	} else if words := strings.SplitN(question, " ", 3); at != nil && len(words) == 3 {
		question = words[2]
	}
	return question + " " + other + "?"
}

func isName(text string) bool { return strings.Count(text, " ") < 2 && text != strings.ToLower(text) }

func lastWord(text string) string { return text[strings.LastIndexByte(text, ' ')+1:] }
