package compare

import (
	"slices"

	"pith/daemon/paper"
)

// Changes is what differs between two arXiv versions of a paper.
type Changes struct {
	// From is 0 where there is no earlier version to compare with.
	From    int      `json:"from"`
	To      int      `json:"to"`
	Results []Change `json:"results"`
}

// Change is a result that differs between two versions of a paper.
type Change struct {
	Benchmark
	Method string `json:"method"`
	// Was is nil for a new result, and Now for one that was dropped.
	Was *Value `json:"was"`
	Now *Value `json:"now"`
}

// ChangesBetween lists the changed results first, then the new ones, then the dropped ones. A number that both
// versions print for a metric is no change, so a row that was renamed, or read differently, is not listed.
func ChangesBetween(earlier, later *paper.Paper) Changes {
	was, now := ResultsOf(earlier), ResultsOf(later)
	unmatched := func(results, others []Result) []Result {
		return slices.DeleteFunc(slices.Clone(results), func(r Result) bool {
			return slices.ContainsFunc(others, func(other Result) bool { return sameSubject(r, other) && r.Agrees(other) })
		})
	}
	dropped, fresh := unmatched(was, now), unmatched(now, was)
	var changed, added []Change
	for _, r := range fresh {
		if at := slices.IndexFunc(dropped, func(old Result) bool { return sameSubject(r, old) }); at >= 0 {
			changed = append(changed, Change{r.Benchmark, r.Of, new(dropped[at].Value), &r.Value})
			dropped = slices.Delete(dropped, at, at+1)
		} else if !printedIn(was, r) {
			added = append(added, Change{r.Benchmark, r.Of, nil, &r.Value})
		}
	}
	changes := slices.Concat(changed, added)
	for _, r := range dropped {
		if !printedIn(now, r) {
			changes = append(changes, Change{r.Benchmark, r.Of, &r.Value, nil})
		}
	}
	return Changes{earlier.ArxivVersion, later.ArxivVersion, append([]Change{}, changes...)}
}

func sameSubject(a, b Result) bool {
	return a.DatasetKey == b.DatasetKey && a.Split == b.Split && a.MetricKey == b.MetricKey && a.Unit == b.Unit && a.MethodKey == b.MethodKey
}

func printedIn(results []Result, r Result) bool {
	return slices.ContainsFunc(results, func(other Result) bool { return other.MetricKey == r.MetricKey && *other.Number == *r.Number })
}
