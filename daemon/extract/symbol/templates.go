package symbol

import (
	"cmp"
	_ "embed"
	"encoding/binary"
	"slices"
	"sync"

	"pith/daemon/pdf"
)

// templateFile is drawn from testdata/templates.tex by `go test -run TestTemplates -update`.
//
//go:embed templates.bin
var templateFile []byte

// template is a known glyph. Its place is in hundredths of an em, with y downwards.
type template struct {
	Rune               rune
	Width, Top, Bottom int16
	Style              style
	Look               look
}

type style uint16

const (
	italic style = 1 << iota
	bold
	maths
)

// templates are sorted by rune.
var templates = sync.OnceValue(func() []template {
	const head = 12
	order, size := binary.LittleEndian, head+len(look{})
	all := make([]template, 0, len(templateFile)/size)
	for b := range slices.Chunk(templateFile, size) {
		all = append(all, template{
			rune(order.Uint32(b)), int16(order.Uint16(b[4:])), int16(order.Uint16(b[6:])), int16(order.Uint16(b[8:])),
			style(order.Uint16(b[10:])), look(b[head:]),
		})
	}
	return all
})

func templatesOf(r rune) []template { return templatesIn(r, r) }

func templatesIn(first, last rune) []template {
	find := func(r rune) int {
		at, _ := slices.BinarySearchFunc(templates(), r, func(t template, r rune) int { return cmp.Compare(t.Rune, r) })
		return at
	}
	return templates()[find(first):find(last+1)]
}

// sample is a glyph to be recognised, measured as templates are.
type sample struct {
	width, top, bottom float64
	// scaleFree is set while the font's unit is unknown: then only proportions count.
	scaleFree bool
	look      look
}

// newSample takes the size of the font's unit in ems, or 0 if that is unknown.
func newSample(shape *pdf.Shape, unit float64) *sample {
	scale := 100 * cmp.Or(unit, 1)
	return &sample{scale * shape.Ink.Width(), scale * shape.Ink.Y0, scale * shape.Ink.Y1, unit == 0, lookOf(shape)}
}

// growthTo is the factor that would make the sample as large as the template.
func (s *sample) growthTo(t *template) float64 {
	return float64(t.Width+t.Bottom-t.Top) / (s.width + s.bottom - s.top)
}

// misplacement is how far the sample is from the template in size and place, on the scale of looks.
func (s *sample) misplacement(t *template) float64 {
	scale := 1.0
	if s.scaleFree {
		scale = s.growthTo(t)
	}
	w, top, bottom := scale*s.width-float64(t.Width), scale*s.top-float64(t.Top), scale*s.bottom-float64(t.Bottom)
	extent := 60 + float64(t.Width+t.Bottom-t.Top)
	return (25*w*w + 60*(top*top+bottom*bottom)) / (extent * extent) / 4
}

// match is a template and how unlike a sample it is.
type match struct {
	*template
	distance float64
}

// nearest returns the closest template, and one of another rune if any is nearly as close.
func (s *sample) nearest(among []template) (best, rival match) {
	best, rival = match{&template{}, unlike}, match{&template{}, unlike}
	// A stop or a comma is a few pixels in a bitmap font, so its place says more than its look.
	detail := 1.0
	if !s.scaleFree {
		detail = min(1, max(s.width, s.bottom-s.top, 20)/50+0.1)
	}
	for i := range among {
		m := match{&among[i], s.misplacement(&among[i])}
		if m.distance >= min(rival.distance, best.distance+2*decisive) {
			continue
		}
		m.distance += detail * s.look.distance(&m.Look)
		if m.distance < best.distance {
			m, best = best, m
		}
		if m.distance < rival.distance && !areAlike(m.Rune, best.Rune) {
			rival = m
		}
	}
	return best, rival
}
