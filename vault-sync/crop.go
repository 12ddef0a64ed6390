package vaultsync

import (
	"context"
	"sync"

	"pith/daemon/paper"
	"pith/daemon/pdf"
)

const (
	// Obsidian shows an image at its own size, so a fixed density keeps figures in proportion to the text.
	cropPixelsPerPoint = 2.5
	maxCropPixels      = 1200
	cropMargin         = 3 // points
)

// renderCrops draws the figures side by side, since a click is waiting. One that cannot be drawn is nil:
// the note is still worth having.
func renderCrops(ctx context.Context, file []byte, figures []*paper.Block) [][]byte {
	images := make([][]byte, len(figures))
	var renders sync.WaitGroup
	for i, figure := range figures {
		box := figure.Box.Grow(cropMargin)
		pixels := min(int(cropPixelsPerPoint*max(box.Width(), box.Height())), maxCropPixels)
		renders.Go(func() {
			if drawn, err := pdf.Render(ctx, file, []pdf.Region{{Place: paper.Place{Page: figure.Page, Box: box}, MaxPixels: pixels}}); err == nil {
				images[i] = drawn[0]
			}
		})
	}
	renders.Wait()
	return images
}
