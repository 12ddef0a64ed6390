package models

import (
	"maps"
	"math"
	"slices"
)

// Example is an input of a Logistic with the probability that it should give, and how much it counts.
type Example struct {
	Features       Features
	Target, Weight float64
}

// Loss is the weighted sum of the examples' cross-entropies.
func (l Logistic) Loss(examples []Example) (loss float64) {
	for _, e := range examples {
		p := min(max(l.Probability(e.Features), 1e-6), 1-1e-6)
		loss -= e.Weight * (e.Target*math.Log(p) + (1-e.Target)*math.Log(1-p))
	}
	return loss
}

// Refit returns the weights that best fit the examples while staying near these, so that a few
// examples move the model only a little.
func (l Logistic) Refit(examples []Example) Logistic {
	const pull, sweeps = 2.0, 60
	columns, logits := map[string][]float64{}, make([]float64, len(examples))
	for i, e := range examples {
		logits[i] = l.logit(e.Features)
		for name, value := range e.Features {
			if columns[name] == nil {
				columns[name] = make([]float64, len(examples))
			}
			columns[name][i] = value
		}
	}
	fitted, names := maps.Clone(l), slices.Sorted(maps.Keys(columns))
	for range sweeps {
		for _, name := range names {
			// A quarter bounds the sigmoid's slope, so no step overshoots.
			slope, curvature := pull*(fitted[name]-l[name]), pull
			for i, x := range columns[name] {
				slope += examples[i].Weight * (Sigmoid(logits[i]) - examples[i].Target) * x
				curvature += examples[i].Weight * x * x / 4
			}
			fitted[name] -= slope / curvature
			for i, x := range columns[name] {
				logits[i] -= slope / curvature * x
			}
		}
	}
	return fitted
}
