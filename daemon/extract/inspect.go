package extract

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"pith/daemon/extract/layout"
	"pith/daemon/extract/text"
	"pith/daemon/overlay"
	"pith/daemon/paper"
)

// InspectStages names what Inspect can show, in the order of the pipeline.
var InspectStages = []string{"paths", "words", "lines", "columns", "blocks", "cells", "regions", "charts", "facts"}

// Inspect returns the size of each page and the boxes that a stage found.
func Inspect(ctx context.Context, data []byte, stage string) ([]paper.PageSize, []overlay.Shape, error) {
	switch stage {
	case "paths", "words", "lines":
		c, err := readDocument(ctx, data)
		if err != nil {
			return nil, nil, err
		}
		p := newPaper(data, c.doc)
		c.scans.Finish(p)
		return p.Pages, c.displayed(pageShapes(text.Read(c.doc), stage)), nil
	case "columns", "blocks", "cells":
		r, err := readPages(ctx, data)
		if err != nil {
			return nil, nil, err
		}
		l := layout.Read(r.Input)
		if stage == "columns" {
			return r.finish(l).Pages, r.displayed(columnShapes(l)), nil
		}
		return r.paper.Pages, blockShapes(r.finish(l), stage == "cells"), nil
	case "regions", "charts":
		return inspectPictures(ctx, data, stage)
	case "facts":
		p, err := Paper(ctx, data)
		if err != nil {
			return nil, nil, err
		}
		return p.Pages, factShapes(p), nil
	}
	return nil, nil, fmt.Errorf("the stage is one of %s, not %q", strings.Join(InspectStages, ", "), stage)
}

// displayed moves shapes from the straightened pages of a scan onto the pages as they are shown.
func (c coverage) displayed(shapes []overlay.Shape) []overlay.Shape {
	for i := range shapes {
		shapes[i].Place = c.scans.Displayed(shapes[i].Place)
	}
	return shapes
}

func pageShapes(pages []*text.Page, stage string) (shapes []overlay.Shape) {
	for _, page := range pages {
		add := func(view *text.Page, box paper.Box, kind string) {
			shapes = append(shapes, overlay.Shape{Place: view.Place(box), Kind: kind})
		}
		if stage == "paths" {
			for _, path := range page.Paths {
				add(page, path.Box, "path")
			}
			for _, image := range page.Images {
				add(page, image, "image")
			}
			continue
		}
		for _, view := range page.Views() {
			for _, line := range view.Lines {
				if stage == "lines" {
					add(view, line.Box, view.Fonts[line.Font].Name)
					continue
				}
				for _, word := range line.Words {
					add(view, word.Box, "word")
				}
			}
		}
	}
	return shapes
}

func columnShapes(l *layout.Layout) (shapes []overlay.Shape) {
	for i, place := range l.Columns() {
		shapes = append(shapes, overlay.Shape{Place: place, Kind: strconv.Itoa(i), Label: strconv.Itoa(i + 1)})
	}
	return shapes
}

// blockShapes numbers the blocks in reading order. One that runs on gets a box in each column.
func blockShapes(p *paper.Paper, cells bool) (shapes []overlay.Shape) {
	for i, b := range p.Blocks {
		if cells {
			if b.Table != nil {
				for _, cell := range b.Table.Cells {
					shapes = append(shapes, overlay.Shape{Place: cell.Place, Kind: strconv.Itoa(cell.Column)})
				}
			}
			continue
		}
		label := fmt.Sprintf("%d %s %.2f", i+1, b.Type, b.Confidence)
		shapes = append(shapes, overlay.Shape{Place: b.Place, Kind: string(b.Type), Label: label})
		for at := 0; at < len(b.Text); {
			place := b.Locate(at, len(b.Text))
			if place != b.Place {
				shapes = append(shapes, overlay.Shape{Place: place, Kind: string(b.Type), Label: strconv.Itoa(i + 1)})
			}
			at = endOf(&b, place, at)
		}
	}
	return shapes
}

// endOf returns the first byte, from at on, that is printed outside the place.
func endOf(b *paper.Block, place paper.Place, at int) int {
	for _, line := range b.Lines {
		if line.Start > at && (line.Page != place.Page || !place.Box.Holds(line.Box)) {
			return line.Start
		}
	}
	return len(b.Text)
}

func factShapes(p *paper.Paper) (shapes []overlay.Shape) {
	for i, fact := range p.Facts {
		shapes = append(shapes, overlay.Shape{Place: fact.Place, Kind: string(fact.Type), Label: fmt.Sprintf("%d %s", i+1, fact.Type)})
	}
	return shapes
}
