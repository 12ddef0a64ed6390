package extract

import (
	"context"
	"fmt"

	"pith/daemon/extract/chart"
	"pith/daemon/extract/vision"
	"pith/daemon/overlay"
	"pith/daemon/paper"
	"pith/daemon/pdf"
)

func inspectPictures(ctx context.Context, data []byte, stage string) ([]paper.PageSize, []overlay.Shape, error) {
	p, err := Structure(ctx, data)
	if err != nil {
		return nil, nil, err
	}
	shapesOf := regionShapes
	if stage == "charts" {
		shapesOf = chartShapes
	}
	shapes, err := shapesOf(ctx, data, p)
	return p.Pages, shapes, err
}

// regionShapes shows what the layout network sees, and the blocks that it takes for something else.
func regionShapes(ctx context.Context, data []byte, p *paper.Paper) (shapes []overlay.Shape, err error) {
	areas := vision.Areas(p)
	for i, size := range p.Pages {
		pictures, err := pdf.RenderGrey(ctx, data, []pdf.Region{{Place: paper.Place{Page: i + 1}, MaxPixels: vision.SheetPixels}})
		if err != nil {
			return nil, err
		}
		regions, err := vision.Regions(ctx, pictures)
		if err != nil {
			return nil, err
		}
		seen := vision.Scaled(regions[0], size.Height/float64(pictures[0].Rect.Dy()))
		for _, s := range seen {
			label := fmt.Sprintf("%s %.2f", s.Kind, s.Confidence)
			shapes = append(shapes, overlay.Shape{Place: paper.Place{Page: i + 1, Box: s.Box}, Kind: string(s.Kind), Label: label})
		}
		for _, area := range areas {
			if kind, disputed := area.Dispute(seen); disputed && area.Page == i+1 {
				area.Box.Y0 = area.Box.Y1 // its label goes under the region's own
				area.Box.Y1++
				shapes = append(shapes, overlay.Shape{Place: area.Place, Kind: "dispute", Label: fmt.Sprintf("! read as %s, seen as %s", area.Kind, kind)})
			}
		}
	}
	return shapes, nil
}

func chartShapes(ctx context.Context, data []byte, p *paper.Paper) (shapes []overlay.Shape, err error) {
	err = chart.Add(ctx, data, p.Blocks)
	for _, b := range p.Blocks {
		for _, c := range b.Charts {
			label := fmt.Sprintf("%d series, %s %g to %g", len(c.Series), c.Y.Scale, c.Y.Min, c.Y.Max)
			shapes = append(shapes, overlay.Shape{Place: paper.Place{Page: b.Page, Box: c.Box}, Kind: "chart", Label: label})
		}
	}
	return shapes, err
}
