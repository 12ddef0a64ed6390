package facts

import (
	"strings"
	"unicode"

	"pith/daemon/extract/cue"
	"pith/daemon/paper"
	"pith/models"
)

// maxGrowth is how many words a name may gain on each side.
const maxGrowth = 3

// Names returns the encoder's spans with that label, each grown to its whole noun phrase, since the
// encoder often marks only "decay" of "weight decay". A span whose phrase has no clear end is left out.
func (s *Sentence) Names(label models.Label) []models.Span {
	var names []models.Span
	for _, span := range s.Spans(label) {
		if span, whole := s.nounPhrase(span); !whole {
			continue
		} else if n := len(names); n > 0 && span.Start < names[n-1].End {
			names[n-1].End, names[n-1].Probability = max(span.End, names[n-1].End), max(span.Probability, names[n-1].Probability)
		} else {
			names = append(names, span)
		}
	}
	return names
}

var acronymAfter = cue.Pattern(` \(\w*[A-Z][\w-]*\)`)

func (s *Sentence) nounPhrase(span models.Span) (_ models.Span, whole bool) {
	for grown := 0; ; grown++ {
		word, start := wordBefore(s.bare, span.Start)
		if before, _ := wordBefore(s.bare, start); !modifies(word, before) {
			break
		}
		if span.Start = start; grown == maxGrowth {
			return span, false
		}
	}
	if at := acronymAfter().FindStringIndex(s.bare[span.Start:span.End]); at != nil && at[0] > 0 && span.Start+at[1] == span.End {
		span.End = span.Start + at[0]
	}
	for grown := 0; ; grown++ {
		// A name may go on after its acronym: "Straight-Through (ST) estimator".
		past := span.End
		if at := acronymAfter().FindStringIndex(s.bare[past:min(len(s.bare), past+16)]); at != nil && at[0] == 0 {
			past += at[1]
		}
		word, end := wordAfter(s.bare, past)
		if !isNoun(word) {
			break
		}
		if span.End = end; grown == maxGrowth {
			return span, false
		}
	}
	text := s.text(span)
	first, _, _ := strings.Cut(text, " ")
	return span, !endsOpen(text) && !functionWords.Cover(first) && strings.Count(text, "{") == strings.Count(text, "}")
}

// wordBefore returns the word that one space parts from that offset, or nothing after punctuation.
func wordBefore(text string, at int) (word string, start int) {
	before, parted := strings.CutSuffix(text[:at], " ")
	start = strings.LastIndexAny(before, " ([") + 1
	if word = before[start:]; !parted || strings.ContainsAny(word, ",;:)]=") {
		return "", at
	}
	return word, start
}

// wordAfter returns the word that one space parts from that offset, without its punctuation.
func wordAfter(text string, at int) (word string, end int) {
	after, parted := strings.CutPrefix(text[at:], " ")
	word, _, _ = strings.Cut(after, " ")
	if word = strings.TrimRight(word, ".,;:)"); !parted || word == "" || strings.ContainsAny(word, "([=") {
		return "", at
	}
	return word, at + 1 + len(word)
}

var (
	// Papers use few verbs whose ending does not give them away.
	verbs = cue.New("use, uses, apply, applies, employ, adopt, add, set, sets, fix, choose, chose, keep, kept, take, takes, took, make, makes, made, " +
		"train, run, ran, evaluate, propose, proposes, present, presents, introduce, introduces, describe, develop, build, builds, built, find, found, " +
		"show, shows, shown, give, gives, given, achieve, achieves, outperforms, contains, contain, consists, requires, require, aims, remains, " +
		"involves, refers, plays, provides, provide, allows, yields, equals, becomes, include, includes, perform, performs, compare, consider, assume, " +
		"minimise, minimize, optimize, optimise, utilize, utilise, insert, investigate, address, improve, improves, learn, solve, tackle, study, " +
		"report, reaches, obtain, needs, starts, underwent, call, define, explore, examine, select, limit, insert, replace")
	fillers = cue.New("can, could, may, might, will, would, should, must, do, does, did, not, no, also, only, such, some, many, several, any, other, " +
		"another, same, different, various, more, most, very, well, about, approximately, like, via, without, against, through, among, towards, toward, " +
		"along, upon, plus, minus, above, below, beyond, near, versus, vs, new, novel, simple, popular, recent, important, one, two, three, four, five, six, seven, eight, nine, ten, " +
		"here, there, however, thus, first, further, respectively, whose, i e, e g, up, down, out, they, them, whether, how, what")
	determiners = cue.New("a, an, the, our, this, its, their, of, with")
)

func isContent(word string) bool {
	first := []rune(word + " ")[0]
	text := cue.Words(word)
	closed := !strings.Contains(word, "-") && (functionWords.In(text) || verbs.In(text) || fillers.In(text) || strings.HasSuffix(word, "ly"))
	return unicode.IsLetter(first) && !isSymbol(word) && !closed
}

func isParticiple(word string) bool {
	return len(word) > 4 && (strings.HasSuffix(word, "ed") && !strings.HasSuffix(word, "eed") || strings.HasSuffix(word, "ing"))
}

// modifies takes a participle for an adjective only after a determiner: "a learned router".
func modifies(word, before string) bool {
	if !isContent(word) || strings.EqualFold(before, "we") || before == "to" && word == strings.ToLower(word) {
		return false
	}
	return !isParticiple(word) || strings.Contains(word, "-") || determiners.In(cue.Words(before)) || nouns.In(cue.Words(word))
}

// nouns end like participles.
var nouns = cue.New("learning, embedding, sampling, smoothing, clipping, pooling, encoding, decoding, training, modeling, modelling, processing, " +
	"answering, labeling, labelling, tagging, parsing, matching, understanding, reasoning, spacing, imaging, reading, scanning, sequencing")

func isNoun(word string) bool {
	return isContent(word) && (!isParticiple(word) || nouns.In(cue.Words(word)))
}

// head is the noun that a phrase is about: "size" for "size of the hidden layers".
func head(phrase string) cue.Text {
	phrase, _, _ = strings.Cut(phrase, " of ")
	phrase, _, _ = strings.Cut(phrase, " (")
	all := strings.Fields(phrase)
	for len(all) > 1 && isSymbol(all[len(all)-1]) {
		all = all[:len(all)-1]
	}
	parts := append([]string{""}, paper.Words(strings.Join(all, " "))...)
	return cue.Text(" " + parts[len(parts)-1] + " ")
}
