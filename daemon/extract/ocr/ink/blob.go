// Package ink finds what is printed on a picture of a page, without reading it: how the page is
// turned, its rules, shades and drawings, and its lines of print. All measures are in pixels.
package ink

import (
	"image"
	"slices"
)

// run is the inked pixels [from, to) of row y.
type run struct{ y, from, to int }

// blob is connected ink. Its runs are in reading order.
type blob struct {
	box  image.Rectangle
	runs []run
	area int
}

func (b *blob) add(r run) {
	b.box = b.box.Union(image.Rect(r.from, r.y, r.to, r.y+1))
	b.runs = append(b.runs, r)
	b.area += r.to - r.from
}

// fill is the share of its box that the blob covers.
func (b *blob) fill() float64 { return float64(b.area) / float64(b.box.Dx()*b.box.Dy()) }

func row(picture *image.Gray, y int) []uint8 {
	return picture.Pix[(y-picture.Rect.Min.Y)*picture.Stride:][:picture.Rect.Dx()]
}

// runsOf lists the pixels darker than limit.
func runsOf(picture *image.Gray, limit uint8) []run {
	var runs []run
	for y := range picture.Rect.Dy() {
		shades := row(picture, y)
		for x := 0; x < len(shades); x++ {
			if shades[x] >= limit {
				continue
			}
			from := x
			for x < len(shades) && shades[x] < limit {
				x++
			}
			runs = append(runs, run{y, from, x})
		}
	}
	return runs
}

// connect groups runs, given in reading order, that touch at a side or a corner.
func connect(runs []run) []*blob {
	owner := make([]int, len(runs))
	root := func(i int) int {
		for owner[i] != i {
			owner[i] = owner[owner[i]]
			i = owner[i]
		}
		return i
	}
	above := 0
	for i, r := range runs {
		owner[i] = i
		for runs[above].y < r.y-1 || runs[above].y == r.y-1 && runs[above].to < r.from {
			above++
		}
		for j := above; runs[j].y < r.y && runs[j].from <= r.to; j++ {
			a, b := root(i), root(j)
			owner[max(a, b)] = min(a, b)
		}
	}
	counts := make([]int, len(runs))
	for i := range runs {
		counts[root(i)]++
	}
	var blobs []*blob
	byRoot, room := make([]*blob, len(runs)), make([]run, len(runs))
	for i, r := range runs {
		if counts[i] > 0 {
			byRoot[i] = &blob{runs: room[:0:counts[i]]}
			blobs, room = append(blobs, byRoot[i]), room[counts[i]:]
		}
		byRoot[root(i)].add(r)
	}
	return blobs
}

// isLetterLike tells a blob that may be a letter from a speck, a rule or a picture, on a page of any print.
func isLetterLike(b *blob) bool {
	short, long := min(b.box.Dx(), b.box.Dy()), max(b.box.Dx(), b.box.Dy())
	return short >= 4 && long >= 8 && long <= 150 && b.area >= 20
}

// letterHeight is the usual height of a small letter, about half an em. It is the unit of all judgements.
func letterHeight(blobs []*blob) int {
	const least, onBlankPage = 10, 18
	var heights []int
	for _, b := range blobs {
		if isLetterLike(b) {
			heights = append(heights, b.box.Dy())
		}
	}
	if len(heights) == 0 {
		return onBlankPage
	}
	slices.Sort(heights)
	return max(least, heights[len(heights)/2])
}

func overlapY(a, b image.Rectangle) int { return min(a.Max.Y, b.Max.Y) - max(a.Min.Y, b.Min.Y) }
func overlapX(a, b image.Rectangle) int { return min(a.Max.X, b.Max.X) - max(a.Min.X, b.Min.X) }
func midY(box image.Rectangle) int      { return (box.Min.Y + box.Max.Y) / 2 }
