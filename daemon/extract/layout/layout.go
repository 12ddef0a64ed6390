// Package layout finds a paper's running text: its reading order, paragraphs, headings and lists.
// Two small learned models decide where a paragraph ends and what is a heading.
package layout

import (
	_ "embed" // the weights
	"sync"

	"pith/daemon/extract/habit"
	"pith/daemon/extract/text"
	"pith/daemon/paper"
	"pith/daemon/pdf"
	"pith/models/trees"
)

var (
	//go:embed weights/breaks.trees
	breakWeights []byte
	//go:embed weights/headings.trees
	headingWeights []byte

	breakModel   = sync.OnceValue(func() *trees.Forest { return trees.Load(breakWeights) })
	headingModel = sync.OnceValue(func() *trees.Forest { return trees.Load(headingWeights) })
)

// Inset is a block that an earlier stage took off the pages: a table, a figure, an algorithm or a
// display formula.
type Inset struct {
	Block paper.Block
	// Areas is all the room it takes, caption and notes included, on each page it stands on.
	Areas []paper.Place
	// Notes are the footnotes printed under a table.
	Notes []paper.Block
}

// Layout is the running text of a paper, with its insets.
type Layout struct {
	doc      *pdf.Document
	habits   *habit.Habits
	composer *text.Composer
	floats   []*Inset

	rows       []*row
	manner     manner
	paragraphs []*paragraph
}

// Input is what the earlier stages hand to this one.
type Input struct {
	Doc *pdf.Document
	// Pages hold the lines that no inset took.
	Pages    []*text.Page
	Insets   []Inset
	Habits   *habit.Habits
	Composer *text.Composer
}

// Read lays out the running text.
func Read(in Input) *Layout {
	l := readParagraphs(in)
	l.findContents()
	l.findHeadings()
	l.findChineseHeadings()
	l.findChapters()
	l.findReferences()
	l.findFrontMatter()
	l.findMinorRoles()
	l.levelHeadings()
	return l
}

func readParagraphs(in Input) *Layout {
	l := &Layout{doc: in.Doc, habits: in.Habits, composer: in.Composer}
	l.orderRows(in.Pages, in.Insets)
	l.manner = measureManner(l.rows, l.habits)
	l.joinParagraphs()
	l.findTitle()
	return l
}
