package extract

import (
	"context"
	"slices"
	"strings"
	"unicode"

	"pith/daemon/extract/chart"
	"pith/daemon/extract/ocr"
	"pith/daemon/paper"
	"pith/daemon/pdf"
)

// startCharts reads the paper's charts beside other work on it. The function returned waits, and adds them.
func startCharts(ctx context.Context, data []byte, p *paper.Paper) (finish func()) {
	blocks, done := slices.Clone(p.Blocks), make(chan error, 1)
	limit := timeLimit(len(p.Pages))
	go func() {
		_, err := contain(ctx, limit, func() (any, error) { return nil, chart.Add(ctx, data, blocks) })
		done <- err
	}()
	return func() {
		if err := <-done; err != nil {
			p.Metadata.Warnings = append(slices.Clip(p.Metadata.Warnings), "the charts were not read: "+err.Error())
			return
		}
		p.Blocks = slices.Clone(p.Blocks) // they may be an earlier reading's
		for i := range blocks {
			p.Blocks[i].Charts = blocks[i].Charts
		}
	}
}

// AddPictureText reads the labels of the figures that are pictures. It takes far longer than the rest
// of a paper, so Paper leaves it out.
func AddPictureText(ctx context.Context, data []byte, p *paper.Paper) error {
	const pixelsPerPoint, mostPixels = 5, 4000
	doc, err := pdf.Read(ctx, data)
	if err != nil {
		return err
	}
	for i := range p.Blocks {
		b := &p.Blocks[i]
		fills := func(image paper.Box) bool {
			return max(0, image.OverlapX(b.Box))*max(0, image.OverlapY(b.Box)) > 0.1*b.Box.Area()
		}
		if b.Type != paper.FigureBlock || !slices.ContainsFunc(doc.Pages[b.Page-1].Images, fills) {
			continue
		}
		pixels := min(mostPixels, 2+int(pixelsPerPoint*max(b.Box.Width(), b.Box.Height())))
		pictures, err := pdf.RenderGrey(ctx, data, []pdf.Region{{Place: b.Place, MaxPixels: pixels}})
		if err != nil {
			return err
		}
		words, err := ocr.Words(ctx, pictures[0])
		if err != nil {
			return err
		}
		for _, word := range words {
			// Ticks and dashed lines come back as punctuation.
			if strings.ContainsFunc(word.Text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) {
				b.PictureText = append(b.PictureText, word.Text)
			}
		}
	}
	return nil
}
