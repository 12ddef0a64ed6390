package ocr

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"pith/daemon/extract/ocr/engine"
	"pith/daemon/fault"
	"pith/daemon/paper"
	"pith/daemon/pdf"
)

// pagePixels is the longer side of a page's picture: about 260 dpi. It is not set in dots per inch
// because a scan's page size is often made up.
const pagePixels = 3000

// cores bounds the pages in work at once, over all papers, and with them the memory in use.
var cores = semaphore.NewWeighted(int64(runtime.GOMAXPROCS(0)))

type progressKey struct{}

// WithProgress has report called, one call at a time, as the pages of a scan are read under ctx.
func WithProgress(ctx context.Context, report func(done, total int)) context.Context {
	return context.WithValue(ctx, progressKey{}, report)
}

// batch is the pages of one PDF that are to be read.
type batch struct {
	data    []byte
	numbers []int
	cache   cache
	pages   []*transcript

	mutex sync.Mutex
	done  int
}

// transcribe reads the pages of these numbers side by side.
func transcribe(ctx context.Context, data []byte, numbers []int) ([]*transcript, error) {
	first, err := engine.Start(ctx)
	if err != nil {
		return nil, err
	}
	defer first.Stop()
	b := &batch{data: data, numbers: numbers, cache: newCache(data, first.Greeting), pages: make([]*transcript, len(numbers))}
	waiting := make(chan int, len(numbers))
	for i, number := range numbers {
		if b.pages[i] = b.cache.load(number); b.pages[i] == nil {
			waiting <- i
		}
	}
	close(waiting)
	if len(waiting) == 0 {
		return b.pages, nil
	}
	defer b.cache.trim(maxCacheBytes)
	b.advance(ctx, len(numbers)-len(waiting))
	group, working := errgroup.WithContext(ctx)
	for range min(len(waiting), runtime.GOMAXPROCS(0)) - 1 {
		group.Go(func() error {
			another, err := engine.Start(working)
			if err != nil {
				return err
			}
			defer another.Stop()
			return b.work(working, another, waiting)
		})
	}
	group.Go(func() error { return b.work(working, first, waiting) })
	err = group.Wait()
	return b.pages, cmp.Or(ctx.Err(), err)
}

func (b *batch) work(ctx context.Context, e *engine.Engine, waiting <-chan int) (err error) {
	defer fault.UnreadablePDF.Recover(&err)
	for i := range waiting {
		if b.pages[i], err = b.read(ctx, e, b.numbers[i]); err != nil {
			return fmt.Errorf("reading page %d by OCR: %w", b.numbers[i], err)
		}
		b.cache.store(b.numbers[i], b.pages[i])
		b.advance(ctx, 1)
	}
	return nil
}

func (b *batch) read(ctx context.Context, e *engine.Engine, number int) (*transcript, error) {
	if err := cores.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer cores.Release(1)
	pictures, err := pdf.RenderGrey(ctx, b.data, []pdf.Region{{Place: paper.Place{Page: number}, MaxPixels: pagePixels}})
	if err != nil {
		return nil, err
	}
	return readPage(ctx, e, pictures[0])
}

func (b *batch) advance(ctx context.Context, pages int) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.done += pages
	if report, ok := ctx.Value(progressKey{}).(func(done, total int)); ok {
		report(b.done, len(b.numbers))
	}
}
