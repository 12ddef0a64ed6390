package figure

import (
	"slices"

	"pith/daemon/extract/scene"
	"pith/daemon/extract/text"
	"pith/daemon/paper"
)

// ClaimUncaptioned takes the remaining drawings of some size off the scene, with their labels.
func ClaimUncaptioned(s *scene.Scene) (boxes []paper.Box) {
	for _, c := range clusters(s) {
		isPicture := c.parts >= 8 || slices.Contains(s.View.Images, c.box)
		if !isPicture || c.box.Width() < 8*s.Em || c.box.Height() < 5*s.Em || s.IsTaken(c.box) {
			continue
		}
		room := c.box.Grow(2 * s.Em)
		if holdsText(s, c.box) {
			continue
		}
		labels := slices.DeleteFunc(s.Within(room), func(line *text.Line) bool {
			return !c.box.Holds(line.Box) && (line.Size > 0.9*s.Em || len(line.Words) > 4) || s.IsProse(line)
		})
		box := c.box.Union(scene.Bounds(labels))
		s.Claim(box, append(labels, s.Slanted(room)...))
		boxes = append(boxes, box)
	}
	return boxes
}

// holdsText tells a decorated box of text, or a title on a banner, from a drawing.
func holdsText(s *scene.Scene, box paper.Box) bool {
	sentences := 0
	for _, line := range s.Within(box) {
		if s.IsProse(line) || line.Size > 1.2*s.Em && len(line.Words) > 2 {
			return true
		}
		if len(line.Words) > 6 {
			sentences++
		}
	}
	return sentences > 2
}

type cluster struct {
	box   paper.Box
	parts int
}

// clusters gathers the unclaimed art that lies close together, and then the straight lines that touch it.
func clusters(s *scene.Scene) []cluster {
	// maxClusters keeps the cost linear on a page of scattered marks.
	const maxClusters = 64
	var all []cluster
	for _, box := range s.Art {
		if s.IsTaken(box) {
			continue
		}
		merged := cluster{box, 1}
		all = slices.DeleteFunc(all, func(c cluster) bool {
			near := c.box.Grow(s.Em).Touches(merged.box)
			if near {
				merged = cluster{merged.box.Union(c.box), merged.parts + c.parts}
			}
			return near
		})
		if len(all) < maxClusters {
			all = append(all, merged)
		}
	}
	for _, shape := range s.Shapes {
		for i := range all {
			if c := &all[i]; c.box.Grow(s.Em/2).Touches(shape) && shape.Width() < 1.5*c.box.Width() && shape.Height() < 3*c.box.Height() {
				c.box, c.parts = c.box.Union(shape), c.parts+1
			}
		}
	}
	return all
}
