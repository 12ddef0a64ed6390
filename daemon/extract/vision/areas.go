package vision

import (
	"slices"
	"unicode/utf8"

	"pith/daemon/paper"
)

// Area is a region as the text channel sees it.
type Area struct {
	Kind Kind `json:"kind"`
	paper.Place
	// Block indexes the paper's blocks; for references it is the first entry.
	Block int `json:"block"`
}

var blockKinds = map[paper.BlockType]Kind{
	paper.TitleBlock: Heading, paper.HeadingBlock: Heading, paper.FormulaBlock: Formula, paper.ReferenceBlock: References,
	paper.TableBlock: Caption, paper.FigureBlock: Caption, paper.AlgorithmBlock: Caption,
}

// Areas lays a paper's blocks out as the regions that the network should find.
func Areas(p *paper.Paper) (areas []Area) {
	for i := range p.Blocks {
		b := &p.Blocks[i]
		kind, special := blockKinds[b.Type]
		if !special {
			kind = Text
		}
		bodyKind, bodies := bodiesOf(b)
		for _, place := range bodies {
			areas = append(areas, Area{bodyKind, place, i})
		}
		if kind == Formula {
			continue
		}
		for number, line := range b.Lines {
			if number == 0 && b.Label != "" && kind != Caption {
				// The label is printed before the first line but is no part of it.
				line.Box.X0 -= min(line.Box.Height(), 14) * (1.4 + 0.45*float64(utf8.RuneCountInString(b.Label)))
			}
			if last := len(areas) - 1; last >= 0 && areas[last].takes(kind, line.Place, i) {
				areas[last].Box = areas[last].Box.Union(line.Box)
			} else {
				areas = append(areas, Area{kind, line.Place, i})
			}
		}
	}
	return foldRunInHeadings(areas)
}

// bodiesOf returns what a block holds besides its lines: a float's content on each page, or a formula.
func bodiesOf(b *paper.Block) (Kind, []paper.Place) {
	places := []paper.Place{b.Place}
	switch b.Type {
	case paper.FormulaBlock:
		return Formula, places
	case paper.FigureBlock:
		return Figure, places
	case paper.AlgorithmBlock:
		return Text, places
	case paper.TableBlock:
		for i := 0; b.Table != nil && i < len(b.Table.Cells); i++ {
			if cell, last := b.Table.Cells[i], &places[len(places)-1]; cell.Page > last.Page {
				places = append(places, cell.Place)
			} else if cell.Page == last.Page && len(places) > 1 {
				last.Box = last.Box.Union(cell.Box)
			}
		}
		return Table, places
	default:
		return Text, nil
	}
}

// takes reports whether a line of a block goes on in the same column as the area.
func (a Area) takes(kind Kind, line paper.Place, block int) bool {
	if a.Kind != kind || a.Page != line.Page || (a.Block != block && kind != References) {
		return false
	}
	reach := 2 * min(line.Box.Height(), line.Box.Width())
	if line.Box.Height() > 3*line.Box.Width() {
		return a.Box.OverlapX(line.Box) > -reach && a.Box.OverlapY(line.Box) > 0
	}
	sameRow := line.Box.MidY() < a.Box.Y1 && line.Box.MidY() > a.Box.Y1-reach/2 && a.Box.Height() < reach
	return a.Box.OverlapY(line.Box) > -reach && (a.Box.OverlapX(line.Box) > 0 || sameRow)
}

// foldRunInHeadings makes a heading that shares a line with its paragraph part of that paragraph.
func foldRunInHeadings(areas []Area) []Area {
	for i := len(areas) - 2; i >= 0; i-- {
		heading, next := areas[i], &areas[i+1]
		level := heading.Box.OverlapY(next.Box) > 4 && heading.Box.OverlapX(next.Box) > -20
		if heading.Kind == Heading && next.Kind == Text && heading.Page == next.Page && level {
			next.Box = next.Box.Union(heading.Box)
			areas = slices.Delete(areas, i, i+1)
		}
	}
	return areas
}
