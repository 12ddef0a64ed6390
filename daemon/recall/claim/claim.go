// Package claim finds the numbers that a sentence gives for a paper, and judges them against that paper.
// A false alarm costs the writer's trust, so whatever is unclear is let pass.
package claim

import (
	"cmp"
	"slices"
	"strings"

	"pith/daemon/extract/cue"
	"pith/daemon/recall/draft"
)

// Claim is a number that a sentence gives for a paper.
type Claim struct {
	Number
	// Papers are those it may be about, of which one bearing it out is enough.
	Papers []int64

	isApproximate bool
	// measure says what the number is, data what it was measured on, and agents what else is named with it.
	// setting holds all the words of its clause.
	measure, data, agents, setting wordSet
}

var (
	// contrast parts the clauses of a sentence that are about different works.
	contrast = cue.Pattern(`(?i);|\b(?:while|whereas|but|although|though|compared (?:to|with)|versus|vs|than|against|unlike|whose|` +
		`outperform\w*|surpass\w*|beat\w*|exceed\w*|improv\w+ (?:on|over|upon)|and (?:we|our)|which (?:we|our))\b`)
	// ownWork marks a clause as the writer's own doing.
	ownWork       = cue.Pattern(`(?i)\b(?:we|our|ours|my|re-?implement\w*|reproduc\w+|replicat\w+|re-?r[au]n|re-?train\w*|this (?:paper|work|study|thesis))\b|\bI\b|我们|本文`)
	ownExperiment = cue.Pattern(`(?i)\b(?:table|figure|fig|when|if|without|after|drops?|falls?|rises?|fine-?tun\w+)\b`)

	relativeBefore = cue.Pattern(`(?i)(?:\b(?:by|over|above|below|under|than|least|most|up to|from|between|within|(?:gain|improvement|increase|decrease|reduction|drop|margin|gap|difference|boost|factor)s?(?: \w+){0,4} of)` +
		`(?: (?:about|around|roughly|nearly|almost|only|an? \w+))? |[+±<>≤≥] ?|\d%? ?(?:[–-]|to) ?)$`)
	relativeAfter = cue.Pattern(`(?i)^(?: ?[–-] ?\d| to \d| ?[×x]\b| ?×|-?fold| times|(?: [\w-]+){0,2} (?:higher|lower|better|worse|more|less|fewer|above|below|behind|ahead|` +
		`absolute|relative|gains?|improvements?|increase|decrease|reduction|drop|faster|slower)\b)`)
	approximate = cue.Pattern(`(?i)(?:\b(?:about|around|roughly|approximately|nearly|almost|some|close to) |[≈~] ?)$`)
)

// Find returns the claims in a sentence, given the works that it and the sentence before refer to.
func Find(prose string, subjects, earlier []Subject) []Claim {
	works := worksOf(prose, subjects, earlier)
	if len(works) == 0 || strings.Contains(prose, "respectively") && len(works) > 1 {
		return nil
	}
	// The authors' names and years are neither numbers nor names of data.
	masked := []byte(prose)
	for _, s := range subjects {
		if s.By == ByAuthor {
			copy(masked[s.Start:s.End], strings.Repeat(" ", s.End-s.Start))
		}
	}
	text := string(masked)
	numbers := slices.DeleteFunc(numbersIn(text), func(n Number) bool { return isLabel(text, n) })
	var claims []Claim
	for _, n := range numbers {
		before, clause := lastBytes(text[:n.Start], 80), clauseAround(text, n.Span)
		if n.isLoose || isRelative(text, n) || ownWork().MatchString(text[clause.Start:clause.End]) {

			continue
		}
		owner, found := ownerOf(text, n, clause, works)
		if !found || len(owner.papers) == 0 {
			continue
		}
		c := Claim{Number: n, Papers: owner.papers, isApproximate: approximate().MatchString(before), measure: measureOf(text, n)}
		// In "30.1 BLEU, against 28.1 for Aho et al." the first number says what both are.
		if len(c.measure) == 0 && n != numbers[0] && len(works) == 1 && clause.Start > numbers[0].Start {
			c.measure = measureOf(text, numbers[0])
		}
		c.setting = wordsOf(text[clause.Start:n.Start], text[n.End:clause.End]).without(hollow())
		c.data = dataOf(text, n, clause).without(c.measure)
		c.agents = namesIn(dataPhrase().ReplaceAllString(text[clause.Start:n.Start], ",")).without(c.measure)
		if !owner.isUncited || c.measure.hasMetric() && !ownExperiment().MatchString(text) {
			claims = append(claims, c)
		}
	}
	return claims
}

// isRelative reports whether a number is a difference or a bound, which no paper need print.
func isRelative(text string, n Number) bool {
	return n.Written[0] == '+' || relativeBefore().MatchString(lastBytes(text[:n.Start], 80)) || relativeAfter().MatchString(text[n.End:])
}

func clauseAround(text string, part draft.Span) draft.Span {
	clause := draft.Span{End: len(text)}
	for _, at := range contrast().FindAllStringIndex(text, -1) {
		if at[1] <= part.Start {
			clause.Start = at[0]
		} else if at[0] >= part.End {
			clause.End = min(clause.End, at[0])
		}
	}
	return clause
}

var dataPhrase = cue.Pattern(`\b(?:[Oo]n|[Ii]n|[Ff]or)((?: [^\s,;]+){1,8}?)(?:[,;]|\.?\s*$|  | (?:and|with|using|is|was|has|at|by|of)\b)`)

// dataOf returns the names in the phrase that says what a number was measured on: the first such after it, else the
// last before it, else the first in the sentence.
func dataOf(text string, n Number, clause draft.Span) wordSet {
	// In "80.1 on A and 70.2 on B" each number has a phrase of its own, but in "80.1 EM and 85.2 F1 on A" both share one.
	before := dataPhrase().FindAllStringSubmatch(text[clause.Start:n.Start], -1)
	slices.Reverse(before)
	after, _, _ := strings.Cut(text[n.End:clause.End], " and on ") // "On A, 80.1, and on B, 70.2"
	for _, match := range slices.Concat(dataPhrase().FindAllStringSubmatch(after, -1), before, dataPhrase().FindAllStringSubmatch(text, -1)) {
		if names := namesIn(match[1]); len(names) > 0 {
			return names
		}
	}
	return nil
}

// credited is what stands between a number and the work it is credited to: "28.1 BLEU for [1]", "28.1 [1]".
var credited = cue.Pattern(`^(?: ` + word + `){0,2}? *(?:(?:(?:reported|obtained|achieved|reached) )?(?:of|by|for|in|from) (?:the )?)? *\(?$`)

func isCredit(between string) bool {
	return credited().MatchString(between) && !strings.Contains(between, " and ") && !strings.Contains(between, " or ")
}

// ownerOf returns the work that a number is given for: one credited right after it, else the last one before
// it in its clause, else the only one after it.
func ownerOf(text string, n Number, clause draft.Span, works []work) (work, bool) {
	works = slices.DeleteFunc(slices.Clone(works), func(w work) bool { return w.Start < clause.Start || w.Start >= clause.End })
	next, _ := slices.BinarySearchFunc(works, n.Start, func(w work, at int) int { return cmp.Compare(w.Start, at) })
	if next < len(works) && works[next].Start >= n.End && isCredit(text[n.End:works[next].Start]) {
		return works[next], true
	}
	if next > 0 {
		return works[next-1], true
	}
	if len(works) == 1 {
		return works[0], true
	}
	return work{}, false
}
