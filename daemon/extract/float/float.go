// Package float takes a paper's tables, figures and algorithms off its pages, so that only running
// text is left.
package float

import (
	"pith/daemon/extract/caption"
	"pith/daemon/extract/figure"
	"pith/daemon/extract/habit"
	"pith/daemon/extract/layout"
	"pith/daemon/extract/listing"
	"pith/daemon/extract/scene"
	"pith/daemon/extract/text"
	"pith/daemon/paper"
)

// bodiless is the confidence of a caption whose float was not found.
const bodiless = 0.5

type reader struct {
	composer *text.Composer
	insets   []layout.Inset
	// tableSide is where this paper sets a table, seen from its caption.
	tableSide scene.Direction
	// latest is the table that a later page may go on with.
	latest *openTable
}

// Extract returns the floats of the pages and removes their lines from them.
func Extract(pages []*text.Page, h *habit.Habits, composer *text.Composer) []layout.Inset {
	scenes := scene.Read(pages, h)
	captions := caption.Claim(scenes)
	for _, s := range scenes {
		s.ReleaseRuled()
	}
	r := reader{composer: composer, tableSide: usualTableSide(scenes, captions)}
	for i, s := range scenes {
		if s.View.Angle != 0 {
			continue
		}
		// The sideways views come first, since an upright figure would take their lines for its labels.
		for j := i + 1; j < len(scenes) && scenes[j].View.Angle != 0; j++ {
			r.readScene(scenes[j], captions[j])
		}
		for _, inset := range r.insets {
			if area := inset.Areas[len(inset.Areas)-1]; area.Page == s.View.Number {
				s.Claim(area.Box, s.Within(area.Box))
			}
		}
		r.readScene(s, captions[i])
	}
	return r.insets
}

func (r *reader) readScene(s *scene.Scene, captions []*caption.Caption) {
	r.readSequel(s)
	for _, kind := range []paper.BlockType{paper.AlgorithmBlock, paper.TableBlock, paper.FigureBlock} {
		for _, c := range captions {
			if c.Kind == kind {
				r.readCaptioned(s, c)
			}
		}
	}
	if s.View.Angle != 0 && len(s.Lines) < 20 {
		return
	}
	r.readUncaptionedTables(s)
	if s.View.Angle == 0 {
		for _, box := range figure.ClaimUncaptioned(s) {
			r.add(s, paper.Block{Type: paper.FigureBlock, Confidence: bodiless}, box, box)
		}
	}
}

func (r *reader) readCaptioned(s *scene.Scene, c *caption.Caption) {
	block := paper.Block{Type: c.Kind, Label: c.Label, Confidence: 1}
	block.Rich, block.Lines = r.composer.Compose(c.Rows)
	var box paper.Box
	switch c.Kind {
	case paper.TableBlock:
		if r.readTable(s, c, block) {
			return
		}
		box = figure.ClaimDrawing(s, c.Box) // a picture of a table
		block.Confidence = bodiless
	case paper.AlgorithmBlock:
		box, block.Steps = listing.Claim(s, c.Box, r.composer)
	default:
		box = figure.Claim(s, c.Box)
	}
	if box == (paper.Box{}) {
		box, block.Confidence = c.Box, bodiless
	}
	r.add(s, block, box, box.Union(c.Box))
}

func (r *reader) add(s *scene.Scene, block paper.Block, box, room paper.Box) {
	block.Place = s.View.Place(box)
	r.insets = append(r.insets, layout.Inset{Block: block, Areas: []paper.Place{s.View.Place(room)}})
}
