package ink

import (
	"image"
	"math"
	"slices"
)

// maxSkew is how far, in degrees, a page may lie off a right angle.
const maxSkew = 10

// Straighten returns the page with its lines level, and the clockwise angle in degrees at which they
// ran before. The result may be upside down: only reading can tell.
func Straighten(page *image.Gray) (*image.Gray, float64) {
	letters := slices.DeleteFunc(connect(runsOf(page, paperShade(page)/8*5)), func(b *blob) bool { return !isLetterLike(b) })
	angle := 0.0
	if turned := quarterTurned(letters); inWords(turned) > 3*inWords(letters)+minLetters/2 {
		angle, letters = 90, turned
	}
	angle += skewOf(letters)
	return Level(page, angle), angle
}

// paperShade is the shade that a quarter of the page is lighter than.
func paperShade(page *image.Gray) uint8 {
	const step = 7
	var counts [256]int
	for i := 0; i < len(page.Pix); i += step {
		counts[page.Pix[i]]++
	}
	shade, lighter := 255, 0
	for ; shade > 0 && 4*step*(lighter+counts[shade]) < len(page.Pix); shade-- {
		lighter += counts[shade]
	}
	return uint8(shade)
}

// minLetters is how many letters it takes to tell a direction.
const minLetters = 30

// inWords counts the letters that closely follow another from left to right.
func inWords(letters []*blob) (count int) {
	for _, c := range chainUp(letters, 0, tightReach) {
		count += max(0, len(c.blobs)-2)
	}
	return count
}

// skewOf finds the angle at which the feet of the letters line up best.
func skewOf(letters []*blob) float64 {
	const coarse, fine, negligible = 0.2, 0.02, 0.05
	if len(letters) < minLetters {
		return 0
	}
	var bounds image.Rectangle
	for _, b := range letters {
		bounds = bounds.Union(b.box)
	}
	feet := make([]float64, bounds.Dy()+2*bounds.Dx()+3)
	sharpness := func(degrees float64) (sum float64) {
		clear(feet)
		slope := math.Tan(degrees * math.Pi / 180)
		for _, b := range letters {
			at, part := math.Modf(float64(b.box.Max.Y-bounds.Min.Y+bounds.Dx()) - slope*float64(b.box.Min.X-bounds.Min.X))
			feet[int(at)] += 1 - part
			feet[int(at)+1] += part
		}
		for i := 2; i < len(feet); i++ {
			near := feet[i-2] + 2*feet[i-1] + feet[i]
			sum += near * near
		}
		return sum
	}
	search := func(centre, reach, step float64) float64 {
		best, most := centre, sharpness(centre)
		for degrees := centre - reach; degrees <= centre+reach; degrees += step {
			if sum := sharpness(degrees); sum > most {
				best, most = degrees, sum
			}
		}
		return best
	}
	if skew := search(search(0, maxSkew, coarse), coarse, fine); math.Abs(skew) > negligible {
		return skew
	}
	return 0
}

// Level turns a picture about its centre, so that what ran at this clockwise angle runs level. It is
// written out in fixed point because x/image/draw has no fast path for grey pictures.
func Level(picture *image.Gray, degrees float64) *image.Gray {
	if degrees == 0 {
		return picture
	}
	const one = 1 << 16
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	from := picture.Rect.Size()
	to := from
	if math.Abs(sin) > math.Abs(cos) {
		to = image.Pt(from.Y, from.X)
	}
	level, blank := image.NewGray(image.Rectangle{Max: to}), paperShade(picture)
	stepX, stepY := int(math.Round(cos*one)), int(math.Round(sin*one))
	for y := range to.Y {
		dx, dy := -float64(to.X-1)/2, float64(y)-float64(to.Y-1)/2
		fx := int(math.Round((dx*cos - dy*sin + float64(from.X-1)/2) * one))
		fy := int(math.Round((dx*sin + dy*cos + float64(from.Y-1)/2) * one))
		shades := row(level, y)
		for x := range shades {
			if sx, sy := fx>>16, fy>>16; sx < 0 || sy < 0 || sx >= from.X-1 || sy >= from.Y-1 {
				shades[x] = blank
			} else {
				near := picture.Pix[sy*picture.Stride+sx:][:picture.Stride+2]
				right, down := fx>>8&0xFF, fy>>8&0xFF
				upper := int(near[0])<<8 + (int(near[1])-int(near[0]))*right
				lower := int(near[picture.Stride])<<8 + (int(near[picture.Stride+1])-int(near[picture.Stride]))*right
				shades[x] = uint8((upper<<8 + (lower-upper)*down) >> 16)
			}
			fx, fy = fx+stepX, fy+stepY
		}
	}
	return level
}
