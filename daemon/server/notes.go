package server

import "context"

type holdParams struct {
	Editor string   `json:"editor"`
	Files  []string `json:"files"`
}

type holdResult struct {
	Waiting []string `json:"waiting"`
}

func holdNotes(ctx context.Context, c call, params holdParams) (holdResult, error) {
	waiting, err := c.service.HoldNotes(ctx, params.Editor, params.Files)
	return holdResult{append([]string{}, waiting...)}, err
}

type noteText struct {
	Text string `json:"text"`
}

type mergeParams struct {
	File string `json:"file"`
	noteText
}

func mergeNote(ctx context.Context, c call, params mergeParams) (noteText, error) {
	merged, err := c.service.MergeNote(ctx, params.File, params.Text)
	return noteText{merged}, err
}
