package compare

import (
	"cmp"
	"slices"
)

const maxDisagreements = 20

// Disagreement is a method for which papers report different numbers on one benchmark.
type Disagreement struct {
	Benchmark
	Method string `json:"method"`
	// Values has each number once, from the method's own paper if that prints it.
	Values []Value `json:"values"`

	method methodID
}

// methodID is equal for the results of one method.
type methodID struct{ key, owner string }

// methodID knows that a common name means one method only where it is cited to the same work.
func (r Result) methodID() methodID {
	if r.CommonMethod {
		return methodID{r.MethodKey, cmp.Or(r.Citation, r.PaperID)}
	}
	return methodID{key: r.MethodKey}
}

func disagreementsIn(results []Result) []Disagreement {
	found := []Disagreement{}
	for _, same := range ByBenchmark(results) {
		found = append(found, disagreementsOn(same)...)
	}
	return found
}

// disagreementsOn looks at one benchmark. A paper may print several numbers under one name, for settings
// that its table tells apart, so papers disagree only if no number is common to them all.
func disagreementsOn(results []Result) (found []Disagreement) {
	results = slices.DeleteFunc(slices.Clone(results), func(r Result) bool { return r.Ablation })
	for _, same := range grouped(results, Result.methodID) {
		slices.SortStableFunc(same, func(a, b Result) int { return trueFirst(a.Own, b.Own) })
		papers, numbers := len(papersOf(same, paperOf)), printings(same)
		if slices.ContainsFunc(numbers, func(number []Result) bool { return len(papersOf(number, paperOf)) == papers }) {
			continue
		}
		disagreement := Disagreement{Benchmark: usualBenchmark(same), Method: same[0].Of, method: same[0].methodID()}
		for _, number := range numbers {
			number[0].Best = false
			disagreement.Values = append(disagreement.Values, number[0].Value)
		}
		found = append(found, disagreement)
	}
	return found
}
