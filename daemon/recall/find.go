package recall

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"pith/daemon/fault"
)

// Find returns the passages that hold a word or phrase in any of its forms: the newest paper first, and each
// in reading order. It reports whether there are more than limit.
func (x *Index) Find(ctx context.Context, phrase string, scope Scope, limit int) (found []Excerpt, more bool, err error) {
	sieve, err := newSieve(scope)
	if err != nil {
		return nil, false, err
	}
	spellings := spellingsOf(phrase[:min(len(phrase), maxQuery)])
	if len(spellings) == 0 {
		return nil, false, fault.InvalidParams.New("%.80q has no word to look for: single letters and words such as “the” are not indexed", phrase)
	}
	var cards []card
	if err := x.consult(ctx, func(c *catalogue) error { cards = c.using(spellings, &sieve); return nil }); err != nil {
		return nil, false, err
	}
	for _, c := range cards {
		places, err := x.places(ctx, c, spellings)
		if err != nil {
			return nil, false, err
		}
		if found = append(found, places...); len(found) > limit {
			return found[:limit], true, nil
		}
	}
	return found, false, nil
}

// spellingsOf lets "Bi-LSTM" find "BiLSTM" and "Bi LSTM" too.
func spellingsOf(phrase string) [][]term {
	spellings := [][]term{Terms(phrase), Terms(strings.ReplaceAll(phrase, "-", ""))}
	// Taken apart, "GPT-2" would lose its digit and find every GPT.
	apart := strings.ReplaceAll(phrase, "-", " ")
	if terms := Terms(apart); len(terms) == len(strings.Fields(apart)) {
		spellings = append(spellings, terms)
	}
	return slices.DeleteFunc(spellings, func(terms []term) bool { return len(terms) == 0 })
}

// using returns the papers that have every term of some spelling, the newest first.
func (c *catalogue) using(spellings [][]term, s *sieve) []card {
	hasSpelling := make([]bool, len(c.cards))
	for _, terms := range spellings {
		matched := make([]int, len(c.cards))
		for _, t := range terms {
			for slot := range c.words.of(t) {
				matched[slot]++
				hasSpelling[slot] = hasSpelling[slot] || matched[slot] == len(terms)
			}
		}
	}
	var cards []card
	for _, slot := range c.slots {
		if hasSpelling[slot] && s.passes(&c.cards[slot]) {
			cards = append(cards, c.cards[slot])
		}
	}
	slices.SortFunc(cards, func(a, b card) int { return cmp.Compare(b.paper, a.paper) })
	return cards
}

func (x *Index) places(ctx context.Context, c card, spellings [][]term) ([]Excerpt, error) {
	bodies, err := x.library.Bodies(ctx, c.paper)
	if err != nil {
		return nil, err
	}
	reading := Reading{Paper: c.paper, Passages: new(query).skim(bodies[c.paper])}
	var numbers []int
	for number, p := range reading.Passages {
		if slices.ContainsFunc(spellings, func(terms []term) bool { return HoldsRun(p.Terms, terms) }) {
			numbers = append(numbers, number)
		}
	}
	if len(numbers) == 0 {
		return nil, nil
	}
	if found, err := x.fill(ctx, c, reading.Passages); !found {
		return nil, err
	}
	places := make([]Excerpt, len(numbers))
	for i, number := range numbers {
		places[i] = reading.Excerpt(number)
	}
	return places, nil
}

// HoldsRun reports whether some terms stand side by side in a text.
func HoldsRun(text, run []Term) bool {
	for start := 0; start+len(run) <= len(text); start++ {
		if slices.Equal(text[start:start+len(run)], run) {
			return true
		}
	}
	return false
}
