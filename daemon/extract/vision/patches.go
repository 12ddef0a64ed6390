package vision

import (
	"image"
	"slices"
)

// A sheet is divided into cells of this many pixels, lower than wide because lines lie close.
const cellWidth, cellHeight = 4, 2

// patch is a group of neighbouring cells.
type patch []image.Point

// box is in the sheet's pixels.
func (p patch) box() (box image.Rectangle) {
	for _, cell := range p {
		box = box.Union(image.Rect(cell.X*cellWidth, cell.Y*cellHeight, (cell.X+1)*cellWidth, (cell.Y+1)*cellHeight))
	}
	return box
}

// patches groups the marked cells that lie at one of the steps from each other. It clears the marks.
func patches(marked []bool, width int, steps []image.Point) (found []patch) {
	grid := image.Rect(0, 0, width, len(marked)/max(1, width))
	for start := range marked {
		if !marked[start] {
			continue
		}
		marked[start] = false
		group := patch{{start % width, start / width}}
		for i := 0; i < len(group); i++ {
			for _, step := range steps {
				if next := group[i].Add(step); next.In(grid) && marked[next.Y*width+next.X] {
					marked[next.Y*width+next.X] = false
					group = append(group, next)
				}
			}
		}
		found = append(found, group)
	}
	return found
}

// stepsWithin lists the steps of up to so many cells each way.
func stepsWithin(across, down int) (steps []image.Point) {
	for y := -down; y <= down; y++ {
		for x := -across; x <= across; x++ {
			steps = append(steps, image.Pt(x, y))
		}
	}
	return steps
}

// unclaimed groups the ink outside the regions by the space around it, leaving out specks and rules.
func (s sheet) unclaimed(regions []Region) (rest []Region) {
	const thinnest = 4
	width := s.Rect.Dx()/cellWidth + 1
	marked := make([]bool, width*(s.Rect.Dy()/cellHeight+1))
	for y := range s.Rect.Dy() {
		for x := range s.Rect.Dx() {
			claims := func(r Region) bool { return image.Pt(x, y).In(r.Box.Inset(-1)) }
			if s.inked(x, y) && !slices.ContainsFunc(regions, claims) {
				marked[y/cellHeight*width+x/cellWidth] = true
			}
		}
	}
	for _, group := range patches(marked, width, stepsWithin(2, 3)) {
		if box := s.trim(group.box()); box.Dy() > thinnest && box.Dx() >= thinnest-1 {
			rest = append(rest, Region{Kind: Other, Box: box})
		}
	}
	return rest
}
