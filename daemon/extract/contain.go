package extract

import (
	"context"
	"time"

	"pith/daemon/fault"
	"pith/daemon/pdf"
)

// timeLimit is about a hundred times what an ordinary paper of that length takes.
func timeLimit(pages int) time.Duration { return time.Minute + time.Duration(pages)*time.Second }

// contain runs stages that only compute, so that a panic or a runaway loop in them costs one paper.
// Go cannot stop a goroutine: work that is given up goes on unheeded, and must share nothing with the caller.
func contain[T any](ctx context.Context, limit time.Duration, work func() (T, error)) (T, error) {
	var result, nothing T
	done := make(chan error, 1)
	go func() {
		var err error
		defer func() { done <- err }()
		defer fault.UnreadablePDF.Recover(&err)
		result, err = work()
	}()
	select {
	case err := <-done:
		return result, err
	case <-time.After(limit):
		return nothing, pdf.Unreadable("reading the PDF took more than the limit of %v", limit)
	case <-ctx.Done():
		return nothing, ctx.Err()
	}
}
