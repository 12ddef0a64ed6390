package answer

import (
	"slices"
	"strings"
	"sync"

	"pith/daemon/extract/cue"
	"pith/daemon/recall"
	"pith/daemon/recall/chinese"
)

// question is one made ready for matching.
type question struct {
	// text is in English.
	text  string
	words cue.Text
	terms []recall.Term
	// subject is those of the terms that say what it is about, rather than what kind of thing it asks for.
	subject []recall.Term
	intents []*intent
	// weights holds the terms, and at less weight the words in which answers of that kind are put.
	weights map[recall.Term]float64
}

const framingWeight, cueWeight = 0.5, 0.3

func parse(text string) *question {
	if chinese.Is(text) {
		text = questionWordFirst(chinese.English(text))
	}
	text = spelledOut(text)
	q := &question{text: text, words: cue.Words(text), terms: recall.Terms(text), weights: map[recall.Term]float64{}}
	var naming []recall.Term
	for _, in := range intents() {
		if in.asks.In(q.words) {
			q.intents, naming = append(q.intents, in), append(naming, in.naming...)
			for _, t := range in.cues {
				q.weights[t] = cueWeight
			}
		}
	}
	for _, t := range q.terms {
		switch {
		case slices.Contains(naming, t):
			q.weights[t] = 1
		case recall.IsFiller(t) || slices.Contains(framing(), t):
			q.weights[t] = framingWeight
		case slices.Contains(everyday(), t):
			q.weights[t] = 1
		case !slices.Contains(q.subject, t):
			q.weights[t], q.subject = 1, append(q.subject, t)
		}
	}
	return q
}

// framing is the words that people ask with, whatever about.
var framing = sync.OnceValue(func() []recall.Term {
	return recall.Terms(`author researcher tell please kind type sort exactly specifically particular mean meant much long large big get got
		take took need choose chose chosen decide pick employ utilize adopt mention say said look explore examine investigate
		whether set number amount value system technique way reach like go called actually really new correct proper quality`)
})

// everyday is words that a paper may well put otherwise, so that lacking them says nothing of its subject.
var everyday = sync.OnceValue(func() []recall.Term {
	return recall.Terms(`add address affect allow analyze assess assume avoid base beat benefit build built carry cause change check claim
		collect combine come compute conduct confirm consist construct contain cope cover create deal define demonstrate depend derive design
		determine develop differ distinguish draw enable ensure establish estimate exist expect extend focus gather generate handle happen help
		hold hypothesize identify implement incorporate include increase indicate influence involve keep know last lead look made manage matter
		mitigate offer overcome prevent produce prove quantify receive reduce refer rely represent require run see select serve solve start suggest
		supply suit tackle test think treat try turn understand validate verify want
		able additional available basic certain common current difficult easy effective entire equal exact external extra fast final general
		hard high huge key little long low major multiple necessary notable particular popular possible potential primary real recent relevant
		scarce short similar simple small specific standard strong successful sufficient suitable total traditional typical underlying useful whole
		advantage aspect assumption challenge difference effect element factor feature form idea insight issue part point procedure process
		purpose resource role source strategy thing tool upon`)
})

var questionWord = cue.Pattern(`\b(?:what|which|how|why|where|who)\b`)

// questionWordFirst turns "used which dataset" into "which dataset used", which the reranker understands.
func questionWordFirst(text string) string {
	text = strings.TrimRight(text, "? ")
	if at := questionWord().FindStringIndex(text); at != nil {
		text = strings.TrimSpace(text[at[0]:] + " " + text[:at[0]])
	}
	return text + "?"
}

var abbreviations = map[string]string{"sota": "state of the art", "lr": "learning rate", "params": "parameters", "acc": "accuracy"}

func spelledOut(text string) string {
	words := strings.Fields(text)
	for i, word := range words {
		bare := strings.TrimRight(word, "?,.")
		if long, isShort := abbreviations[strings.ToLower(bare)]; isShort && bare != "LR" && bare != "ACC" {
			words[i] = long + word[len(bare):]
		}
	}
	return strings.Join(words, " ")
}

// asksAbout reports whether the question has every word of a name.
func (q *question) asksAbout(name string) bool {
	terms := recall.Terms(name)
	return len(terms) > 0 && !slices.ContainsFunc(terms, func(t recall.Term) bool { return !slices.Contains(q.terms, t) })
}
