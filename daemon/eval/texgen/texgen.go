// Package texgen writes made-up LaTeX papers whose structure is known, for tests and for training.
package texgen

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"pith/daemon/eval/truth"
	"pith/daemon/paper"
)

// Source is a paper before typesetting.
type Source struct {
	TeX   string
	Bib   string // the file refs.bib
	Truth truth.Paper
	// Inputs is a folder of files that TeX reads with \input.
	Inputs string
}

// Options choose a paper: the same options always give the same one.
type Options struct {
	Class    string // one of Classes
	Seed     uint64
	Sections int
}

// writer keeps a paper's LaTeX and its truth in step.
type writer struct {
	dice
	style     style
	grammar   grammar
	works     []work
	body      strings.Builder
	truth     truth.Paper
	tables    int
	figures   int
	equations int
	listings  int
}

// Generate writes one paper.
func Generate(options Options) (Source, error) {
	w := &writer{dice: dice{rand.New(rand.NewPCG(options.Seed, 0))}}
	choose, known := styles[options.Class]
	if !known {
		return Source{}, fmt.Errorf("no class %q: choose from %s", options.Class, strings.Join(Classes(), ", "))
	}
	w.style = choose(w.dice)
	w.truth.Field = pick(w.dice, "computing", "materials", "biomedicine")
	w.grammar = loadGrammar("prose", "math", "names", w.truth.Field)
	w.grammar["method"] = []string{w.expand("<method>")}
	w.inventWorks(5*options.Sections + w.IntN(8))
	front := w.inventFront()
	for i := range options.Sections {
		w.section(i, options.Sections)
	}
	tex, err := render(options.Class, page{front, w.style, w.body.String()})
	return Source{TeX: tex, Bib: w.bibliography(), Truth: w.truth}, err
}

func (w *writer) printf(format string, args ...any) {
	fmt.Fprintf(&w.body, format, args...)
}

// record adds a block to the truth and returns its text as printed.
func (w *writer) record(kind paper.BlockType, tex string) string {
	text := plain(tex)
	w.truth.Blocks = append(w.truth.Blocks, truth.Block{Type: kind, Text: text})
	return text
}
