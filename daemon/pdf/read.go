package pdf

import (
	"context"
	"fmt"

	"pith/daemon/paper"
)

// Read lists what the PDF draws.
func Read(ctx context.Context, data []byte) (*Document, error) {
	var pages []Page
	var doc *Document
	err := ask(ctx, data, nil, func(r reply) {
		if r.Page != nil {
			pages = append(pages, *r.Page)
		}
		doc = r.End
	})
	if err != nil {
		return nil, err
	}
	doc.Pages = pages
	return doc, nil
}

// Region is a part of a page to render; with a zero Box it is the whole page.
type Region struct {
	paper.Place
	// MaxPixels bounds the longer side. A small region is drawn at no more than 288 dpi.
	MaxPixels int
}

// Render returns a PNG for each region.
func Render(ctx context.Context, data []byte, regions []Region) ([][]byte, error) {
	if len(regions) == 0 {
		return nil, nil
	}
	for _, region := range regions {
		if region.MaxPixels < 2 || region.MaxPixels > maxPixels {
			return nil, fmt.Errorf("a picture must be 2 to %d pixels long, not %d", maxPixels, region.MaxPixels)
		}
	}
	var pictures [][]byte
	err := ask(ctx, data, regions, func(r reply) {
		if r.PNG != nil {
			pictures = append(pictures, r.PNG)
		}
	})
	if err != nil {
		return nil, err
	}
	return pictures, nil
}
