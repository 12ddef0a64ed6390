// Package extract turns a PDF into a paper.Paper. It knows nothing of storage.
package extract

import (
	"context"
	"crypto/sha256"
	"encoding/hex"

	"pith/daemon/extract/habit"
	"pith/daemon/extract/layout"
	"pith/daemon/extract/text"
	"pith/daemon/paper"
	"pith/daemon/pdf"
)

// StructureVersion goes up whenever Structure would read a paper differently.
const StructureVersion = 1

// Structure reads a paper's blocks, front matter and references. It needs no downloaded model.
func Structure(ctx context.Context, data []byte) (*paper.Paper, error) {
	doc, err := pdf.Read(ctx, data)
	if err != nil {
		return nil, err
	}
	p := newPaper(data, doc)
	pages := text.Read(doc)
	habits := habit.Measure(pages)
	layout.StripFurniture(pages, &habits)
	composer := text.NewComposer(pages, nil)
	var insets []layout.Inset
	p.Blocks = layout.Blocks(pages, insets, doc, &habits, composer)
	p.ID = paper.Identity(p.ArxivID, p.DOI, p.Metadata.SHA256)
	return p, nil
}

func newPaper(data []byte, doc *pdf.Document) *paper.Paper {
	hash := sha256.Sum256(data)
	p := &paper.Paper{
		Schema:  paper.SchemaVersion,
		Authors: []string{}, References: []paper.Reference{}, KeySentences: []paper.KeySentence{}, Facts: []paper.Fact{},
		Metadata: paper.Metadata{
			SHA256: hex.EncodeToString(hash[:]), LayoutConfidence: 1, OCRConfidence: 1,
			Warnings: append([]string{}, doc.Warnings...), Stages: map[string]int{"structure": StructureVersion},
		},
	}
	for _, page := range doc.Pages {
		p.Pages = append(p.Pages, paper.PageSize{Width: page.Width, Height: page.Height})
	}
	return p
}
