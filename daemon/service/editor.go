package service

import (
	"context"
	"slices"

	"pith/daemon/fault"
	"pith/daemon/library"
	vaultsync "pith/vault-sync"
)

const maxOpenNotes = 1000

// HoldNotes says which files an editor has open, so that pith does not write them. It returns those that
// have an update waiting, for MergeNote.
func (s *Service) HoldNotes(ctx context.Context, editor string, files []string) (waiting []string, err error) {
	if editor == "" || len(files) > maxOpenNotes {
		return nil, fault.InvalidParams.New("name the editor, and %d files at most", maxOpenNotes)
	}
	v := s.chosenVault()
	if v == nil {
		return nil, nil
	}
	changed, err := v.Hold(editor, files)
	if err != nil {
		return nil, err
	}
	places, err := s.library.WaitingNotes(ctx, v.Dir())
	for _, file := range files {
		if placeOf(v, places, file) >= 0 {
			waiting = append(waiting, file)
		}
	}
	if changed && len(places) > len(waiting) {
		// A note that has been closed need not wait for the next scan, which reports any fault.
		_ = s.Follow(ctx)
	}
	return waiting, err
}

// MergeNote returns an open note's text with the waiting update merged in. The update counts as delivered
// only when the editor sends that text back, so one that it could not apply is not lost.
func (s *Service) MergeNote(ctx context.Context, file, text string) (merged string, err error) {
	v := s.chosenVault()
	if v == nil {
		return text, nil
	}
	places, err := s.library.WaitingNotes(ctx, v.Dir())
	at := placeOf(v, places, file)
	if at < 0 {
		return text, err
	}
	id := places[at].Paper
	err = s.withNotes(ctx, []int64{id}, func() error {
		record, err := s.library.Note(ctx, id, v.Dir())
		if err != nil {
			return err
		}
		if merged, record, err = v.Offer(record, text); err != nil {
			return err
		}
		return s.library.SaveNote(ctx, id, v.Dir(), record)
	})
	return merged, err
}

func placeOf(v *vaultsync.Vault, places []library.NotePlace, file string) int {
	return slices.IndexFunc(places, func(place library.NotePlace) bool { return v.IsFile(place.Record, file) })
}
