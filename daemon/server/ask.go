package server

import (
	"context"
	"encoding/json"

	"pith/daemon/fault"
	"pith/daemon/service"
)

func search(ctx context.Context, c call, request service.SearchRequest) (service.Results, error) {
	return c.service.Search(ctx, request)
}

// maxOccurrences keeps a reply within what native messaging carries.
const maxOccurrences = 300

func find(ctx context.Context, c call, request service.SearchRequest) (service.Results, error) {
	if request.Limit > maxOccurrences {
		return service.Results{}, fault.TooLarge.New("find gives %d results at most", maxOccurrences)
	}
	return c.service.Occurrences(ctx, request)
}

type answerProgress struct {
	Request  json.RawMessage `json:"request"`
	Stage    string          `json:"stage"`
	Sentence string          `json:"sentence"`
}

func ask(ctx context.Context, c call, request service.AskRequest) (service.Answer, error) {
	return c.service.Ask(ctx, request, func(sentence string) { c.notify("progress", answerProgress{c.id, "answering", sentence}) })
}
