package server

import (
	"context"

	"pith/daemon/service"
)

type dismissParams struct {
	ID   string `json:"id"`
	Undo bool   `json:"undo"`
}

func dismissHint(ctx context.Context, c call, params dismissParams) (nothing, error) {
	return nothing{}, c.service.Dismiss(ctx, params.ID, params.Undo)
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
