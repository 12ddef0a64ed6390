package service

import (
	"context"
	"slices"
	"strings"

	"pith/daemon/correct"
	"pith/daemon/fault"
	"pith/daemon/library"
	"pith/daemon/paper"
)

// Undo is the verdict that takes back a fact's correction.
const Undo correct.Verdict = "undo"

// CorrectRequest is a verdict on the fact with an id, or for a missing one, on the fact described.
type CorrectRequest struct {
	Verdict correct.Verdict `json:"verdict"`
	Fact    string          `json:"fact"`
	correct.Addition
}

// Correct records a correction, updates the note, and returns the fact concerned.
func (s *Service) Correct(ctx context.Context, entry library.Entry, request CorrectRequest) (paper.Fact, error) {
	fact, err := s.subject(ctx, entry, request)
	if err != nil {
		return paper.Fact{}, err
	}
	if request.Verdict == Undo {
		err = s.library.Withdraw(ctx, entry.ID, fact.ID)
	} else {
		err = s.library.Correct(ctx, entry.ID, correct.Correction{Verdict: request.Verdict, Fact: fact})
	}
	if err != nil {
		return paper.Fact{}, err
	}
	if err := s.writeNote(ctx, entry.ID, false); err != nil {
		return fact, fault.Of(err).New("%w; the correction is kept, and will reach the note once that is put right", err)
	}
	return fact, nil
}

// subject returns the fact that a request is about.
func (s *Service) subject(ctx context.Context, entry library.Entry, request CorrectRequest) (paper.Fact, error) {
	read, err := s.library.Reading(ctx, entry.ID)
	if err != nil {
		return paper.Fact{}, err
	}
	corrections, err := s.library.Corrections(ctx, entry.ID)
	if err != nil {
		return paper.Fact{}, err
	}
	var facts []paper.Fact
	for _, correction := range corrections {
		facts = append(facts, correction.Fact)
	}
	unknown := fault.NotFound.New("%s has no correction of a fact %q", entry.CiteKey, request.Fact)
	switch request.Verdict {
	case correct.Missing:
		return correct.Ground(read, request.Addition)
	case correct.Wrong, correct.Unimportant:
		facts = append(facts, read.Facts...)
		unknown = fault.NotFound.New("%s has no fact %q; `pith show %[1]s` lists their ids", entry.CiteKey, request.Fact)
	case Undo:
	default:
		return paper.Fact{}, fault.InvalidParams.New("the verdict is wrong, unimportant, missing or undo, not %q", request.Verdict)
	}
	// A block link copied from a note ends in "^" and the id.
	id := strings.TrimRight(request.Fact[strings.LastIndexByte(request.Fact, '^')+1:], "] ")
	index := slices.IndexFunc(facts, func(fact paper.Fact) bool { return fact.ID == id })
	if index < 0 {
		return paper.Fact{}, unknown
	}
	return facts[index], nil
}

// Corrections returns a paper's corrections, the oldest first.
func (s *Service) Corrections(ctx context.Context, entry library.Entry) ([]correct.Correction, error) {
	corrections, err := s.library.Corrections(ctx, entry.ID)
	return append([]correct.Correction{}, corrections...), err
}
