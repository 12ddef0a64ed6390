package models

import "sync"

// queue gathers the work that callers bring while the GPU is busy, so that the pages and sentences
// of several papers share its next batches. Nobody waits for company.
type queue[T any] struct {
	running   sync.Mutex
	gathering sync.Mutex
	next      *round[T]
}

type round[T any] struct {
	items []T
	done  bool
	err   error
}

// do returns once some caller's run has taken the items.
func (q *queue[T]) do(items []T, run func([]T) error) error {
	q.gathering.Lock()
	if q.next == nil {
		q.next = new(round[T])
	}
	mine := q.next
	mine.items = append(mine.items, items...)
	q.gathering.Unlock()

	q.running.Lock()
	defer q.running.Unlock()
	if !mine.done {
		q.gathering.Lock()
		q.next = nil
		q.gathering.Unlock()
		mine.err, mine.done = run(mine.items), true
	}
	return mine.err
}
