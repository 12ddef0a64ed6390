package service

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"time"

	"pith/daemon/fault"
	"pith/daemon/library"
	"pith/daemon/recall"
	"pith/models"
)

// digest makes a paper searchable, unless it is so already.
func (s *Service) digest(ctx context.Context, id int64) (err error) {
	defer fault.Internal.Recover(&err)
	if undigested, err := s.library.Undigested(ctx, recall.Version, id); err != nil || len(undigested) == 0 {
		return err
	}
	embed := models.Embed
	if s.isDaemon.Load() {
		embed = s.embedGently
	}
	entry, err := s.library.Entry(ctx, id)
	if err == nil {
		err = recall.Digest(ctx, s.library, entry, embed)
	}
	if errors.Is(err, fault.NotFound) {
		return nil
	}
	return err
}

const (
	// gentleBatch is few enough passages to run on one core, in about 20 ms.
	gentleBatch = 3
	readerPoll  = 50 * time.Millisecond
)

// embedGently leaves a core for hints, and all of them for a paper that is being read.
func (s *Service) embedGently(ctx context.Context, texts []string) ([][]float32, error) {
	var vectors [][]float32
	everyReader := int64(runtime.GOMAXPROCS(0))
	for batch := range slices.Chunk(texts, gentleBatch) {
		for !s.readers.TryAcquire(everyReader) {
			if !sleep(ctx, readerPoll) {
				return nil, ctx.Err()
			}
		}
		s.readers.Release(everyReader)
		more, err := models.Embed(ctx, batch)
		if err != nil {
			return nil, err
		}
		vectors = append(vectors, more...)
	}
	return vectors, nil
}

func (s *Service) scheduleDigests(ctx context.Context) error {
	undigested, err := s.library.Undigested(ctx, recall.Version)
	if err != nil || len(undigested) == 0 {
		return err
	}
	return s.library.Schedule(ctx, library.IndexJob, undigested...)
}

// Index makes every paper searchable before it returns, even one whose job another process holds.
func (s *Service) Index(ctx context.Context) error {
	if _, err := s.drain(ctx, library.IndexJob); err != nil {
		return err
	}
	undigested, err := s.library.Undigested(ctx, recall.Version)
	if err != nil {
		return err
	}
	for _, id := range undigested {
		if err := s.digest(ctx, id); err != nil {
			return err
		}
	}
	return nil
}
