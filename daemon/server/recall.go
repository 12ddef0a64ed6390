package server

import (
	"cmp"
	"context"

	"pith/daemon/fault"
	"pith/daemon/service"
)

type dismissParams struct {
	ID   string `json:"id"`
	Undo bool   `json:"undo"`
}

func dismissHint(ctx context.Context, c call, params dismissParams) (nothing, error) {
	return nothing{}, c.service.Dismiss(ctx, params.ID, params.Undo)
}

const defaultResults, maxResults = 20, 100

type searchParams struct {
	Query string `json:"query"`
	Limit uint16 `json:"limit"`
}

type searchResult struct {
	Results []service.Result `json:"results"`
}

func search(ctx context.Context, c call, params searchParams) (searchResult, error) {
	if params.Limit > maxResults {
		return searchResult{}, fault.TooLarge.New("a search gives %d results at most", maxResults)
	}
	results, err := c.service.Search(ctx, params.Query, cmp.Or(int(params.Limit), defaultResults))
	return searchResult{results}, err
}

type citeResult struct {
	Text string `json:"text"`
}

func cite(ctx context.Context, c call, request service.CiteRequest) (citeResult, error) {
	text, err := c.service.Cite(ctx, request)
	return citeResult{text}, err
}

func renderImage(ctx context.Context, c call, request service.ImageRequest) (service.Image, error) {
	return c.service.Image(ctx, request)
}
