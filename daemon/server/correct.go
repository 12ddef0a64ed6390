package server

import (
	"context"

	"pith/daemon/paper"
	"pith/daemon/service"
)

type correctParams struct {
	Paper string `json:"paper"`
	service.CorrectRequest
}

func correctFact(ctx context.Context, c call, params correctParams) (paper.Fact, error) {
	entry, err := c.service.Find(ctx, params.Paper)
	if err != nil {
		return paper.Fact{}, err
	}
	return c.service.Correct(ctx, entry, params.CorrectRequest)
}
