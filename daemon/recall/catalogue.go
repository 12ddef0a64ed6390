package recall

import (
	"context"
	"slices"

	"pith/daemon/library"
	"pith/daemon/paper"
)

// catalogue is the part of the index that is held in memory. It only grows: a card that was replaced or removed
// is marked as gone, and so its postings are skipped.
type catalogue struct {
	stamp library.CardStamp
	cards []card
	// slots maps a paper's row to its place in cards, for the papers that are not gone.
	slots map[int64]int
	// length is the number of terms in those papers.
	length float64
	words  postings

	mentions []mention
	said     postings

	coined, families map[string][]int
}

type card struct {
	id, paper int64
	names     library.CardNames
	gist      vector
	length    float64
	gone      bool
	// mentions are those of this paper, by their place in the catalogue.
	mentions []int32
}

// mention is what the paper in one slot says where it cites the paper in another.
type mention struct {
	citing, cited int32
	terms         stream
}

func newCatalogue() *catalogue {
	return &catalogue{slots: map[int64]int{}, words: postings{}, said: postings{}, coined: map[string][]int{}, families: map[string][]int{}}
}

// isMostlyGone says that loading afresh would save more than it costs.
func (c *catalogue) isMostlyGone() bool { return len(c.cards) > 2*len(c.slots)+100 }

// update loads what any process has changed, up to a stamp. After an error it is safe to call again.
func (c *catalogue) update(ctx context.Context, lib *library.Library, stamp library.CardStamp) error {
	firstNew := len(c.cards)
	if err := lib.Cards(ctx, c.stamp.Newest, stamp.Newest, c.add); err != nil {
		return err
	}
	if len(c.slots) != stamp.Cards {
		if err := c.dropRemoved(ctx, lib); err != nil {
			return err
		}
	}
	mentions, err := lib.Mentions(ctx, c.stamp.Newest)
	if err != nil {
		return err
	}
	for _, m := range mentions {
		citing, hasCiting := c.slots[m.Citing]
		cited, hasCited := c.slots[m.Cited]
		if hasCiting && hasCited && max(citing, cited) >= firstNew {
			c.addMention(mention{int32(citing), int32(cited), m.Terms})
		}
	}
	c.stamp = stamp
	return nil
}

func (c *catalogue) add(stored library.Card) {
	c.drop(stored.Paper)
	slot, added := len(c.cards), card{id: stored.ID, paper: stored.Paper, names: stored.Names}
	copy(added.gist[:], stored.Vector)
	for t, use := range counts(stored.Counts).all() {
		c.words.add(t, slot, use)
		added.length += float64(use)
	}
	for _, name := range stored.Names.Coined {
		c.coined[paper.Squash(name)] = append(c.coined[paper.Squash(name)], slot)
	}
	if len(stored.Names.Families) > 0 {
		key := familyKey(stored.Names.Families[0])
		c.families[key] = append(c.families[key], slot)
	}
	c.cards, c.slots[stored.Paper], c.length = append(c.cards, added), slot, c.length+added.length
}

func (c *catalogue) addMention(m mention) {
	terms := make([]term, m.terms.len())
	for i := range terms {
		terms[i] = m.terms.at(i)
	}
	slices.Sort(terms)
	for _, t := range slices.Compact(terms) {
		if t >= firstTerm {
			c.said.add(t, len(c.mentions), 1)
		}
	}
	c.cards[m.cited].mentions = append(c.cards[m.cited].mentions, int32(len(c.mentions)))
	c.mentions = append(c.mentions, m)
}

func (c *catalogue) drop(paper int64) {
	if slot, held := c.slots[paper]; held {
		c.cards[slot].gone, c.length = true, c.length-c.cards[slot].length
		delete(c.slots, paper)
	}
}

func (c *catalogue) dropRemoved(ctx context.Context, lib *library.Library) error {
	papers, err := lib.Digested(ctx)
	if err != nil {
		return err
	}
	slices.Sort(papers)
	for paper := range c.slots {
		if _, kept := slices.BinarySearch(papers, paper); !kept {
			c.drop(paper)
		}
	}
	return nil
}
