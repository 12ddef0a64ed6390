package ink

import (
	"image"
	"slices"
)

// widestStroke is in pixels of the halved page. Anything dark and wider than this is background.
const widestStroke = 16

// flatten returns the page as dark print on white, whatever lay behind the print, and the shaded boxes.
func flatten(page *image.Gray) (flat *image.Gray, shades []image.Rectangle) {
	flat = &image.Gray{Pix: slices.Clone(page.Pix), Stride: page.Stride, Rect: page.Rect}
	behind := halve(flat)
	if shades = invertPanels(flat, behind); shades != nil {
		behind = halve(flat)
	}
	wipeStrokes(behind)
	var gain [256]int
	for shade := range gain {
		gain[shade] = 255 << 8 / max(shade, 128)
	}
	for y := range flat.Rect.Dy() {
		pixels, backdrop := row(flat, y), row(behind, y/2)
		for x, shade := range pixels {
			blank := backdrop[x/2]
			pixels[x] = uint8(max(0, 255-max(0, int(blank)-int(shade))*gain[blank]>>8))
		}
	}
	const faintest = 10
	for _, b := range connect(runsOf(behind, max(paperShade(behind), faintest)-faintest)) {
		if b.fill() > 0.9 && b.box.Dx() > 3*widestStroke {
			shades = append(shades, doubled(b.box))
		}
	}
	return flat, shades
}

func doubled(box image.Rectangle) image.Rectangle {
	return image.Rectangle{box.Min.Mul(2), box.Max.Mul(2)}
}

// halve keeps the darkest of each four pixels, so that the edge of a shade does not pass for print.
func halve(page *image.Gray) *image.Gray {
	size := page.Rect.Size()
	half := image.NewGray(image.Rect(0, 0, (size.X+1)/2, (size.Y+1)/2))
	for y := range half.Rect.Dy() {
		upper, lower, shades := row(page, 2*y), row(page, min(2*y+1, size.Y-1)), row(half, y)
		for x := range shades {
			right := min(2*x+1, size.X-1)
			shades[x] = min(upper[2*x], upper[right], lower[2*x], lower[right])
		}
	}
	return half
}

// wipeStrokes is a morphological closing. Each pass doubles the reach of the one before.
func wipeStrokes(picture *image.Gray) {
	var steps []int
	for step := 1; step < widestStroke && step < picture.Rect.Dy(); step *= 2 {
		steps = append(steps, step, step*picture.Stride)
	}
	for _, step := range steps {
		ahead := picture.Pix[step:]
		here := picture.Pix[:len(ahead)]
		for i, shade := range ahead {
			here[i] = uint8(max(int(here[i]), int(shade)))
		}
	}
	for _, step := range steps {
		here := picture.Pix[step:]
		behind := picture.Pix[:len(here)]
		for i := len(here) - 1; i >= 0; i-- {
			here[i] = uint8(min(int(here[i]), int(behind[i])))
		}
	}
}

// invertPanels turns white print on a dark box, as in a table's head, into dark print on white.
func invertPanels(page, half *image.Gray) (panels []image.Rectangle) {
	for _, b := range connect(runsOf(half, paperShade(half)/3*2)) {
		if b.box.Dy() < widestStroke || b.box.Dx() < 3*widestStroke || b.fill() < 0.7 || b.fill() > 0.995 {
			continue
		}
		sum := 0
		for _, r := range b.runs {
			for _, shade := range row(half, r.y)[r.from:r.to] {
				sum += int(shade)
			}
		}
		dark, box := sum/b.area+8, doubled(b.box).Intersect(page.Rect)
		inner := box.Inset(3)
		for y := box.Min.Y; y < box.Max.Y; y++ {
			for x, pixels := box.Min.X, row(page, y); x < box.Max.X; x++ {
				if light := int(pixels[x]) - dark; light > 0 && image.Pt(x, y).In(inner) {
					pixels[x] = uint8(255 - light*255/(255-dark))
				} else {
					pixels[x] = 255
				}
			}
		}
		panels = append(panels, box)
	}
	return panels
}
