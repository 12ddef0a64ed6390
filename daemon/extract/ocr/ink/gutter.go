package ink

import (
	"image"
	"slices"
)

// clearGutter drops the line numbers that stand between two columns, as on a patent. They are so near
// both that they would join the columns' lines into one.
func clearGutter(blobs []*blob, unit int) []*blob {
	letters := slices.DeleteFunc(slices.Clone(blobs), func(b *blob) bool { return isDust(b, unit) })
	gutter := findGutter(chainUp(letters, unit, wordReach), unit)
	inner := gutter.Inset(unit / 4)
	within := slices.DeleteFunc(letters, func(b *blob) bool { return !b.box.Overlaps(inner) })
	for _, c := range chainUp(within, unit, wordReach) {
		// A line that crosses the gutter comes close to both its sides, and a reference's number to one.
		before, after := c.box.Min.X-gutter.Min.X, gutter.Max.X-c.box.Max.X
		if c.box.Dx() < 2*unit && min(before, after) > unit/2 && max(before-after, after-before) < unit {
			number := c.box.Inset(-unit / 2)
			blobs = slices.DeleteFunc(blobs, func(b *blob) bool { return b.box.In(inner) && b.box.Overlaps(number) })
		}
	}
	return blobs
}

// findGutter returns the narrow space between many ends and many starts of lines, if there is one.
func findGutter(chains []*chain, unit int) image.Rectangle {
	const leastLines = 10
	chains = slices.DeleteFunc(chains, func(c *chain) bool { return c.box.Dx() < 12*unit })
	aligned := func(edge func(*chain) int, x int) (box image.Rectangle, count int) {
		for _, c := range chains {
			if off := edge(c) - x; max(off, -off) <= unit/5 {
				box, count = box.Union(c.box), count+1
			}
		}
		return box, count
	}
	start, end := func(c *chain) int { return c.box.Min.X }, func(c *chain) int { return c.box.Max.X }
	var gutter image.Rectangle
	most := leastLines - 1
	for _, a := range chains {
		left, ends := aligned(end, end(a))
		for _, b := range chains {
			if width := start(b) - end(a); ends <= most || width < 2*unit || width > 8*unit || overlapY(a.box, b.box) <= 0 {
				continue
			}
			if right, starts := aligned(start, start(b)); starts > most {
				most = min(ends, starts)
				gutter = image.Rect(end(a), min(left.Min.Y, right.Min.Y)-3*unit, start(b), max(left.Max.Y, right.Max.Y)+3*unit)
			}
		}
	}
	return gutter
}
