package service

import (
	"cmp"
	"context"

	"pith/daemon/fault"
	"pith/daemon/recall"
)

// Scope is the papers that a search or a question is about.
type Scope struct {
	Papers []string `json:"papers,omitempty" jsonschema:"cite keys, arXiv ids or DOIs of papers in the library; leave it out for all"`
	recall.Filter
}

// SearchRequest is the parameters of search and of find.
type SearchRequest struct {
	Query string `json:"query"`
	Scope
	Limit uint16 `json:"limit,omitempty" jsonschema:"the most results to give"`
}

// Result is a passage that a search found.
type Result struct {
	recall.Excerpt
	Origin
}

// Results is what a search found.
type Results struct {
	Results []Result `json:"results"`
	// More says that the limit cut a list of occurrences short.
	More bool `json:"more,omitempty"`
}

const (
	defaultResults, maxResults = 20, 100
	defaultOccurrences         = 200
	maxInScope                 = 2000
)

// Search finds papers by meaning and by keyword, each with its best passage or fact.
func (s *Service) Search(ctx context.Context, request SearchRequest) (Results, error) {
	if request.Limit > maxResults {
		return Results{}, fault.TooLarge.New("a search gives %d results at most", maxResults)
	}
	scope, err := s.rowsOf(ctx, request.Scope)
	if err != nil {
		return Results{}, err
	}
	found, err := s.index.Search(ctx, request.Query, scope, cmp.Or(int(request.Limit), defaultResults))
	if err != nil {
		return Results{}, err
	}
	return s.located(ctx, found, false)
}

// Occurrences lists every passage that holds a word or phrase.
func (s *Service) Occurrences(ctx context.Context, request SearchRequest) (Results, error) {
	scope, err := s.rowsOf(ctx, request.Scope)
	if err != nil {
		return Results{}, err
	}
	found, more, err := s.index.Find(ctx, request.Query, scope, cmp.Or(int(request.Limit), defaultOccurrences))
	if err != nil {
		return Results{}, err
	}
	return s.located(ctx, found, more)
}

func (s *Service) located(ctx context.Context, found []recall.Excerpt, more bool) (Results, error) {
	results, err := withOrigins(ctx, s, found, func(e recall.Excerpt, o Origin) Result { return Result{e, o} })
	return Results{results, more}, err
}

func (s *Service) rowsOf(ctx context.Context, named Scope) (recall.Scope, error) {
	scope := recall.Scope{Filter: named.Filter}
	if len(named.Papers) > maxInScope {
		return scope, fault.TooLarge.New("a request can name %d papers at most", maxInScope)
	}
	for _, name := range named.Papers {
		entry, err := s.Find(ctx, name)
		if err != nil {
			return scope, err
		}
		// A paper that was added a moment ago would seem to say nothing.
		if err := s.digest(ctx, entry.ID); err != nil {
			return scope, err
		}
		scope.Papers = append(scope.Papers, entry.ID)
	}
	return scope, nil
}
