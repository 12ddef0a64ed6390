// Package correct carries the user's corrections, and the ids of facts, from one reading of a paper to the next.
package correct

import (
	"slices"
	"time"

	"pith/daemon/paper"
)

// Verdict is what the user says of a fact.
type Verdict string

// The verdicts.
const (
	Wrong       Verdict = "wrong"
	Unimportant Verdict = "unimportant"
	Missing     Verdict = "missing"
)

// Correction is a verdict with the fact as it stood, by which a later reading's fact is recognised.
type Correction struct {
	Verdict Verdict    `json:"verdict"`
	Fact    paper.Fact `json:"fact"`
	Made    time.Time  `json:"made"`
}

// Apply drops the facts that are wrong or unimportant, and puts the missing ones first.
func Apply(p *paper.Paper, corrections []Correction) {
	if len(corrections) == 0 {
		return
	}
	judged := make([]paper.Fact, len(corrections))
	for i, correction := range corrections {
		judged[i] = correction.Fact
	}
	facts, replaced := []paper.Fact{}, make([]bool, len(p.Facts))
	for i, j := range pairUp(judged, p.Facts) {
		if j >= 0 {
			replaced[j] = true
		}
		if corrections[i].Verdict == Missing {
			facts = append(facts, relocated(p, judged[i]))
		}
	}
	for j, fact := range p.Facts {
		if !replaced[j] {
			facts = append(facts, fact)
		}
	}
	p.Facts = facts
	// A rejected sentence would otherwise come back as a key sentence.
	p.KeySentences = slices.DeleteFunc(p.KeySentences, func(sentence paper.KeySentence) bool {
		quotes := func(fact paper.Fact) bool { return paper.Overlap(fact.Quote, sentence.Text) >= 0.9 }
		return slices.ContainsFunc(judged, quotes) && !slices.ContainsFunc(facts, quotes)
	})
}

// relocated finds a fact's quote again, since blocks are numbered anew and a new version moves text.
func relocated(p *paper.Paper, fact paper.Fact) paper.Fact {
	fact.SourceBlock = ""
	for _, found := range find(p, fact.Quote) {
		if fact.SourceBlock == "" || found.place().Page == fact.Page {
			fact.SourceBlock, fact.Place = found.block.ID, found.place()
		}
	}
	return fact
}
