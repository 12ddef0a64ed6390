package recall

import (
	"slices"

	"pith/daemon/extract/cue"
	"pith/daemon/paper"
	"pith/daemon/recall/claim"
)

// Reason says why a hint is shown.
type Reason string

// The reasons.
const (
	Introduces      Reason = "introduces"
	SimilarDesign   Reason = "similar_design"
	SameBenchmark   Reason = "same_benchmark"
	DifferingResult Reason = "differing_result"
	Definition      Reason = "definition"
	Related         Reason = "related"
)

// explanation is a reason, with the passage and the fact that show it.
type explanation struct {
	reason  Reason
	name    string
	passage int
	fact    string
}

func because(reason Reason, name string, fact landmark) explanation {
	return explanation{reason, name, fact.Passage, fact.ID}
}

var methodHeading = cue.Pattern(`(?i)\b(?:methods?|methodology|model|architecture|approach|design|framework|algorithm)\b`)

// explain gives the most telling reason that holds. section is the heading over the candidate's passage.
func explain(q *query, c *candidate, o outline, section string) explanation {
	if fact, found := differingResult(q, o); found {
		return because(DifferingResult, fact.Dataset, fact)
	}
	for _, name := range c.names.Coined {
		if q.names(name) {
			return explanation{reason: Introduces, name: q.spelling(name), passage: c.passage}
		}
	}
	if fact, found := o.first(func(l landmark) bool { return l.Type == paper.Definition && q.names(l.Name) }); found {
		return because(Definition, fact.Name, fact)
	}
	if fact, found := designIn(q, o, c.passage); found {
		return because(SimilarDesign, fact.Name, fact)
	}
	if fact, found := o.first(func(l landmark) bool { return l.Dataset != "" && q.names(l.Dataset) }); found {
		return explanation{reason: SameBenchmark, name: fact.Dataset, passage: c.passage}
	}
	if methodHeading().MatchString(section) {
		return explanation{reason: SimilarDesign, passage: c.passage}
	}
	return explanation{reason: Related, passage: c.passage}
}

// designIn returns a passage's fact on method or set-up. Of several it prefers one that the sentence speaks of.
func designIn(q *query, o outline, passage int) (landmark, bool) {
	isDesign := func(l landmark) bool {
		return l.Passage == passage && (l.Type == paper.Method || l.Type == paper.Component || l.Type == paper.Hyperparameter)
	}
	if fact, found := o.first(func(l landmark) bool { return isDesign(l) && q.touches(l.Name) }); found {
		return fact, true
	}
	if fact, found := o.first(func(l landmark) bool { return isDesign(l) && l.Type != paper.Hyperparameter }); found {
		return fact, true
	}
	return o.first(isDesign)
}

// differingResult finds the paper's result on a dataset and metric for which the sentence has only other numbers.
func differingResult(q *query, o outline) (landmark, bool) {
	numbers := claim.Measurements(q.text)
	if len(numbers) == 0 {
		return landmark{}, false
	}
	rivals := slices.DeleteFunc(slices.Clone(o.Facts), func(l landmark) bool {
		return l.Type != paper.Result || l.Value == "" || !q.names(l.Dataset) || !claim.NamesMetric(q.text, l.Metric)
	})
	agrees := slices.ContainsFunc(rivals, func(l landmark) bool { return claim.Agree(numbers, l.Value) })
	if agrees || len(rivals) == 0 {
		return landmark{}, false
	}
	return rivals[0], true
}
