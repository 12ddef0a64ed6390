package service

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"pith/daemon/library"
)

// Stats says how well extraction serves this library.
type Stats struct {
	Total  Group   `json:"total"`
	Months []Group `json:"months"`
	Fields []Group `json:"fields"`
	// Drift holds a sentence for each way in which some papers fare worse than the rest.
	Drift []string `json:"drift"`
}

// Group sums up some papers.
type Group struct {
	Name        string  `json:"name"`
	Papers      int     `json:"papers"`
	Facts       int     `json:"facts"`
	Confidence  float64 `json:"confidence"`
	Wrong       int     `json:"wrong"`
	Unimportant int     `json:"unimportant"`
	Missing     int     `json:"missing"`
}

// CorrectionRate is the number of corrections for each fact.
func (g Group) CorrectionRate() float64 {
	return float64(g.Wrong+g.Unimportant+g.Missing) / float64(max(g.Facts, 1))
}

// Stats sums up confidence and corrections by the month a paper was added and by its field.
func (s *Service) Stats(ctx context.Context) (Stats, error) {
	papers, err := s.library.Qualities(ctx)
	return statsOf(papers), err
}

func statsOf(papers []library.Quality) Stats {
	stats := Stats{Total: sumUp("all", papers), Months: groupBy(papers, month), Fields: groupBy(papers, field), Drift: []string{}}
	slices.SortStableFunc(stats.Fields, func(a, b Group) int { return b.Papers - a.Papers })
	split := len(papers) - min(recentPapers, len(papers)/2)
	stats.Drift = append(stats.Drift, drift(fmt.Sprintf("the last %d papers", len(papers)-split), papers[split:], papers[:split])...)
	for _, group := range stats.Fields {
		if group.Papers < minSample {
			break
		}
		isInside := func(q library.Quality) bool { return field(q) == group.Name }
		inside := slices.DeleteFunc(slices.Clone(papers), func(q library.Quality) bool { return !isInside(q) })
		stats.Drift = append(stats.Drift, drift("papers in "+group.Name, inside, slices.DeleteFunc(slices.Clone(papers), isInside))...)
	}
	return stats
}

func month(q library.Quality) string { return q.Added.Format("2006-01") }

// field is the archive on arXiv, such as "cs", else the venue.
func field(q library.Quality) string {
	archive, _, _ := strings.Cut(q.Category, ".")
	return cmp.Or(archive, q.Venue, "unknown")
}

func groupBy(papers []library.Quality, key func(library.Quality) string) []Group {
	members := map[string][]library.Quality{}
	for _, q := range papers {
		members[key(q)] = append(members[key(q)], q)
	}
	groups := []Group{}
	for _, name := range slices.Sorted(maps.Keys(members)) {
		groups = append(groups, sumUp(name, members[name]))
	}
	return groups
}

func sumUp(name string, papers []library.Quality) Group {
	g := Group{Name: name, Papers: len(papers)}
	for _, q := range papers {
		g.Facts += q.Facts
		g.Confidence += q.Confidence * float64(q.Facts)
		g.Wrong, g.Unimportant, g.Missing = g.Wrong+q.Wrong, g.Unimportant+q.Unimportant, g.Missing+q.Missing
	}
	g.Confidence /= float64(max(g.Facts, 1))
	return g
}

// A drift is reported when two sets of at least minSample papers differ by minShift and by minErrors standard
// errors. The paper is the unit, since the facts of one paper succeed or fail together.
const (
	recentPapers = 30
	minSample    = 8
	minShift     = 0.05
	minErrors    = 3
)

func drift(name string, these, others []library.Quality) []string {
	var sentences []string
	confidence := func(q library.Quality) float64 { return q.Confidence }
	if here, there := measure(these, confidence), measure(others, confidence); there.exceeds(here) {
		sentences = append(sentences, fmt.Sprintf("Confidence is lower for %s: %.2f, against %.2f for the others.", name, here.mean, there.mean))
	}
	rate := func(q library.Quality) float64 { return sumUp("", []library.Quality{q}).CorrectionRate() }
	if here, there := measure(these, rate), measure(others, rate); here.exceeds(there) {
		sentences = append(sentences, fmt.Sprintf("You correct %s more: %.0f%% of facts, against %.0f%% for the others.", name, 100*here.mean, 100*there.mean))
	}
	return sentences
}

type sample struct{ size, mean, variance float64 }

func measure(papers []library.Quality, value func(library.Quality) float64) sample {
	s := sample{size: float64(len(papers))}
	for _, q := range papers {
		s.mean += value(q) / s.size
	}
	for _, q := range papers {
		s.variance += (value(q) - s.mean) * (value(q) - s.mean) / max(s.size-1, 1)
	}
	return s
}

// exceeds is Welch's test.
func (s sample) exceeds(other sample) bool {
	if min(s.size, other.size) < minSample {
		return false
	}
	return s.mean-other.mean >= max(minShift, minErrors*math.Sqrt(s.variance/s.size+other.variance/other.size))
}
