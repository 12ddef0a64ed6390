package ink_test

import (
	"image"
	"math"
	"math/rand/v2"
	"testing"

	"pith/daemon/extract/ocr/ink"
	"pith/daemon/extract/ocr/ocrtest"
	"pith/daemon/pdf/pdftest"
)

const prose = "the kiln was lit at dawn and kept warm until the clay"

// columns are 16 points apart, with line numbers between them.
func columns() *pdftest.Page {
	page := new(pdftest.Page)
	for row := range 15 {
		y := 200 + 12*float64(row)
		page.Text(60, y, pdftest.Roman, 10, prose).Text(285, y, pdftest.Roman, 10, prose)
		if row%5 == 4 {
			page.Text(273.5, y-2, pdftest.Roman, 7, "25")
		}
	}
	return page
}

func TestSkewIsMeasuredAndColumnsStayApart(t *testing.T) {
	for _, degrees := range []float64{0, -0.4, 7, 88} {
		level, angle := ink.Straighten(ocrtest.Picture(t, columns(), degrees))
		if lines := ink.Find(level).Lines; math.Abs(angle-degrees) > 0.1 || len(lines) != 30 {
			t.Errorf("%v° is read as %v°, with %d lines", degrees, angle, len(lines))
		}
	}
}

func TestPrintIsFoundOnShadesAndAmongRules(t *testing.T) {
	page := columns().Fill(60, 400, 300, 420, 0.2).Fill(60, 440, 300, 460, 0.8).Raw("1 g").Text(70, 413, pdftest.Sans, 10, "white on dark").Raw("0 g")
	page.Text(70, 453, pdftest.Sans, 10, "dark on grey").Text(70, 490, pdftest.Roman, 10, "a ruled cell").Text(170, 490, pdftest.Roman, 10, "and another")
	page.Rule(60, 480, 300, 480).Rule(60, 495, 300, 495).Rule(165, 480, 165, 495).Raw("0.1 w 60 200 m 300 200 l S")
	found := ink.Find(ocrtest.Picture(t, page, 0))
	if len(found.Lines) != 34 || len(found.Shades) != 2 || len(found.Rules) != 4 {
		t.Errorf("%d lines, shades %v, rules %v", len(found.Lines), found.Shades, found.Rules)
	}
}

func FuzzAnyPictureGivesLinesWithinIt(f *testing.F) {
	for seed := range uint8(12) {
		f.Add(seed, 20*seed, 250-20*seed)
	}
	f.Fuzz(func(t *testing.T, seed, width, height uint8) {
		dice := rand.New(rand.NewPCG(uint64(seed), 0))
		picture := image.NewGray(image.Rect(0, 0, 1+2*int(width), 1+int(height)))
		for i := range picture.Pix {
			picture.Pix[i] = 255
		}
		for range 4 * int(seed) {
			x, y, w, h := dice.IntN(picture.Rect.Dx()), dice.IntN(picture.Rect.Dy()), 1+dice.IntN(14), 1+dice.IntN(24)
			for i := range w * h {
				picture.Pix[(picture.PixOffset(x+i%w, y+i/w))%len(picture.Pix)] = seed % 4 * 40
			}
		}
		level, _ := ink.Straighten(picture)
		for _, line := range ink.Find(level).Lines {
			if !line.Box.In(level.Rect) || !line.Box.In(line.Picture(ink.Margin).Rect) || len(line.Roles()) != len(line.Marks) ||
				math.IsNaN(line.Baseline+line.Stem(line.Marks)+ink.Slant(line.Marks)) || line.Tall < 1 {
				t.Errorf("line %v with baseline %v in %v", line.Box, line.Baseline, level.Rect)
			}
			line.IsMu(line.Marks[0])
		}
	})
}
