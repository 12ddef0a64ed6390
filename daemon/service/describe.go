package service

import (
	"context"
	"errors"

	"pith/daemon/fault"
	"pith/daemon/library"
	"pith/daemon/paper"
)

// earlyRecord is a paper's metadata on its way from arXiv while the PDF is fetched and read.
type earlyRecord <-chan paper.Record

// ifArrived never waits: metadata does not hold up a note.
func (e earlyRecord) ifArrived() paper.Record {
	select {
	case record := <-e:
		return record
	default:
		return paper.Record{}
	}
}

// describeEarly asks arXiv in the background, so that the cite key can come from its metadata if that is
// quick. A failure is left to the describe job.
func (s *Service) describeEarly(ctx context.Context, arxivID string) (early earlyRecord, cancel func()) {
	ctx, stop := context.WithCancel(ctx)
	arrived, ended := make(chan paper.Record, 1), make(chan struct{})
	go func() {
		defer close(ended)
		if records, err := s.sources.Describe(ctx, []string{arxivID}); err == nil {
			arrived <- records[arxivID]
		}
	}()
	return arrived, func() { stop(); <-ended }
}

// describe does describe jobs, with one request for them all.
func (s *Service) describe(ctx context.Context, jobs []library.Job) error {
	var entries []library.Entry
	var ids []string
	for _, job := range jobs {
		entry, err := s.library.Entry(ctx, job.Paper)
		if errors.Is(err, fault.NotFound) {
			continue
		} else if err != nil {
			return err
		}
		entries, ids = append(entries, entry), append(ids, entry.ArxivID)
	}
	if len(ids) == 0 {
		return nil
	}
	records, err := s.sources.Describe(ctx, ids)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		record, found := records[entry.ArxivID]
		if !found {
			continue
		}
		amended, err := s.library.Amend(ctx, entry.ID, library.Details{Stated: record})
		if err == nil {
			err = s.library.Schedule(ctx, library.NoteJob, amended.ID)
		}
		if err != nil && !errors.Is(err, fault.NotFound) {
			return err
		}
	}
	return nil
}
