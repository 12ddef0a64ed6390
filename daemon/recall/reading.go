package recall

import (
	"context"
	"math"

	"pith/daemon/library"
	"pith/daemon/paper"
)

// Term stands for all forms and spellings of a word.
type Term = term

// Terms returns the terms of a text in order, without stop words.
func Terms(text string) []Term { return stemmer{}.terms(text) }

// IsName reports whether a word is spelled as only names are.
func IsName(word string) bool { return isName(word) }

// IsFiller says that any paper uses the word of anything.
func IsFiller(t Term) bool { return fillers()[t] }

// Reading is the whole text of a paper, seen from a query.
type Reading struct {
	// Paper is its row in the library, and Score how well it fits the query beside other papers.
	Paper int64
	Score float64
	// Passages are in reading order, after the title.
	Passages []Passage
}

// Passage is a sentence with those that lean on it, or a row of a table.
type Passage struct {
	Text, Block string
	// Type is its block's, and Chapter the heading above its Section.
	Type             paper.BlockType
	Section, Chapter string
	paper.Place
	Terms []Term
	// Meaning is the cosine with the query, or 0 for a passage without a vector.
	Meaning float64
	IsRow   bool
	// Facts are the paper's own that it states, the most important first.
	Facts []Landmark
	// Evidence is the float or formula that it belongs to or refers to.
	Evidence *Evidence
}

// Landmark is the outline of a fact.
type Landmark = landmark

// Read returns up to count papers of a scope, those that fit a text best first.
func (x *Index) Read(ctx context.Context, text string, scope Scope, count int) ([]Reading, error) {
	q, candidates, err := x.seek(ctx, text, scope, count)
	if err != nil {
		return nil, err
	}
	var readings []Reading
	for _, c := range candidates[:min(len(candidates), count)] {
		bodies, err := x.library.Bodies(ctx, c.paper)
		if err != nil {
			return nil, err
		}
		passages := q.skim(bodies[c.paper])
		if found, err := x.fill(ctx, c.card, passages); err != nil {
			return nil, err
		} else if found {
			readings = append(readings, Reading{c.paper, c.score, passages})
		}
	}
	return readings, nil
}

// skim returns a paper's passages with what its body says of them, which is all but their text and facts.
func (q *query) skim(body library.Body) []Passage {
	var passages []Passage
	text := stream(body.Terms)
	terms, start := make([]Term, text.len()), 0
	for i := range terms {
		if terms[i] = text.at(i); terms[i] < firstTerm {
			passages = append(passages, Passage{Terms: terms[start:i:i], IsRow: terms[i]&tableRow != 0})
			start = i + 1
		}
	}
	for e := range embeddings(body.Vectors).all() {
		passages[e.passage].Meaning = e.cosine(&q.vector)
	}
	return passages
}

// fill adds text and facts to skimmed passages. It reports false if the paper has changed meanwhile.
func (x *Index) fill(ctx context.Context, c card, passages []Passage) (bool, error) {
	var o outline
	var stored []passage
	found, err := x.library.Excerpt(ctx, c.id, 0, math.MaxInt32, &o, &stored)
	if err != nil || !found || len(stored) != len(passages) {
		return false, err
	}
	for i, s := range stored {
		p := &passages[i]
		p.Text, p.Block, p.Type, p.Place = s.Text, s.Block, s.Type, s.Place
		p.Section, p.Chapter = s.Section, s.Chapter
		if evidence, has := o.Evidence[s.Evidence]; has {
			p.Evidence = &evidence
		}
	}
	for _, fact := range o.Facts {
		passages[fact.Passage].Facts = append(passages[fact.Passage].Facts, fact)
	}
	return true, nil
}

// Excerpt quotes one passage, between its neighbours in the same block.
func (r *Reading) Excerpt(number int) Excerpt {
	p := &r.Passages[number]
	excerpt := Excerpt{Paper: r.Paper, Quote: p.Text, Section: p.Section, Place: p.Place, Evidence: p.Evidence}
	if number > 0 && r.Passages[number-1].Block == p.Block {
		excerpt.Before = r.Passages[number-1].Text
	}
	if number+1 < len(r.Passages) && r.Passages[number+1].Block == p.Block {
		excerpt.After = r.Passages[number+1].Text
	}
	if len(p.Facts) > 0 {
		excerpt.Fact = p.Facts[0].ID
	}
	return excerpt
}
