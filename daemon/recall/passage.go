package recall

import (
	"slices"
	"strings"

	"pith/daemon/extract/cue"
	"pith/daemon/extract/sentence"
	"pith/daemon/paper"
)

// passage is what a search finds: a sentence with those that lean on it, or a row of a table.
type passage struct {
	Text string `json:"text"`
	paper.Place
	Block   string `json:"block"`
	Section string `json:"section,omitempty"`
	// Evidence is the id of the float or formula that it belongs to or refers to.
	Evidence string `json:"evidence,omitempty"`
	// Type is its block's, and Chapter the heading above its Section.
	Type    paper.BlockType `json:"type,omitempty"`
	Chapter string          `json:"chapter,omitempty"`

	marks []paper.Mark
	// importance is that of the most important fact or key sentence in it.
	importance float64
	isRow      bool
}

// maxPassage is the length in bytes that sentences are joined up to.
const maxPassage = 420

// leansBack matches a sentence that cannot be understood without the one before it.
var leansBack = cue.Pattern(`^(?:It|They|This (?:is|was|means|allows|makes|shows|suggests|leads|results|gives|helps)|These are|That is|The (?:latter|former)|Thus|Hence|Therefore|As a result)\b`)

// passagesOf cuts a paper into passages, in reading order after its title.
func passagesOf(p *paper.Paper) []passage {
	passages := []passage{{Text: p.Title, Place: paper.Place{Page: 1}, Type: paper.TitleBlock}}
	headings, chapters := map[string]string{}, map[string]string{}
	for i := range p.Blocks {
		block := &p.Blocks[i]
		switch block.Type {
		case paper.TitleBlock:
			passages[0].Place, passages[0].Block = block.Place, block.ID
		case paper.HeadingBlock:
			headings[block.ID], chapters[block.ID] = block.Text, chapterOf(p.Blocks[:i], block.Level)
		case paper.FrontBlock, paper.ReferenceBlock, paper.FormulaBlock, paper.CodeBlock:
		default:
			for _, part := range slices.Concat(proseOf(block), rowsOf(block)) {
				part.Block, part.Type, part.Section = block.ID, block.Type, headings[block.Section]
				part.Evidence, part.Chapter = evidenceOf(block, part.marks), chapters[block.Section]
				passages = append(passages, part)
			}
		}
	}
	return passages
}

// chapterOf returns the last heading above a level.
func chapterOf(before []paper.Block, level int) string {
	for i := len(before) - 1; i >= 0 && level > 1; i-- {
		if before[i].Type == paper.HeadingBlock && before[i].Level < level {
			return before[i].Text
		}
	}
	return ""
}

func proseOf(block *paper.Block) []passage {
	var passages []passage
	start := 0
	for _, s := range sentence.Split(block) {
		end := s.Start + len(s.Text)
		if last := len(passages) - 1; last >= 0 && end-start <= maxPassage && (leansBack().MatchString(s.Text) || isLeadIn(passages[last].Text)) {
			passages = passages[:last]
		} else {
			start = s.Start
		}
		rich := block.Slice(start, end)
		passages = append(passages, passage{Text: rich.Text, marks: rich.Marks, Place: block.Locate(start, end)})
	}
	return passages
}

// isLeadIn accepts the likes of "Figure 2." and a run-in heading, which belong with what follows.
func isLeadIn(text string) bool { return strings.Count(text, " ") < 3 }

func rowsOf(block *paper.Block) []passage {
	if block.Table == nil {
		return nil
	}
	var rows []passage
	for i, cell := range block.Table.Cells {
		if i == 0 || cell.Row != block.Table.Cells[i-1].Row {
			rows = append(rows, passage{Place: cell.Place, isRow: true})
		}
		row := &rows[len(rows)-1]
		if row.Text != "" {
			row.Text += " | "
		}
		for _, mark := range cell.Marks {
			mark.Start, mark.End = mark.Start+len(row.Text), mark.End+len(row.Text)
			row.marks = append(row.marks, mark)
		}
		row.Text += cell.Text
		if cell.Page == row.Page {
			row.Box = row.Box.Union(cell.Box)
		}
	}
	return rows
}

func evidenceOf(block *paper.Block, marks []paper.Mark) string {
	if block.Type == paper.FigureBlock || block.Type == paper.TableBlock || block.Type == paper.AlgorithmBlock {
		return block.ID
	}
	// A paragraph often names its figure once, for all its sentences.
	for _, mark := range slices.Concat(marks, block.Marks) {
		if mark.Kind == paper.CrossRef {
			return mark.Value
		}
	}
	return ""
}

func (p *passage) citations() []paper.Mark {
	return slices.DeleteFunc(slices.Clone(p.marks), func(mark paper.Mark) bool { return mark.Kind != paper.Citation })
}

// prose is the text with spaces in place of its citations, whose names and years say nothing of the matter.
func (p *passage) prose() string {
	prose := []byte(p.Text)
	for _, mark := range p.citations() {
		for i := mark.Start; i < mark.End; i++ {
			prose[i] = ' '
		}
	}
	return string(prose)
}

// isSummary says that the passage is in the title or the abstract.
func (p *passage) isSummary() bool {
	return p.Type == paper.TitleBlock || p.Type == paper.AbstractBlock
}

// locator finds the passage that a quote is in, among the passages of each block.
type locator struct {
	passages []passage
	byBlock  map[string][]int
}

func newLocator(passages []passage) locator {
	l := locator{passages, map[string][]int{}}
	for number, p := range passages {
		l.byBlock[p.Block] = append(l.byBlock[p.Block], number)
	}
	return l
}

// find goes by the words, or for a table's cell by the place.
func (l locator) find(block, quote string, place paper.Place) (int, bool) {
	for _, number := range l.byBlock[block] {
		p := &l.passages[number]
		if p.isRow && p.Page == place.Page && p.Box.Holds(place.Box) || !p.isRow && quote != "" && strings.Contains(p.Text, quote) {
			return number, true
		}
	}
	return 0, false
}
