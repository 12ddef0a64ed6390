package facts

import (
	"slices"
	"strings"
	"unicode"

	"pith/daemon/extract/cue"
	"pith/daemon/paper"
)

// Acronyms maps each short form that the paper defines, as in "layer normalisation (LN)", to its
// long form. The first definition wins.
func Acronyms(sentences []*Sentence) map[string]string {
	acronyms := map[string]string{}
	for _, s := range sentences {
		for rest, offset := s.Text, 0; ; {
			open := strings.IndexByte(rest, '(')
			if open < 0 {
				break
			}
			offset, rest = offset+open+1, rest[open+1:]
			short := rest[:max(0, strings.IndexAny(rest, "),;"))]
			if _, known := acronyms[short]; known || !isShortForm(short) {
				continue
			}
			if long := longForm(short, s.Text[:offset-1]); long != "" {
				acronyms[short] = long
				if singular, ok := strings.CutSuffix(short, "s"); ok && strings.HasSuffix(long, "s") && acronyms[singular] == "" {
					acronyms[singular] = strings.TrimSuffix(long, "s")
				}
			}
		}
	}
	return acronyms
}

func isShortForm(text string) bool {
	capitals := 0
	for _, r := range text {
		if unicode.IsUpper(r) {
			capitals++
		}
	}
	return capitals >= 2 && len(text) <= 12 && !strings.Contains(text, " ")
}

// longForm finds the letters of the short form, from the last to the first, in the words before it;
// the first must start a word (Schwartz and Hearst, 2003).
func longForm(short, before string) string {
	letters, text := []rune(paper.Squash(short)), []rune(strings.TrimRight(before, " "))
	at := len(text)
	for i, letter := range slices.Backward(letters) {
		for at--; at >= 0; at-- {
			if unicode.ToLower(text[at]) == letter && (i > 0 || at == 0 || !unicode.IsLetter(text[at-1])) {
				break
			}
		}
		if at < 0 {
			return ""
		}
	}
	long := tidy(string(text[at:]))
	if len(strings.Fields(long)) > len(letters)+2 || len(long) <= len(short)+2 || strings.ContainsAny(long, "(),;:") || functionWords.Start(cue.Words(long)) {
		return ""
	}
	return long
}

// expand returns the long form of a name that is an acronym, alone or with one word after it.
func expand(name string, acronyms map[string]string) string {
	short, rest, _ := strings.Cut(name, " ")
	if strings.ContainsAny(rest, " (") {
		return ""
	}
	return acronyms[short]
}
