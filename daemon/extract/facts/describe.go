package facts

import (
	"crypto/sha256"
	"encoding/hex"

	"pith/daemon/paper"
	"pith/models"
)

// Inputs is what each trained model sees of a sentence. Training takes its data from here, so that
// no feature is written twice.
type Inputs struct {
	Text    string          `json:"text"`
	Lexical []uint32        `json:"lexical"`
	Context []float64       `json:"context"`
	Last    models.Features `json:"last,omitempty"`
}

// Describe returns the inputs for each of the sentences from Read or Skim.
func Describe(sentences []*Sentence) []Inputs {
	inputs := make([]Inputs, len(sentences))
	context, last := contextFeatures(sentences), importanceFeatures(sentences)
	for i, s := range sentences {
		inputs[i] = Inputs{s.Text, lexicalFeatures(s), context[i], last[i]}
	}
	return inputs
}

// Candidate is a fact with what the confidence layer sees of it.
type Candidate struct {
	// Key changes with anything the fact says, so that a verdict on it is never applied to another.
	Key      string          `json:"key"`
	Fact     paper.Fact      `json:"fact"`
	Features models.Features `json:"features"`
}

// Candidates returns the facts that Extract would, before they are given a confidence.
func Candidates(p *paper.Paper, sentences []*Sentence) []Candidate {
	var candidates []Candidate
	for _, c := range claims(p, sentences) {
		hash := sha256.Sum256([]byte(meaning(c.Fact) + paper.Squash(c.Scope+c.Quote)))
		candidates = append(candidates, Candidate{hex.EncodeToString(hash[:5]), c.Fact, c.features})
	}
	return candidates
}
