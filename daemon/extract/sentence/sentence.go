// Package sentence splits the blocks of a paper into sentences.
package sentence

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"pith/daemon/extract/cue"
	"pith/daemon/paper"
)

// Sentence is a stretch of a block's text. Its marks count from its own start.
type Sentence struct {
	paper.Rich
	Block *paper.Block
	Start int // in bytes of the block's text
}

// Place is where the sentence is printed.
func (s Sentence) Place() paper.Place { return s.Locate(0, len(s.Text)) }

// Locate returns where the bytes [start, end) of the sentence are printed.
func (s Sentence) Locate(start, end int) paper.Place {
	return s.Block.Locate(s.Start+start, s.Start+end)
}

// Split returns the sentences of a block's text, or of a float's caption. A title is one sentence.
func Split(block *paper.Block) []Sentence {
	var sentences []Sentence
	start, ends := 0, []int{len(block.Text)}
	if block.Type != paper.TitleBlock && block.Type != paper.HeadingBlock {
		ends = append(boundaries(block.Rich), ends...)
	}
	for _, end := range ends {
		text := strings.TrimLeftFunc(block.Text[start:end], unicode.IsSpace)
		start = end - len(text)
		if text = strings.TrimRightFunc(text, unicode.IsSpace); text != "" {
			sentences = append(sentences, Sentence{block.Slice(start, start+len(text)), block, start})
		}
		start = end
	}
	return sentences
}

// maxAside is the longest bracketed stretch that is kept whole; a longer one has lost its bracket.
const maxAside = 200

func boundaries(rich paper.Rich) []int {
	text := rich.Text
	markEnd := map[int]int{}
	for _, mark := range rich.Marks {
		if mark.Kind == paper.NoteMark || mark.Kind == paper.Citation && mark.Start < len(text) && text[mark.Start] == '[' {
			markEnd[mark.Start] = mark.End
		}
	}
	var ends []int
	resume := 0
	for i, r := range text {
		next := i + utf8.RuneLen(r)
		switch {
		case i < resume:
		case r == '(':
			resume = i + strings.IndexByte(text[i:min(len(text), i+maxAside)], ')')
			if resume > i && text[resume-1] == '.' && strings.HasSuffix(text[:i], ". ") {
				resume-- // a whole sentence in brackets ends with them
			}
		case strings.ContainsRune("。！？", r):
			ends = append(ends, next)
		case r == '.' || r == '?' || r == '!':
			end := skipTrailers(text, max(next, markEnd[next]))
			if startsSentence(text[end:]) && (r != '.' || !abbreviated(text[:i], text[end+1:])) {
				ends, resume = append(ends, end), end
			}
		}
	}
	return ends
}

// skipTrailers passes the closing quotes and raised citation numbers that follow a full stop.
func skipTrailers(text string, at int) int {
	rest := strings.TrimLeft(text[at:], `"'”’)⁰¹²³⁴⁵⁶⁷⁸⁹⁻˒†‡`)
	if strings.HasPrefix(rest, "^{") {
		rest = rest[strings.IndexByte(rest[:min(len(rest), maxAside)], '}')+1:]
	}
	return len(text) - len(rest)
}

// startsSentence accepts a capital, a digit or an opening sign, and names like "mRNA" and "pH".
func startsSentence(rest string) bool {
	word, ok := strings.CutPrefix(rest, " ")
	first, size := utf8.DecodeRuneInString(word)
	if !ok || size == 0 {
		return false
	}
	second, _ := utf8.DecodeRuneInString(word[size:])
	return unicode.IsUpper(first) || unicode.IsDigit(first) || strings.ContainsRune(`("“‘•[`, first) ||
		unicode.IsLower(first) && (unicode.IsUpper(second) || second == '-')
}

// These abbreviations never end a sentence; the others do not when a number or a bracket follows.
var (
	neverLast    = cue.Set("e.g i.e cf vs viz w.r.t i.i.d a.k.a resp dr prof mr mrs st fig figs eq eqs eqn sect tab ref refs suppl")
	beforeNumber = cue.Set("al no nos approx ca sec app ch chap vol pp p alg thm def lem prop etc inc ltd co corp sp spp var min max wt")
)

// abbreviated reports whether the full stop between before and after belongs to the word it follows.
func abbreviated(before, after string) bool {
	cut := strings.LastIndexAny(before, " ([")
	word := before[cut+1:]
	next, _ := utf8.DecodeRuneInString(after)
	switch lower := strings.ToLower(word); {
	case neverLast[lower]:
		return true
	case beforeNumber[lower]:
		return !unicode.IsLetter(next)
	case cut < 0:
		return len(word) <= 2 // the number of an item
	default:
		return isInitial(word, before[:cut], after)
	}
}

// isInitial tells "John F. Nash" and "by J. R. Smith" from "at 300 K. The" and "Appendix B. We".
func isInitial(word, before, after string) bool {
	if len(word) != 1 || !unicode.IsUpper(rune(word[0])) {
		return word == "U.S" || word == "U.K"
	}
	previous, _ := utf8.DecodeLastRuneInString(before)
	next, _, _ := strings.Cut(after, " ")
	return !unicode.IsDigit(previous) && !openers[strings.ToLower(strings.TrimSuffix(next, ","))]
}

var openers = cue.Set("a an the this these that those we our it its in on at for to as by with if when while since here there then " +
	"thus hence however moreover furthermore finally therefore note let each all both one after given figure table they so but although")
