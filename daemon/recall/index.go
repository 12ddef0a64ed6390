// Package recall finds what the library says that bears on a sentence: hints, search results, and numbers
// that differ from a draft's. docs/writing.md describes how.
package recall

import (
	"context"
	"runtime/debug"
	"sync"
	"time"

	"pith/daemon/library"
)

// idleAfter is how long the catalogue stays in memory after its last use.
const idleAfter = 30 * time.Minute

// Index searches a library's digests. It loads nothing until it is used, and sees what other processes
// have written. It is safe for concurrent use.
type Index struct {
	library *library.Library
	papers  shelf

	mutex     sync.Mutex
	catalogue *catalogue
	idle      *time.Timer
}

// NewIndex returns the index of a library.
func NewIndex(lib *library.Library) *Index { return &Index{library: lib} }

// consult runs read on an up-to-date catalogue, which it must not keep.
func (x *Index) consult(ctx context.Context, read func(*catalogue) error) error {
	x.mutex.Lock()
	defer x.mutex.Unlock()
	if err := ctx.Err(); err != nil {
		return err
	}
	// A long first load must not start over because the user typed on.
	ctx = context.WithoutCancel(ctx)
	stamp, err := x.library.CardStamp(ctx)
	if err != nil {
		return err
	}
	if x.catalogue == nil || x.catalogue.isMostlyGone() {
		x.catalogue = newCatalogue()
	}
	if x.idle == nil {
		x.idle = time.AfterFunc(idleAfter, x.unload)
	}
	x.idle.Reset(idleAfter)
	if x.catalogue.stamp != stamp {
		if err := x.catalogue.update(ctx, x.library, stamp); err != nil {
			return err
		}
	}
	return read(x.catalogue)
}

func (x *Index) unload() {
	x.mutex.Lock()
	x.catalogue = nil
	x.mutex.Unlock()
	x.papers.clear()
	debug.FreeOSMemory()
}
