package facts

import (
	"slices"
	"strings"

	"pith/daemon/paper"
	"pith/models"
)

// pair is a setting's name and its value.
type pair struct {
	name, value models.Span
	rule        string
	scope       string // where the pairing itself decides it
}

// settings returns the named values of a sentence, with where and when each holds.
func settings(s *Sentence) []claim {
	if s.is(models.Setup, models.Approach, models.Background, models.Baseline) < 0.5 {
		return nil
	}
	values := s.values()
	names := slices.DeleteFunc(s.Spans(models.Setting), func(name models.Span) bool { return !namesSetting(s.text(name)) })
	var pairs []pair
	if strings.Contains(s.bare, "respectively") {
		pairs = s.pairInOrder(names, values)
	} else {
		pairs = s.pairNearest(names, values)
	}
	var found []claim
	for i, pair := range pairs {
		limit := len(s.bare)
		if i+1 < len(pairs) && pairs[i+1].value != pair.value {
			limit = pairs[i+1].value.Start
		}
		found = append(found, s.setting(pair, limit))
	}
	return found
}

func (s *Sentence) setting(pair pair, limit int) claim {
	c := s.claim(paper.Hyperparameter, pair.rule, min(pair.name.Probability, pair.value.Probability))
	c.Name, c.Scope, c.Negated = s.settingName(pair.name), pair.scope, s.negatedAt(min(pair.name.Start, pair.value.Start))
	s.readValue(&c.Fact, pair.value)
	end := max(pair.name.End, pair.value.End)
	c.Position, end = s.qualifier(models.Position, end, limit)
	if c.Scope == "" {
		c.Scope = s.scope(pair, end, limit)
	}
	if c.Citation = s.citationAt(pair.name.End); !c.Own && c.Citation == "" {
		c.Citation = s.source()
	}
	c.Importance = 0.2 + 0.4*s.Importance
	c.features["setup"], c.features["symbol"] = s.is(models.Setup), flag(isSymbol(c.Name))
	return c
}

// scope is the one that follows the pair, or stands within it ("stirred for 2 h at 60 °C"), or
// opens the sentence.
func (s *Sentence) scope(pair pair, end, limit int) string {
	if scope, _ := s.qualifier(models.Scope, end, limit); scope != "" {
		return scope
	}
	if scope, end := s.qualifier(models.Scope, pair.name.End, pair.value.Start); scope != "" && end <= pair.value.Start {
		return scope
	}
	if opening := leadingScope().FindStringSubmatch(s.bare); opening != nil && len(opening[0]) <= min(pair.name.Start, pair.value.Start) {
		return strings.ToLower(opening[1][:1]) + tidy(opening[1][1:])
	}
	return ""
}

var leadingScope = pattern(`^((?:For|During|On) [^,:]{3,50})[,:] `)

var (
	// What may stand between a value and the name after it: "50 epochs", "5 g of zinc acetate".
	countLink = pattern(`^(?:| of|-dimensional|-dim|-d|D) ?$`)
	// What joins a name to the value after it.
	valueLink = pattern(`(?:^|\b(?:of|to|at|as|is|are|was|were|be|with|for|from|equals?|rate|size|probability|dose)|[=:(≈∼~]) *$`)
	listLink  = pattern(`^,? (?:and )?(?:the )?$`)
)

// maxLinkWords is how far a value may stand from its name.
const maxLinkWords = 9

// pairNearest gives each value the name that it counts, or else the free name before it.
func (s *Sentence) pairNearest(names, values []models.Span) []pair {
	var pairs []pair
	taken := 0 // where the last pair ends
	for _, value := range values {
		next := slices.IndexFunc(names, func(name models.Span) bool { return name.Start >= value.End })
		before := slices.DeleteFunc(slices.Clone(names), func(name models.Span) bool { return name.Start < taken || name.End > value.Start })
		linked := len(before) > 0 && s.links(before[len(before)-1], value)
		switch {
		case next >= 0 && countLink().MatchString(s.bare[value.End:names[next].Start]) && !(linked && s.adjoins(before[len(before)-1], value)):
			pairs, taken = append(pairs, pair{name: names[next], value: value, rule: "count"}), names[next].End
		case linked:
			for _, name := range s.sharing(before, value) {
				pairs = append(pairs, pair{name: name, value: value, rule: "named"})
			}
			taken = value.End
		case len(pairs) > 0 && s.continues(pairs[len(pairs)-1], value):
			pairs, taken = append(pairs, pair{name: pairs[len(pairs)-1].name, value: value, rule: "continued"}), value.End
		default:
			taken = value.End
		}
	}
	return pairs
}

func (s *Sentence) links(name, value models.Span) bool {
	between := s.bare[name.End:value.Start]
	return len(paper.Words(between)) <= maxLinkWords && valueLink().MatchString(between) && !strings.Contains(between, ";")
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

var furtherValue = pattern(`^(?:,|,? and|,? but|;) (?:to |of |at )?$`)

// continues accepts a second value for one name when each has a scope: "0.1 for A and 0.3 for B".
func (s *Sentence) continues(last pair, value models.Span) bool {
	first, end := s.qualifier(models.Scope, last.value.End, value.Start)
	second, _ := s.qualifier(models.Scope, value.End, len(s.bare))
	return first != "" && second != "" && end <= value.Start && furtherValue().MatchString(s.bare[end:value.Start])
}

var (
	scopeList = pattern(`^ (for|on|in) (.+?),? respectively`)
	listBreak = pattern(`, (?:and )?| and `)
)

// pairInOrder reads "respectively": as many names as values, or one name and as many scopes. Any
// other count cannot be paired safely.
func (s *Sentence) pairInOrder(names, values []models.Span) []pair {
	if len(names) == 0 || len(values) < 2 || names[len(names)-1].End > values[0].Start {
		return nil
	}
	var pairs []pair
	if len(names) == len(values) {
		for i := range names {
			pairs = append(pairs, pair{name: names[i], value: values[i], rule: "respectively"})
		}
	} else if list := scopeList().FindStringSubmatch(s.bare[values[len(values)-1].End:]); list != nil && len(names) == 1 {
		if scopes := listBreak().Split(list[2], -1); len(scopes) == len(values) {
			for i, scope := range scopes {
				pairs = append(pairs, pair{names[0], values[i], "respectively", list[1] + " " + tidy(strings.TrimPrefix(scope, list[1]+" "))})
			}
		}
	}
	return pairs
}

var vagueNames = append(newCues("size, number, value, values, rate, total, times, length, ratio, range, factor, parameter, set, n, "+
	"maximum, minimum, average, mean, initial, different, other, probability, level, time, first, last, fold, table, figure, fig, section, eq"), functionWords...)

func namesSetting(name string) bool {
	return len(name) <= 60 && (isSymbol(name) && !hasDigit(name[:1]) || !vagueNames.cover(name))
}

func isSymbol(name string) bool {
	letters, _, _ := strings.Cut(name, "_")
	return len([]rune(strings.TrimRight(letters, "₀₁₂₃₄₅₆₇₈₉0123456789"))) == 1
}

var passiveSubject = pattern(`(?i)(?:^|, )(?:the |all |then,? )*([^,;()]{3,50}?) (?:was|were|is|are)(?: \w+ly| then| first| further| also)? $`)

// settingName adds to a step of a procedure what underwent it: "pellets sintered".
func (s *Sentence) settingName(name models.Span) string {
	text := s.text(name)
	if subject := passiveSubject().FindStringSubmatch(s.bare[:name.Start]); subject != nil && !functionWords.cover(subject[1]) {
		return tidy(subject[1]) + " " + text
	}
	return text
}
