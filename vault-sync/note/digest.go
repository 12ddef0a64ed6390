package note

import (
	"slices"
	"strings"

	"pith/daemon/paper"
)

// MinConfidence is the least that a fact needs to be shown: a wrong number is worse than none.
const MinConfidence = 0.5

// How much of each kind a note holds. The rest stays in the library, where search and hints find it.
const (
	maxFindings    = 6
	maxMethod      = 8
	maxResults     = 12
	maxAblations   = 8
	maxSettings    = 16
	maxLimitations = 4
	maxTerms       = 5
)

// digest is the choice of what the note says, and where. No sentence is chosen twice.
type digest struct {
	// facts are all that can be trusted, most important first.
	facts                                []*paper.Fact
	problem, done, found                 []*paper.Fact
	findings, method, limitations, terms []*paper.Fact
	results, ablations, settings         []*paper.Fact

	paper *paper.Paper
	said  said
}

func newDigest(p *paper.Paper) *digest {
	d := &digest{paper: p}
	for i := range p.Facts {
		if fact := &p.Facts[i]; fact.Confidence >= MinConfidence && !strings.ContainsRune(fact.Quote, paper.Unknown) {
			d.facts = append(d.facts, fact)
		}
	}
	d.said.add(p.Title)
	d.chooseSummary()
	d.findings = d.inReadingOrder(d.statements(maxFindings, paper.Result))
	d.method = d.inReadingOrder(d.statements(maxMethod, paper.Contribution, paper.Method, paper.Component))
	d.limitations = d.statements(maxLimitations, paper.Limitation)
	d.terms = d.statements(maxTerms, paper.Definition)
	d.results = d.measurements(maxResults, false)
	d.ablations = d.measurements(maxAblations, true)
	d.settings = d.inReadingOrder(distinct(maxSettings, d.own(paper.Hyperparameter), func(fact *paper.Fact) string {
		if fact.Role != "" || fact.Name == "" || fact.Value == "" {
			return ""
		}
		return words(fact.Name, fact.Value, fact.Scope)
	}))
	return d
}

// own lists what the paper says of its own work.
func (d *digest) own(types ...paper.FactType) []*paper.Fact {
	return slices.DeleteFunc(slices.Clone(d.facts), func(fact *paper.Fact) bool {
		return !fact.Own || !slices.Contains(types, fact.Type)
	})
}

// chooseSummary prefers the abstract, whose sentences were written to be read on their own.
func (d *digest) chooseSummary() {
	pick := func(limit int, types ...paper.FactType) []*paper.Fact {
		candidates := slices.DeleteFunc(d.own(types...), func(fact *paper.Fact) bool { return fact.Ablation })
		inAbstract := slices.DeleteFunc(slices.Clone(candidates), func(fact *paper.Fact) bool { return !d.from(fact, paper.AbstractBlock) })
		if chosen := d.sentences(limit, inAbstract); len(chosen) > 0 {
			return d.inReadingOrder(chosen)
		}
		return d.sentences(1, candidates)
	}
	if d.done = pick(1, paper.Contribution); len(d.done) == 0 {
		d.done = pick(1, paper.Method)
	}
	d.found = pick(2, paper.Result)
	d.problem = pick(1, paper.Problem)
}

func (d *digest) sentences(limit int, candidates []*paper.Fact) []*paper.Fact {
	var chosen []*paper.Fact
	for _, fact := range candidates {
		if len(chosen) < limit && !d.from(fact, paper.TableBlock) && informative(fact.Quote) && d.said.add(fact.Quote) {
			chosen = append(chosen, fact)
		}
	}
	return chosen
}

// statements chooses facts for bullets. Several may come from one sentence if each is a phrase.
func (d *digest) statements(limit int, types ...paper.FactType) []*paper.Fact {
	var chosen []*paper.Fact
	for _, fact := range d.own(types...) {
		switch {
		case len(chosen) == limit:
			return chosen
		case !isPhrase(fact):
			chosen = append(chosen, d.sentences(1, []*paper.Fact{fact})...)
		case d.said.add(words(fact.Name, fact.Position, fact.Scope)):
			d.said.add(fact.Quote)
			chosen = append(chosen, fact)
		}
	}
	return chosen
}

// isPhrase reports whether a fact says enough without its sentence: "LayerNorm before each layer".
func isPhrase(fact *paper.Fact) bool {
	return fact.Type == paper.Component && fact.Name != "" && fact.Position != "" && !fact.Negated
}

// measurements chooses the rows of a results table: values that say what they are a value of.
func (d *digest) measurements(limit int, ablation bool) []*paper.Fact {
	results := d.own(paper.Result)
	tabled := func(fact *paper.Fact) bool { return d.from(fact, paper.TableBlock) }
	return distinct(limit, results, func(fact *paper.Fact) string {
		if fact.Ablation != ablation || fact.Value == "" || fact.Metric == "" && fact.Dataset == "" || !tabled(fact) {
			return ""
		}
		return words(fact.Name, fact.Dataset, fact.Metric, fact.Value)
	})
}

func (d *digest) from(fact *paper.Fact, kind paper.BlockType) bool {
	block := d.paper.Block(fact.SourceBlock)
	return block != nil && block.Type == kind
}

func (d *digest) inReadingOrder(facts []*paper.Fact) []*paper.Fact {
	place := func(fact *paper.Fact) (block, offset int) {
		block = slices.IndexFunc(d.paper.Blocks, func(block paper.Block) bool { return block.ID == fact.SourceBlock })
		if block >= 0 {
			offset = strings.Index(d.paper.Blocks[block].Text, fact.Quote)
		}
		return block, offset
	}
	slices.SortStableFunc(facts, func(a, b *paper.Fact) int {
		blockA, offsetA := place(a)
		blockB, offsetB := place(b)
		if blockA != blockB {
			return blockA - blockB
		}
		return offsetA - offsetB
	})
	return facts
}

// distinct keeps the first fact with each identity, up to a limit, and none whose identity is empty.
func distinct(limit int, facts []*paper.Fact, identity func(*paper.Fact) string) []*paper.Fact {
	var kept []*paper.Fact
	seen := map[string]bool{"": true}
	for _, fact := range facts {
		if id := strings.ToLower(identity(fact)); !seen[id] && len(kept) < limit {
			seen[id], kept = true, append(kept, fact)
		}
	}
	return kept
}
