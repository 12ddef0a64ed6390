package extract

import (
	"fmt"
	"slices"

	"pith/daemon/extract/text"
	"pith/daemon/paper"
	"pith/daemon/pdf"
)

// checkText refuses a document with no text to read, and warns of each scanned page among others.
func checkText(doc *pdf.Document, pages []*text.Page) error {
	const leastGlyphs = 20
	var scans []int
	written := 0
	for _, page := range pages {
		glyphs := 0
		for _, view := range page.Views() {
			for _, line := range view.Lines {
				glyphs += len(line.Glyphs)
			}
		}
		fillsPage := func(image paper.Box) bool { return image.Area() > 0.7*page.Width*page.Height }
		if glyphs >= leastGlyphs {
			written++
		} else if slices.ContainsFunc(page.Images, fillsPage) {
			scans = append(scans, page.Number)
		}
	}
	switch {
	case len(scans) > 2*written:
		return pdf.Unreadable("the PDF is a scan with no text layer, and pith cannot read scans yet; run OCR on it first")
	case written == 0:
		return pdf.Unreadable("the PDF has no text that can be read")
	}
	for _, number := range scans {
		doc.Warnings = append(doc.Warnings, fmt.Sprintf("page %d is a picture with no text layer, so it was not read", number))
	}
	return nil
}
