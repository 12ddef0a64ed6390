package service

import (
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"pith/daemon/recall"
	"pith/daemon/recall/draft"
	"pith/vault-sync/bibtex"
)

// Review is what pith has to say of a whole manuscript.
type Review struct {
	Mismatches []Mismatch `json:"mismatches"`
	Uncited    []Uncited  `json:"uncited"`
	Sentences  int        `json:"sentences"`
	// Papers counts those of the library that it cites.
	Papers   int      `json:"papers"`
	Warnings []string `json:"warnings"`
}

// Position is a place in a manuscript. Lines and columns count from 1, the latter in characters.
type Position struct {
	File   string `json:"file"`
	Line   int    `json:"line"`
	Column int    `json:"column"`
}

// Mismatch is a check with its place.
type Mismatch struct {
	At Position `json:"at"`
	Check
}

// Uncited is a sentence that seems to want a citation, with the paper that would fit.
type Uncited struct {
	At       Position `json:"at"`
	Sentence string   `json:"sentence"`
	Hint
}

// Review checks the numbers of a local manuscript and of the files it pulls in, and finds the sentences that want a citation.
func (s *Service) Review(ctx context.Context, file string) (Review, error) {
	m, err := readManuscript(file)
	if err != nil {
		return Review{}, err
	}
	r := reviewer{Service: s, review: Review{Mismatches: []Mismatch{}, Uncited: []Uncited{}, Warnings: append([]string{}, m.warnings...)}}
	if r.bibliography, err = s.resolveReferences(ctx, m.references); err != nil {
		return Review{}, err
	}
	sources := make([]string, len(m.parts))
	for i, p := range m.parts {
		sources[i] = p.source
	}
	macros := draft.MacrosOf(sources...)
	sentences := make([][]draft.Sentence, len(m.parts))
	for i, p := range m.parts {
		sentences[i] = macros.Read(p.source, p.syntax)
	}
	if r.credited, err = s.index.Cited(ctx, slices.Concat(sentences...), r.bibliography); err != nil {
		return Review{}, err
	}
	r.review.Papers = len(r.credited)
	for i, p := range m.parts {
		if err := r.add(ctx, p, sentences[i]); err != nil {
			return Review{}, err
		}
	}
	return r.review, nil
}

func (s *Service) resolveReferences(ctx context.Context, references []bibtex.Entry) (recall.Bibliography, error) {
	if len(references) == 0 {
		return nil, nil
	}
	entries, err := s.library.Entries(ctx)
	bibliography, keys := recall.Bibliography{}, bibtex.NewKeys(references)
	for _, reference := range references {
		bibliography[reference.Key] = 0
	}
	for _, entry := range entries {
		if key := keys.Of(entry.Record); key != "" {
			bibliography[key] = entry.ID
		}
	}
	return bibliography, err
}

type reviewer struct {
	*Service
	review       Review
	bibliography recall.Bibliography
	// credited holds the papers that the manuscript cites, or has been told to.
	credited []int64
}

func (r *reviewer) add(ctx context.Context, p part, sentences []draft.Sentence) error {
	r.review.Sentences += len(sentences)
	checks, err := r.checks(ctx, sentences, r.bibliography)
	if err != nil {
		return err
	}
	for _, check := range checks {
		check.CiteKey = r.bibliography.KeyOf(check.Paper, check.CiteKey)
		r.review.Mismatches = append(r.review.Mismatches, Mismatch{p.position(check.Start), check})
	}
	wants, err := r.index.Wants(ctx, sentences, r.credited)
	if err != nil {
		return err
	}
	uncited, err := withOrigins(ctx, r.Service, wants, func(w recall.Want, o Origin) Uncited {
		r.credited, o.CiteKey = append(r.credited, w.Paper), r.bibliography.KeyOf(w.Paper, o.CiteKey)
		return Uncited{p.position(w.Sentence.Start), w.Sentence.Text, Hint{w.Hint, o}}
	})
	r.review.Uncited = append(r.review.Uncited, uncited...)
	return err
}

func (p part) position(offset int) Position {
	before := p.source[:offset]
	return Position{p.file, 1 + strings.Count(before, "\n"), 1 + utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:])}
}
