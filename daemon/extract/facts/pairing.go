package facts

import (
	"slices"
	"strings"

	"pith/daemon/extract/cue"
	"pith/daemon/paper"
	"pith/models"
)

// pair is a setting's name and its value.
type pair struct {
	name  models.Span
	value value
	scope string // where the pairing itself decides it
}

var (
	// What may stand between a value and the name after it: "50 epochs", "5 g of zinc acetate".
	countLink = cue.Pattern(`^(?:| of|-|-dim|-d) ?$`)
	// What joins a name to the value after it.
	valueLink = cue.Pattern(`(?:^,?|\b(?:of|to|at|as|is|are|was|were|be|both|all|with|for|from|equals?|rate|size|probability|dose)|[=:(]) *$`)
	// A value after one of these belongs to something else, or is a change and not a level.
	breaksLink = cue.Pattern(`;|\b(?:and (?:an?|the|then|use\w*)|\w+(?:sed|sing|ged|ging|ied|ying|ayed) from|which|while|when|if|by|every|than|between|until|within)\b|\d+(?:\.\d+)? (?:and|to) `)
	listLink   = cue.Pattern(`^,? (?:and )?(?:the )?$`)
)

// maxLinkWords is how far a value may stand from its name.
const maxLinkWords = 9

// pairNearest gives each value the name that it counts, or else the free name before it.
func (s *Sentence) pairNearest(names []models.Span, values []value) []pair {
	var pairs []pair
	taken := 0 // where the last pair ends
	for _, found := range values {
		value := found.span()
		next := slices.IndexFunc(names, func(name models.Span) bool { return name.Start >= value.End })
		before := slices.DeleteFunc(slices.Clone(names), func(name models.Span) bool { return name.Start < taken || name.End > value.Start })
		if n := len(before); n > 1 && isSymbol(s.text(before[n-1])) && s.adjoins(before[n-2], before[n-1]) && !isSymbol(s.text(before[n-2])) {
			before = before[:n-1] // in "a dropout rate of λ = 0.5" the words name it
		}
		linked := len(before) > 0 && s.links(before[len(before)-1], value)
		switch {
		case next >= 0 && countLink().MatchString(s.bare[value.End:names[next].Start]) && (!linked || !s.adjoins(before[len(before)-1], value)):
			pairs, taken = append(pairs, pair{name: names[next], value: found}), names[next].End
		case linked:
			for _, name := range s.sharing(before, value) {
				pairs = append(pairs, pair{name: name, value: found})
			}
			taken = value.End
		case len(pairs) > 0 && s.continues(pairs[len(pairs)-1], value):
			pairs, taken = append(pairs, pair{name: pairs[len(pairs)-1].name, value: found}), value.End
		case found.probability > untagged:
			taken = value.End
		}
	}
	return pairs
}

func (s *Sentence) links(name, value models.Span) bool {
	between := s.bare[name.End:value.Start]
	return len(paper.Words(between)) <= maxLinkWords && valueLink().MatchString(between) && !breaksLink().MatchString(between)
}

// adjoins tells "a batch size of 32 images" from "we train for 50 epochs".
func (s *Sentence) adjoins(name, value models.Span) bool {
	between := paper.Words(s.bare[name.End:value.Start])
	return len(between) <= 3 && !slices.Contains(between, "for") && !slices.Contains(between, "with")
}

// sharing returns the last name, with those listed before it if the verb is plural: "A and B are 300".
func (s *Sentence) sharing(names []models.Span, value models.Span) []models.Span {
	first := len(names) - 1
	plural := slices.ContainsFunc(paper.Words(s.bare[names[first].End:value.Start]), func(word string) bool {
		return word == "are" || word == "were" || word == "both"
	})
	for plural && first > 0 && listLink().MatchString(s.bare[names[first-1].End:names[first].Start]) {
		first--
	}
	return names[first:]
}

var furtherValue = cue.Pattern(`^(?:,|,? and|,? but|;) (?:to |of |at )?$`)

// continues accepts a second value for one name when each has a scope: "0.1 for A and 0.3 for B".
func (s *Sentence) continues(last pair, value models.Span) bool {
	first, end := s.qualifier(models.Scope, last.value.End, value.Start)
	second, _ := s.qualifier(models.Scope, value.End, len(s.bare))
	return first != "" && second != "" && end <= value.Start && furtherValue().MatchString(s.bare[end:value.Start])
}

var (
	scopeList = cue.Pattern(`^ (for|on|in) (.+?),? respectively`)
	listBreak = cue.Pattern(`, (?:and )?| and `)
)

// pairInOrder reads "respectively": as many names as values, or one name and as many scopes. Any
// other count cannot be paired safely.
func (s *Sentence) pairInOrder(names []models.Span, values []value) []pair {
	values = slices.DeleteFunc(values, func(v value) bool { return len(names) > 0 && v.End <= names[0].Start })
	if len(names) == 0 || len(values) < 2 || names[len(names)-1].End > values[0].Start {
		return nil
	}
	var pairs []pair
	if len(names) == len(values) {
		for i := range names {
			pairs = append(pairs, pair{name: names[i], value: values[i]})
		}
	} else if list := scopeList().FindStringSubmatch(s.bare[values[len(values)-1].End:]); list != nil && len(names) == 1 {
		if scopes := listBreak().Split(list[2], -1); len(scopes) == len(values) {
			for i, scope := range scopes {
				pairs = append(pairs, pair{names[0], values[i], list[1] + " " + tidy(strings.TrimPrefix(scope, list[1]+" "))})
			}
		}
	}
	return pairs
}
