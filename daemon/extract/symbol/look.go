package symbol

import (
	"math"

	"pith/daemon/pdf"
)

// A look counts a shape's edges in zones × zones parts of it, by the direction they face. That
// changes little from one typeface or weight to another.
const (
	zones      = 4
	directions = 8
	lookLength = 400 // every look is scaled to this length, which keeps its counts within a byte
)

type look [zones * zones * directions]uint8

func lookOf(shape *pdf.Shape) (l look) {
	const side = pdf.ShapeSide
	var padded [side + 2][side + 2]float32
	for i, ink := range shape.Cells {
		padded[i/side+1][i%side+1] = float32(ink)
	}
	var sums [len(l)]float32
	for y := range side + 1 {
		for x := range side + 1 {
			dx := padded[y][x+1] + padded[y+1][x+1] - padded[y][x] - padded[y+1][x]
			dy := padded[y+1][x] + padded[y+1][x+1] - padded[y][x] - padded[y][x+1]
			if dx != 0 || dy != 0 {
				addEdge(&sums, float32(x)/side, float32(y)/side, dx, dy)
			}
		}
	}
	var total float32
	for _, sum := range sums {
		total += sum
	}
	for i, sum := range sums {
		if sum > 0 {
			l[i] = uint8(min(255, lookLength*math.Sqrt(float64(sum/total))))
		}
	}
	return l
}

// smoothed rounds off the stairs that the slopes of a small bitmap become when it is stretched.
func smoothed(shape *pdf.Shape) *pdf.Shape {
	const side, passes = pdf.ShapeSide, 3
	smooth := *shape
	for range passes {
		old := smooth.Cells
		at := func(x, y int) int { return int(old[min(max(y, 0), side-1)*side+min(max(x, 0), side-1)]) }
		for i := range smooth.Cells {
			x, y := i%side, i/side
			smooth.Cells[i] = uint8((at(x, y) + at(x-1, y) + at(x+1, y) + at(x, y-1) + at(x, y+1)) / 5)
		}
	}
	return &smooth
}

// addEdge shares an edge at (x, y) of the unit square among the nearest zones, and between the
// nearest straight direction (0 to 3) and the nearest diagonal one (4 to 7).
func addEdge(sums *[zones * zones * directions]float32, x, y, dx, dy float32) {
	across, down, diagonal := 0, 2, 4
	if dx < 0 {
		dx, across, diagonal = -dx, 1, diagonal+1
	}
	if dy < 0 {
		dy, down, diagonal = -dy, 3, diagonal+2
	}
	straight := across
	if dy > dx {
		dx, dy, straight = dy, dx, down
	}
	x, y = x*(zones-1), y*(zones-1)
	left, top := min(int(x), zones-2), min(int(y), zones-2)
	x, y = x-float32(left), y-float32(top)
	for i, weight := range [4]float32{(1 - x) * (1 - y), x * (1 - y), (1 - x) * y, x * y} {
		zone := sums[((top+i/2)*zones+left+i%2)*directions:]
		zone[straight] += weight * (dx - dy)
		zone[diagonal] += weight * dy * math.Sqrt2
	}
}

// distance is 0 between equal looks and 2 between ones that share nothing.
func (l *look) distance(other *look) float64 {
	sum := 0
	for i, count := range l {
		d := int(count) - int(other[i])
		sum += d * d
	}
	return float64(sum) / (lookLength * lookLength)
}
