package server

import (
	"cmp"
	"context"
	"encoding/json"

	"pith/daemon/fault"
	"pith/daemon/service"
)

type progressParams struct {
	Request json.RawMessage `json:"request"`
	service.Progress
}

// addPaper goes on if the caller hangs up: a browser may stop an extension's worker at any time.
func addPaper(_ context.Context, c call, request service.AddRequest) (service.Summary, error) {
	summary, err := c.service.Add(c.lifetime, request, func(progress service.Progress) {
		c.notify("progress", progressParams{c.id, progress})
	})
	return summary.Short(), err
}

type lookupParams struct {
	Sources []string `json:"sources"`
}

type lookupResult struct {
	Papers []*service.Brief `json:"papers"`
}

func lookUpPapers(ctx context.Context, c call, params lookupParams) (lookupResult, error) {
	papers, err := c.service.Lookup(ctx, params.Sources)
	return lookupResult{papers}, err
}

type paperParams struct {
	Paper    string `json:"paper"`
	AllFacts bool   `json:"all_facts"`
}

func getPaper(ctx context.Context, c call, params paperParams) (service.Summary, error) {
	entry, err := c.service.Find(ctx, params.Paper)
	if err != nil {
		return service.Summary{}, err
	}
	summary, err := c.service.Summary(ctx, entry)
	if !params.AllFacts {
		summary = summary.Short()
	}
	return summary, err
}

const defaultListed, maxListed = 50, 500

type listParams struct {
	Limit  uint16 `json:"limit"`
	Offset uint32 `json:"offset"`
}

type listResult struct {
	Papers []service.Listing `json:"papers"`
}

func listPapers(ctx context.Context, c call, params listParams) (listResult, error) {
	if params.Limit > maxListed {
		return listResult{}, fault.TooLarge.New("a list holds %d papers at most: page through it with offset", maxListed)
	}
	papers, err := c.service.List(ctx, cmp.Or(int(params.Limit), defaultListed), int(params.Offset))
	return listResult{papers}, err
}
