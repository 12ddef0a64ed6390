package server

import (
	"context"
	"slices"
	"sync"

	"pith/daemon/fault"
	"pith/daemon/recall"
	"pith/daemon/service"
)

const maxSide, maxEditorID, maxEditors = 64 << 10, 200, 64

// editors holds the last draft of each editor of one connection, in memory only.
type editors struct {
	watch sync.Once
	mutex sync.Mutex
	// open has the latest last.
	open []*editor
}

// editor is replaced, not changed, by a newer draft.
type editor struct {
	draftParams
	// answering guards sent, the advice that the client has.
	answering sync.Mutex
	sent      service.Advice
}

type draftParams struct {
	Editor string `json:"editor"`
	recall.Draft
}

type adviceParams struct {
	Editor string `json:"editor"`
	service.Advice
}

func updateDraft(ctx context.Context, c call, params draftParams) (service.Advice, error) {
	if max(len(params.Before), len(params.After)) > maxSide || len(params.Editor) > maxEditorID {
		return service.Advice{}, fault.TooLarge.New("a draft may be %d KiB on each side of the caret, and an editor's id %d bytes", maxSide>>10, maxEditorID)
	}
	if c.client == nil || params.Editor == "" {
		return c.service.Advise(ctx, params.Draft)
	}
	editors := &c.client.editors
	// The library may change while the answer is made, so an editor is watched from before it.
	e := &editor{draftParams: params}
	e.answering.Lock()
	defer e.answering.Unlock()
	editors.put(e)
	editors.watch.Do(func() {
		c.sockets.Go(func() { c.service.OnChange(ctx, func() { editors.advise(ctx, c) }) })
	})
	advice, err := c.service.Advise(ctx, params.Draft)
	e.sent = advice
	return advice, err
}

func closeDraft(_ context.Context, c call, params draftParams) (nothing, error) {
	if c.client != nil {
		c.client.editors.forget(params.Editor)
	}
	return nothing{}, nil
}

func (all *editors) put(e *editor) {
	all.mutex.Lock()
	defer all.mutex.Unlock()
	all.open = append(slices.DeleteFunc(all.open, func(old *editor) bool { return old.Editor == e.Editor }), e)
	all.open = slices.Delete(all.open, 0, max(0, len(all.open)-maxEditors))
}

func (all *editors) forget(id string) {
	all.mutex.Lock()
	defer all.mutex.Unlock()
	all.open = slices.DeleteFunc(all.open, func(e *editor) bool { return e.Editor == id })
}

func (all *editors) list() []*editor {
	all.mutex.Lock()
	defer all.mutex.Unlock()
	return slices.Clone(all.open)
}

// advise sends each editor its advice again if that now shows something else.
func (all *editors) advise(ctx context.Context, c call) {
	for _, e := range slices.Backward(all.list()) {
		e.answering.Lock()
		advice, err := c.service.Advise(ctx, e.Draft)
		if err == nil && !slices.Equal(shown(advice), shown(e.sent)) && slices.Contains(all.list(), e) {
			e.sent = advice
			c.notify("draft.advice", adviceParams{e.Editor, advice})
		}
		e.answering.Unlock()
	}
}

// shown leaves out the confidences, which shift a little with every paper.
func shown(advice service.Advice) []string {
	var items []string
	for _, hint := range advice.Hints {
		items = append(items, hint.ID, hint.CiteKey)
	}
	for _, check := range advice.Checks {
		items = append(items, check.ID, check.CiteKey)
	}
	return items
}
