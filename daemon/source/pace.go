package source

import (
	"context"
	"errors"
	"os"
	"time"

	"github.com/gofrs/flock"

	"pith/daemon/fault"
)

const (
	lockPoll = 20 * time.Millisecond
	// longestWait is how long a request waits out a site's pause before it fails instead.
	longestWait = 10 * time.Second
	// longestPause bounds what a site may ask for, and the harm of a clock that was set back.
	longestPause = time.Hour
)

// pace lets one request at a time through to a site, with a gap after each start. It holds across all of
// the user's processes: the lock is a file, and the file beside it holds the time of the next turn.
type pace struct {
	file string
	gap  time.Duration
}

// do runs the request when its turn comes, and passes on to later ones any pause that the site asks for.
func (p pace) do(ctx context.Context, request func() error) error {
	lock := flock.New(p.file)
	if _, err := lock.TryLockContext(ctx, lockPoll); err != nil {
		return err
	}
	defer lock.Close()
	if err := p.wait(ctx); err != nil {
		return err
	}
	if err := p.pause(p.gap); err != nil {
		return err
	}
	err := request()
	if refusal, ok := errors.AsType[*pauseError](err); ok {
		return errors.Join(err, p.pause(min(max(refusal.pause, p.gap), longestPause)))
	}
	return err
}

func (p pace) wait(ctx context.Context) error {
	text, _ := os.ReadFile(p.file + ".next") // With no file, or half of one, the time is zero.
	next, _ := time.Parse(time.RFC3339Nano, string(text))
	wait := time.Until(next)
	switch {
	case wait <= 0 || wait > longestPause:
		return nil
	case wait > longestWait:
		return fault.RateLimited.New("arXiv asked for a pause, which ends in %s", wait.Round(time.Second))
	}
	select {
	case <-time.After(wait):
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

func (p pace) pause(length time.Duration) error {
	return os.WriteFile(p.file+".next", []byte(time.Now().Add(length).Format(time.RFC3339Nano)), 0o600)
}

// pauseError is a refusal after which the site wants to be left alone for a while.
type pauseError struct {
	error
	pause time.Duration
}

func (e *pauseError) Unwrap() error { return e.error }
