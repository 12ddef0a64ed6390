package recall

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"pith/daemon/paper"
	"pith/daemon/recall/draft"
)

// Excerpt is a place in a paper, with what a reader needs to judge it.
type Excerpt struct {
	// Paper is the row of the paper in the library.
	Paper   int64  `json:"-"`
	Fact    string `json:"fact,omitempty"`
	Quote   string `json:"quote"`
	Before  string `json:"before,omitempty"`
	After   string `json:"after,omitempty"`
	Section string `json:"section,omitempty"`
	paper.Place
	Evidence *Evidence `json:"evidence,omitempty"`
}

// Source returns the row of the paper and the id of the fact, if any.
func (e Excerpt) Source() (paper int64, fact string) { return e.Paper, e.Fact }

// Draft is the source of a paragraph, or of more, on each side of the caret.
type Draft struct {
	Before string       `json:"before"`
	After  string       `json:"after"`
	Syntax draft.Syntax `json:"syntax"`
}

// Hint is a passage that bears on a sentence.
type Hint struct {
	ID     string `json:"id"`
	Reason Reason `json:"reason"`
	// Name is what the reason is about, if anything in particular.
	Name string `json:"name,omitempty"`
	// Cited says that the paragraph cites the paper already.
	Cited      bool    `json:"cited"`
	Confidence float64 `json:"confidence"`
	Excerpt
}

// Request asks for the hints on a sentence.
type Request struct {
	// Text is the sentence without markup.
	Text string
	// Limit, if set, asks for that many papers however unsure they are.
	Limit int
	// Without is the row of a paper to leave out, with all it says of others.
	Without int64
	// Cited holds the rows of the papers that the paragraph cites.
	Cited []int64
}

const (
	maxHints = 3
	// threshold is the confidence below which pith stays quiet.
	threshold = 0.5
	// margin is how far a hint may trail the best one, and minAppeal how well its quote must fit.
	margin, minAppeal = 3.5, 0.3
	vouched           = 0.8
)

// Hints returns one hint for each paper that bears on a sentence, the best first.
func (x *Index) Hints(ctx context.Context, request Request) ([]Hint, error) {
	q, err := newQuery(ctx, request.Text, request.Without)
	if err != nil {
		return nil, err
	}
	candidates, err := x.rank(ctx, q, request.Limit)
	if err != nil {
		return nil, err
	}
	limit := request.Limit
	if limit == 0 {
		limit, candidates = maxHints, sureOf(q, candidates)
	}
	var hints []Hint
	for _, c := range candidates {
		if len(hints) == limit {
			break
		}
		hint, err := x.hint(ctx, q, c)
		if err != nil {
			return nil, err
		}
		if hint != nil {
			hint.Cited = slices.Contains(request.Cited, c.paper)
			hints = append(hints, *hint)
		}
	}
	return hints, nil
}

// sureOf picks before dismissals count, so that dismissing a hint does not bring up a worse one.
func sureOf(q *query, ranked []*candidate) []*candidate {
	if !q.hasSubstance() {
		return nil
	}
	var sure []*candidate
	for _, c := range ranked {
		// What others say of a paper may vouch for it where none of its own sentences does.
		isShown := c.appeal >= minAppeal || c.signals[coinedName] > 0 || c.signals[saidName]+c.signals[saidPairs] >= vouched
		if len(sure) < maxHints && isShown && confidence(&c.signals) >= threshold && c.score >= ranked[0].score-margin {
			sure = append(sure, c)
		}
	}
	return sure
}

// hint returns nil if the user has dismissed it, or if the paper has changed since it was ranked.
func (x *Index) hint(ctx context.Context, q *query, c *candidate) (*Hint, error) {
	excerpt, o, err := x.excerpt(ctx, c.card, c.passage)
	if err != nil || excerpt == nil {
		return nil, err
	}
	why := explain(q, c, o, excerpt.Section)
	if why.passage != c.passage {
		if excerpt, _, err = x.excerpt(ctx, c.card, why.passage); err != nil || excerpt == nil {
			return nil, err
		}
	}
	id := itemID(c.paper, excerpt.Quote)
	if dismissed, err := x.isDismissed(ctx, id); err != nil || dismissed {
		return nil, err
	}
	if why.fact != "" {
		excerpt.Fact = why.fact
	}
	return &Hint{ID: id, Reason: why.reason, Name: why.name, Confidence: float64(int(100*confidence(&c.signals))) / 100, Excerpt: *excerpt}, nil
}

// excerpt returns nil if the card is no longer the paper's.
func (x *Index) excerpt(ctx context.Context, c card, number int) (*Excerpt, outline, error) {
	var o outline
	var around []passage
	from := max(number-1, 0)
	found, err := x.library.Excerpt(ctx, c.id, from, number+1, &o, &around)
	if err != nil || !found || number-from >= len(around) {
		return nil, o, err
	}
	p := around[number-from]
	excerpt := &Excerpt{Paper: c.paper, Quote: p.Text, Section: p.Section, Place: p.Place}
	if number > from && around[0].Block == p.Block {
		excerpt.Before = around[0].Text
	}
	if next := number - from + 1; next < len(around) && around[next].Block == p.Block {
		excerpt.After = around[next].Text
	}
	if evidence, has := o.Evidence[p.Evidence]; has {
		excerpt.Evidence = &evidence
	}
	if fact, has := o.first(func(l landmark) bool { return l.Passage == number }); has {
		excerpt.Fact = fact.ID
	}
	return excerpt, o, nil
}

// Why gives the reason in English, as in "Similar design in Aho2024, see Figure 2".
func (h Hint) Why(citeKey string) string {
	var why string
	switch h.Reason {
	case Introduces:
		why = fmt.Sprintf("%s comes from %s", h.Name, citeKey)
	case SimilarDesign:
		why = "Similar design in " + citeKey
	case SameBenchmark:
		why = fmt.Sprintf("%s also reports on %s", citeKey, h.Name)
	case DifferingResult:
		why = fmt.Sprintf("%s has another result on %s", citeKey, h.Name)
	case Definition:
		why = fmt.Sprintf("%s defines “%s”", citeKey, h.Name)
	default:
		why = "Related in " + citeKey
	}
	if h.Evidence != nil && h.Evidence.Label != "" {
		why += ", see " + h.Evidence.String()
	}
	return why
}

// String is the likes of "Figure 2".
func (e Evidence) String() string {
	return strings.TrimSpace(strings.ToUpper(string(e.Kind[:1])) + string(e.Kind[1:]) + " " + e.Label)
}
