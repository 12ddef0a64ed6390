package recall

import "context"

// closeMeaning is the cosine from which a passage is a result though it shares no word with the query.
const closeMeaning = 0.4

// Search returns the best passage of each of the papers that match a text best.
func (x *Index) Search(ctx context.Context, text string, limit int) ([]Excerpt, error) {
	q, err := newQuery(ctx, text, 0)
	if err != nil {
		return nil, err
	}
	q.isSearch = true
	candidates, err := x.rank(ctx, q, limit)
	if err != nil {
		return nil, err
	}
	var results []Excerpt
	for _, c := range candidates {
		matches := c.signals[passageCover] > 0.25 || c.signals[saidName] > 0 || c.signals[passageMeaning] >= closeMeaning
		if !matches || len(results) == limit {
			continue
		}
		excerpt, _, err := x.excerpt(ctx, c.card, c.passage)
		if err != nil {
			return nil, err
		}
		if excerpt != nil {
			results = append(results, *excerpt)
		}
	}
	return results, nil
}
