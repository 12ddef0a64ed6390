package correct

import (
	"cmp"
	"slices"
	"strconv"

	"pith/daemon/paper"
)

// sameFact is the least likeness at which two readings count as one fact.
const sameFact = 0.7

// likeness says how surely two facts of two readings of a paper are the same statement, from 0 to 1. A
// fact with another value is another fact: a link or a correction must never pass to a different number.
func likeness(a, b paper.Fact) float64 {
	if a.Value != b.Value || a.Own != b.Own || a.Negated != b.Negated {
		return 0
	}
	subjectA, subjectB := a.Name+" "+a.Dataset+" "+a.Metric, b.Name+" "+b.Dataset+" "+b.Metric
	subject := paper.Overlap(subjectA, subjectB)
	if subjectA == subjectB {
		subject = 1
	}
	if subject < 0.5 {
		return 0
	}
	score := 0.6*paper.Overlap(a.Quote, b.Quote) + 0.3*subject
	if a.Type == b.Type {
		score += 0.1
	}
	return score
}

// pairUp returns for each earlier fact the index of the later one that it became, or -1. The closest
// pairs are made first, and no fact is used twice.
func pairUp(earlier, later []paper.Fact) []int {
	type pair struct {
		earlier, later int
		likeness       float64
	}
	byValue := map[string][]int{}
	for j, fact := range later {
		byValue[fact.Value] = append(byValue[fact.Value], j)
	}
	var pairs []pair
	for i, fact := range earlier {
		for _, j := range byValue[fact.Value] {
			score := likeness(fact, later[j])
			if score < sameFact {
				continue
			}
			if fact.ID == later[j].ID {
				score++
			}
			pairs = append(pairs, pair{i, j, score})
		}
	}
	slices.SortStableFunc(pairs, func(a, b pair) int { return cmp.Compare(b.likeness, a.likeness) })
	partners, used := slices.Repeat([]int{-1}, len(earlier)), make([]bool, len(later))
	for _, p := range pairs {
		if partners[p.earlier] < 0 && !used[p.later] {
			partners[p.earlier], used[p.later] = p.later, true
		}
	}
	return partners
}

// KeepIDs gives each fact of a new reading the id of the earlier fact it matches, so that links to it hold.
func KeepIDs(earlier, later []paper.Fact) {
	inherited, taken := make([]bool, len(later)), map[string]bool{}
	for i, j := range pairUp(earlier, later) {
		taken[earlier[i].ID] = true
		if j >= 0 {
			later[j].ID, inherited[j] = earlier[i].ID, true
		}
	}
	for j := range later {
		if !inherited[j] {
			later[j].ID = freeID(later[j].ID, taken)
		}
	}
}

// freeID takes id, lengthened if another fact has it.
func freeID(id string, taken map[string]bool) string {
	free := id
	for n := 2; taken[free]; n++ {
		free = id + strconv.Itoa(n)
	}
	taken[free] = true
	return free
}
