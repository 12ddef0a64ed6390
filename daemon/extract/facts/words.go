package facts

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"pith/daemon/paper"
)

// squash keeps letters and digits only, so that spacing and hyphenation do not count.
func squash(text string) string { return strings.Join(paper.Words(text), "") }

// spaced is the words of a text, each with a space on both sides, for cues to search.
type spaced string

func spacedWords(text string) spaced { return spaced(" " + strings.Join(paper.Words(text), " ") + " ") }

// cues are words and phrases to look for. Over a whole paper they cost far less than a regexp.
type cues []string

// newCues takes phrases with commas between them; a final * matches any ending.
func newCues(list string) (c cues) {
	for phrase := range strings.SplitSeq(list, ",") {
		c = append(c, strings.TrimSuffix(" "+strings.TrimSpace(phrase)+" ", "* "))
	}
	return c
}

func (c cues) in(text spaced) bool {
	return slices.ContainsFunc(c, func(cue string) bool { return strings.Contains(string(text), cue) })
}

func (c cues) start(text spaced) bool {
	return slices.ContainsFunc(c, func(cue string) bool { return strings.HasPrefix(string(text), cue) })
}

// cover reports whether every word of the text is a cue.
func (c cues) cover(text string) bool {
	return !slices.ContainsFunc(paper.Words(text), func(word string) bool { return !c.in(spaced(" " + word + " ")) })
}

// pattern compiles on first use, so that commands which read no paper do not pay for it.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

func hasDigit(text string) bool { return strings.ContainsAny(text, "0123456789") }

func flag(set bool) float64 {
	if set {
		return 1
	}
	return 0
}
