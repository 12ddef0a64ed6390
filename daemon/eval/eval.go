// Package eval scores what pith extracts against papers whose truth is known.
package eval

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"pith/daemon/eval/truth"
	"pith/daemon/paper"
)

// Extractor reads a PDF.
type Extractor func(context.Context, []byte) (*paper.Paper, error)

// Score is one figure, from 0 to 1: the mean over the papers whose truth says something about it.
type Score struct {
	Name   string  `json:"name"`
	Value  float64 `json:"value"`
	Papers int     `json:"papers"`
	// Misses say what was lost or invented, each after its paper's name.
	Misses []string `json:"misses,omitempty"`
}

// measures are the figures, in the order of the report.
var measures = []struct {
	name  string
	count func(truth.Paper, *paper.Paper) tally
}{
	{"layout.headings", headings},
	{"layout.levels", headingLevels},
	{"layout.types", blockTypes},
	{"layout.order", readingOrder},
	{"layout.captions", captions},
	{"text.paragraphs", paragraphs},
	{"text.words", words},
	{"front.title", title},
	{"front.abstract", abstract},
	{"front.authors", authors},
	{"front.doi", doiFound},
	{"front.doi_not_wrong", doiNotWrong},
	{"references.found", referencesFound},
	{"references.title", referenceTitles},
	{"references.year", referenceYears},
	{"references.first_author", referenceAuthors},
	{"references.citations", citations},
	{"references.cross_refs", crossRefs},
	{"tables.cells", tableCells},
	{"formulas.latex", formulas},
	{"facts.found", factsFound},
	{"facts.grounded", factsGrounded},
}

// Run scores each NAME.pdf of a folder that has a NAME.truth.json.
func Run(ctx context.Context, folder fs.FS, extract Extractor) ([]Score, error) {
	names, err := fs.Glob(folder, "*"+truth.Suffix)
	if err != nil || len(names) == 0 {
		return nil, errors.New("found no NAME.truth.json to score against")
	}
	scores := make([]Score, len(measures))
	for _, name := range names {
		name = strings.TrimSuffix(name, truth.Suffix)
		known, read, err := load(ctx, folder, name, extract)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		for i, measure := range measures {
			scores[i].add(name, measure.count(known, read))
		}
	}
	var measured []Score
	for i, score := range scores {
		if score.Name = measures[i].name; score.Papers > 0 {
			measured = append(measured, score)
		}
	}
	return measured, nil
}

func load(ctx context.Context, folder fs.FS, name string, extract Extractor) (truth.Paper, *paper.Paper, error) {
	var known truth.Paper
	text, err := fs.ReadFile(folder, name+truth.Suffix)
	if err != nil {
		return known, nil, err
	}
	if err := json.Unmarshal(text, &known); err != nil {
		return known, nil, fmt.Errorf("its truth is malformed: %w", err)
	}
	pdf, err := fs.ReadFile(folder, name+".pdf")
	if err != nil {
		return known, nil, err
	}
	read, err := extract(ctx, pdf)
	return known, read, err
}

func (s *Score) add(name string, t tally) {
	if t.wanted == 0 {
		return
	}
	s.Value = (s.Value*float64(s.Papers) + t.f1()) / float64(s.Papers+1)
	s.Papers++
	for _, miss := range t.misses {
		s.Misses = append(s.Misses, name+": "+miss)
	}
}
