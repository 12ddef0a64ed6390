package float

import (
	"slices"

	"pith/daemon/extract/caption"
	"pith/daemon/extract/layout"
	"pith/daemon/extract/scene"
	"pith/daemon/extract/table"
	"pith/daemon/extract/text"
	"pith/daemon/paper"
)

// openTable is the latest part of a table.
type openTable struct {
	inset    int
	region   *table.Region
	view     *text.Page
	endsPage bool
}

// usualTableSide counts the captions that have a table on one side only.
func usualTableSide(scenes []*scene.Scene, captions [][]*caption.Caption) scene.Direction {
	votes := 0.0
	for i, s := range scenes {
		for _, c := range captions[i] {
			if c.Kind != paper.TableBlock {
				continue
			}
			for _, d := range []scene.Direction{scene.Up, scene.Down} {
				if table.Locate(s, c.Box, d) != nil {
					votes += float64(d)
				}
			}
		}
	}
	if votes < 0 {
		return scene.Up
	}
	return scene.Down
}

// locateTable takes the table on the paper's usual side, unless another is much nearer.
func (r *reader) locateTable(s *scene.Scene, c *caption.Caption) (best *table.Region) {
	bestCost := 0.0
	consider := func(region *table.Region, handicap float64) {
		if region == nil {
			return
		}
		if cost := max(0, region.Gap)/s.Em + handicap; best == nil || cost < bestCost {
			best, bestCost = region, cost
		}
	}
	if usual := table.Locate(s, c.Box, r.tableSide); usual != nil {
		consider(usual, 0)
	} else {
		consider(table.Framed(s, c.Box, r.tableSide), 0.5)
	}
	consider(table.Locate(s, c.Box, -r.tableSide), 1.5)
	consider(table.Beside(s, c.Box), 2)
	consider(table.Framed(s, c.Box, -r.tableSide), 4)
	return best
}

func (r *reader) readTable(s *scene.Scene, c *caption.Caption, block paper.Block) bool {
	region := r.locateTable(s, c)
	if region == nil {
		return false
	}
	if r.latest != nil && r.insets[r.latest.inset].Block.Label == c.Label && (c.Continued || r.latest.endsPage) && r.continueTable(s, region, c.Box) {
		return true
	}
	r.addTable(s, region, block, c.Box)
	return true
}

func (r *reader) readUncaptionedTables(s *scene.Scene) {
	for region := range table.Uncaptioned(s) {
		r.addTable(s, region, paper.Block{Type: paper.TableBlock, Label: r.siblingLabel(s, region)}, paper.Box{})
	}
}

// siblingLabel returns the number of a table next to the region, whose caption serves both.
func (r *reader) siblingLabel(s *scene.Scene, region *table.Region) string {
	near := s.View.Place(region.Box).Box.Grow(3 * s.Em)
	for _, inset := range slices.Backward(r.insets) {
		if block := inset.Block; block.Page == s.View.Number && block.Table != nil && block.Label != "" && near.Touches(inset.Areas[0].Box) {
			return block.Label
		}
	}
	return ""
}

// readSequel goes on with the table that the page before broke off.
func (r *reader) readSequel(s *scene.Scene) {
	if t := r.latest; t != nil && t.endsPage && t.view.Number+1 == s.View.Number && t.view.Angle == s.View.Angle {
		if region := t.region.Sequel(s); region != nil && !r.hasCaption(s, region) {
			r.continueTable(s, region, paper.Box{})
		}
	}
}

// hasCaption reports whether a caption stands under the region, in a paper that puts them there.
func (r *reader) hasCaption(s *scene.Scene, region *table.Region) bool {
	return r.tableSide == scene.Up && s.Reach(region.Box, scene.Down).Height() < 3*s.Em
}

func (r *reader) addTable(s *scene.Scene, region *table.Region, block paper.Block, captionBox paper.Box) {
	block.Table, block.Place = region.Read(r.composer), s.View.Place(region.Box)
	r.insets = append(r.insets, layout.Inset{Block: block})
	r.claimPart(s, len(r.insets)-1, region, captionBox)
}

func (r *reader) continueTable(s *scene.Scene, region *table.Region, captionBox paper.Box) bool {
	fits := region.Continue(r.insets[r.latest.inset].Block.Table, r.latest.region, r.composer)
	if fits {
		r.claimPart(s, r.latest.inset, region, captionBox)
	}
	return fits
}

// claimPart takes the region, which is all or part of that inset's table, off the page.
func (r *reader) claimPart(s *scene.Scene, at int, region *table.Region, captionBox paper.Box) {
	inset := &r.insets[at]
	r.latest = &openTable{inset: at, region: region, view: s.View, endsPage: region.EndsPage()}
	notes, room := region.Claim()
	inset.Areas = append(inset.Areas, s.View.Place(room.Union(captionBox)))
	inset.Block.Confidence = table.Confidence(inset.Block.Table)
	if len(notes) > 0 {
		note := paper.Block{Type: paper.FootnoteBlock, Place: s.View.Place(scene.Bounds(notes)), Confidence: 1}
		note.Rich, note.Lines = r.composer.Compose(notes)
		inset.Notes = append(inset.Notes, note)
	}
}
