package layout

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"pith/daemon/paper"
)

// Blocks returns the paragraphs and insets in reading order, each with its id and its section.
func (l *Layout) Blocks() []paper.Block {
	floatsBefore := map[int][]*Inset{}
	for _, float := range l.floats {
		at := l.slotOf(float)
		floatsBefore[at] = append(floatsBefore[at], float)
	}
	blocks := make([]paper.Block, 0, len(l.paragraphs)+len(l.floats))
	for at := 0; at <= len(l.paragraphs); at++ {
		for _, float := range floatsBefore[at] {
			blocks = append(append(blocks, float.Block), float.Notes...)
		}
		if at == len(l.paragraphs) {
			break
		}
		block := l.blockOf(l.paragraphs[at])
		if n := len(blocks) - 1; n >= 0 && block.Type == paper.CodeBlock && blocks[n].Type == block.Type && blocks[n].Text == "" && blocks[n].Page == block.Page {
			blocks[n].Steps, blocks[n].Box = append(blocks[n].Steps, block.Steps...), blocks[n].Box.Union(block.Box)
		} else {
			blocks = append(blocks, block)
		}
	}
	section := ""
	for i := range blocks {
		blocks[i].ID, blocks[i].Section = "b"+strconv.Itoa(i+1), section
		if blocks[i].Type == paper.HeadingBlock {
			section = blocks[i].ID
		}
	}
	return blocks
}

// slotOf returns the index of the first paragraph that starts under the float or on a later page.
func (l *Layout) slotOf(float *Inset) int {
	at, _ := slices.BinarySearchFunc(l.paragraphs, float.Block.Page, func(p *paragraph, page int) int { return p.first().place().Page - page })
	for ; at < len(l.paragraphs); at++ {
		p := l.paragraphs[at]
		place := p.first().place()
		under := place.Box.Y0 >= float.Block.Box.Y0 && place.Box.OverlapX(float.Block.Box) > 0
		inFront := p.role == paper.TitleBlock || p.role == paper.FrontBlock || p.role == paper.AbstractBlock
		if place.Page > float.Block.Page || under && !inFront && (at == 0 || l.paragraphs[at-1].role != paper.HeadingBlock) {
			break
		}
	}
	return at
}

func (l *Layout) blockOf(p *paragraph) paper.Block {
	if p.role == paper.FormulaBlock {
		return p.first().formula.Block
	}
	block := paper.Block{Type: p.role, Label: p.label, Level: p.level, Confidence: math.Round(100*max(p.confidence, 0.5)) / 100}
	lines := linesOf(p.rows)
	if p.role == paper.FrontBlock {
		lines = splitAtGaps(lines)
	}
	block.Rich, block.Lines = l.composer.Compose(lines)
	block.Place = block.Locate(0, len(block.Text))
	switch p.role {
	case paper.HeadingBlock:
		if p.runIn {
			trimEnd(&block, ".:—–- ")
		}
	case paper.CodeBlock:
		block.Rich, block.Lines = paper.Rich{}, nil
		for _, r := range p.rows {
			columns := int(math.Round(max(0, min(r.indent(), 40)) * r.Size / max(r.Glyphs[0].Advance, 1)))
			block.Steps = append(block.Steps, paper.Rich{Text: strings.Repeat(" ", columns) + r.Text})
		}
	default:
	}
	return block
}

func trimEnd(block *paper.Block, cutset string) {
	end := len(strings.TrimRight(block.Text, cutset))
	block.Rich = block.Slice(0, end)
	for i := range block.Lines {
		line := &block.Lines[i]
		line.Start, line.End = min(line.Start, end), min(line.End, end)
	}
}

// Columns returns the columns of running text in reading order.
func (l *Layout) Columns() []paper.Place {
	var columns []paper.Place
	for _, r := range l.rows {
		if r.above == nil {
			columns = append(columns, r.place())
		}
		column := &columns[len(columns)-1]
		column.Box = column.Box.Union(r.place().Box)
	}
	return columns
}
