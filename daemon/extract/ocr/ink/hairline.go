package ink

import "image"

// takeHairlines wipes off the page the rules that are so faint that they would fall apart into dashes.
func takeHairlines(page *image.Gray) (rules []image.Rectangle) {
	size := page.Rect.Size()
	for _, b := range connect(ridges(page.Pix, size, 1, page.Stride)) {
		rules = append(rules, image.Rect(b.box.Min.X, midY(b.box), b.box.Max.X, midY(b.box)+1))
	}
	for _, b := range connect(ridges(page.Pix, image.Pt(size.Y, size.X), page.Stride, 1)) {
		rules = append(rules, image.Rect(midY(b.box), b.box.Min.X, midY(b.box)+1, b.box.Max.X))
	}
	return rules
}

// ridges finds and wipes long stretches, two pixels wide, that are darker than the paper on both sides.
// along and across are the steps in pixels for x and y.
func ridges(pixels []uint8, size image.Point, along, across int) (found []run) {
	const shortest, longestBreak, faintest, blank = 120, 6, 34, 225
	isRidge := func(at int) bool {
		return 2*255-int(pixels[at])-int(pixels[at+across]) >= faintest && pixels[at-3*across] >= blank && pixels[at+4*across] >= blank
	}
	for y := 3; y < size.Y-4; y++ {
		start := y * across
		// Every stretch crosses several probes, so most pixels need not be looked at.
		for probe := 0; probe < size.X; probe += shortest / 4 {
			if !isRidge(start + probe*along) {
				continue
			}
			from, to, count := probe, probe+1, 1
			for x := probe - 1; x >= max(0, from-longestBreak); x-- {
				if isRidge(start + x*along) {
					from, count = x, count+1
				}
			}
			for x := probe + 1; x < min(size.X, to+longestBreak); x++ {
				if isRidge(start + x*along) {
					to, count = x+1, count+1
				}
			}
			if probe = to; to-from >= shortest && 5*count >= 4*(to-from) {
				found = append(found, run{y, from, to})
			}
		}
	}
	for _, r := range found {
		for x := r.from; x < r.to; x++ {
			if at := r.y*across + x*along; min(pixels[at-3*across], pixels[at+4*across]) >= inkLimit {
				for y := -1; y <= 2; y++ {
					pixels[at+y*across] = 255
				}
			}
		}
	}
	return found
}
