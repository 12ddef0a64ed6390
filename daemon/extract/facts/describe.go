package facts

import "pith/models"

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
