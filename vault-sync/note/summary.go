package note

import (
	"regexp"
	"slices"

	"pith/daemon/extract/sentence"
	"pith/daemon/paper"
)

const maxFound = 2

// announcements are the ways in which an abstract says what the paper did, the clearest first.
var announcements = []*regexp.Regexp{
	regexp.MustCompile(`(?i)\b(?:we|this (?:paper|work|study|article|letter|review|trial)|the (?:present|current) \w+)\b.{0,24}?\b` +
		`(?:propos|present|introduc|develop|describ|report|investigat|stud[iy]|examin|explor|evaluat|assess|analy[sz]|compar|review|aim|sought)`),
	regexp.MustCompile(`(?i)\b(?:aim|objective|purpose|goal)s?(?::| of (?:this|the|our)\b)|^(?:here|herein|in this \w+)\b`),
	regexp.MustCompile(`(?i)\b(?:is|are|was|were) (?:proposed|presented|introduced|developed|described|reported|investigated|studied|examined|evaluated|determined|analy[sz]ed)\b`),
	firstPerson,
}

// outcome matches a hope or a finding, which opens as an announcement does.
var outcome = regexp.MustCompile(`(?i)^(?:this|the present|our) \w+ (?:may|might|could|will help|(?:reveal|show|suggest|indicat)\w* that)\b`)

var firstPerson = regexp.MustCompile(`\b(?:[Ww]e|[Oo]ur)\b|本文`)

var (
	introduction = regexp.MustCompile(`(?i)introduction|引言`)
	conclusions  = regexp.MustCompile(`(?i)conclu|summary|结论`)
)

// chooseSummary prefers the abstract, whose sentences were written to be read first. It would rather
// leave a line out than fill it with a detail.
func (d *digest) chooseSummary() {
	inAbstract := func(fact *paper.Fact) bool { return d.from(fact, paper.AbstractBlock) }
	d.done = d.sentences(1, d.announced())
	results := only(d.own(paper.Result), func(fact *paper.Fact) bool { return !fact.Ablation })
	d.found = d.inReadingOrder(d.sentences(maxFound, only(results, inAbstract)))
	if len(d.found) == 0 {
		concluded := only(results, func(fact *paper.Fact) bool { return conclusions.MatchString(d.heading(fact)) })
		d.found = d.sentences(1, slices.Concat(concluded, only(results, func(fact *paper.Fact) bool {
			return fact.Value != "" && firstPerson.MatchString(fact.Quote)
		})))
	}
	// A problem that is stated after the solution is commonly a result read amiss.
	d.problem = d.sentences(1, only(d.own(paper.Problem), func(fact *paper.Fact) bool {
		return inAbstract(fact) && informative(fact.Quote) && len(d.done) > 0 && d.order(fact, d.done[0]) < 0
	}))
}

// announced lists the sentences that may say what was done, the likeliest first.
func (d *digest) announced() []*paper.Fact {
	var found []*paper.Fact
	title := termsOf(d.paper.Title)
	for _, candidates := range [][]*paper.Fact{d.abstractSentences(), d.own(paper.Contribution)} {
		for _, announcement := range announcements {
			matching := only(candidates, func(fact *paper.Fact) bool {
				return announcement.MatchString(fact.Quote) && !outcome.MatchString(fact.Quote)
			})
			// Of several, the one nearest to the title is about the main thing.
			slices.SortStableFunc(matching, func(a, b *paper.Fact) int { return shared(title, termsOf(b.Quote)) - shared(title, termsOf(a.Quote)) })
			found = append(found, matching...)
		}
	}
	return append(found, only(d.own(paper.Contribution), func(fact *paper.Fact) bool { return d.from(fact, paper.AbstractBlock) })...)
}

// abstractSentences are facts that are only their quote.
func (d *digest) abstractSentences() []*paper.Fact {
	var facts []*paper.Fact
	for i := range d.paper.Blocks {
		block := &d.paper.Blocks[i]
		if block.Type != paper.AbstractBlock {
			continue
		}
		for _, s := range sentence.Split(block) {
			facts = append(facts, &paper.Fact{Quote: s.Text, SourceBlock: block.ID, Place: s.Place()})
		}
	}
	return facts
}

func only(facts []*paper.Fact, keep func(*paper.Fact) bool) []*paper.Fact {
	return slices.DeleteFunc(slices.Clone(facts), func(fact *paper.Fact) bool { return !keep(fact) })
}
