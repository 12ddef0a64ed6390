package vaultsync

import (
	"context"

	"pith/daemon/paper"
	"pith/daemon/pdf"
)

const (
	// cropPixels is the longer side of a crop: sharp at the width of Obsidian's reading view.
	cropPixels = 1000
	cropMargin = 3 // points
)

// renderCrops gives no images if any figure cannot be drawn: the note is still worth having.
func renderCrops(ctx context.Context, file []byte, figures []*paper.Block) [][]byte {
	if len(figures) == 0 {
		return nil
	}
	regions := make([]pdf.Region, len(figures))
	for i, figure := range figures {
		regions[i] = pdf.Region{Place: paper.Place{Page: figure.Page, Box: figure.Box.Grow(cropMargin)}, MaxPixels: cropPixels}
	}
	images, err := pdf.Render(ctx, file, regions)
	if err != nil {
		return nil
	}
	return images
}
