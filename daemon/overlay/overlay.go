// Package overlay draws labelled boxes on a picture of a page.
package overlay

import (
	"bytes"
	"hash/fnv"
	"image"
	"image/color"
	"image/draw"
	"image/png"

	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"

	"pith/daemon/paper"
)

// Shape is a box to draw. Shapes of one kind share a colour.
type Shape struct {
	paper.Place
	Kind, Label string
}

var palette = []color.NRGBA{
	{0, 114, 178, 255}, {213, 94, 0, 255}, {0, 140, 100, 255}, {170, 51, 119, 255},
	{110, 70, 200, 255}, {160, 120, 0, 255}, {200, 30, 30, 255}, {70, 70, 70, 255},
}

// Draw returns the PNG of a page of that size with the shapes on it.
func Draw(picture []byte, page paper.PageSize, shapes []Shape) ([]byte, error) {
	source, err := png.Decode(bytes.NewReader(picture))
	if err != nil {
		return nil, err
	}
	canvas := image.NewRGBA(source.Bounds())
	draw.Draw(canvas, canvas.Bounds(), source, image.Point{}, draw.Src)
	zoom := float64(canvas.Bounds().Dx()) / page.Width
	for _, shape := range shapes {
		b := shape.Box
		drawShape(canvas, image.Rect(int(b.X0*zoom), int(b.Y0*zoom), int(b.X1*zoom)+1, int(b.Y1*zoom)+1), shape)
	}
	var out bytes.Buffer
	err = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&out, canvas)
	return out.Bytes(), err
}

func drawShape(canvas draw.Image, box image.Rectangle, shape Shape) {
	hash := fnv.New32a()
	hash.Write([]byte(shape.Kind))
	ink := palette[hash.Sum32()%uint32(len(palette))]
	fill := func(area image.Rectangle, alpha uint8) {
		draw.Draw(canvas, area, image.NewUniform(color.NRGBA{ink.R, ink.G, ink.B, alpha}), image.Point{}, draw.Over)
	}
	fill(box, 24)
	fill(image.Rect(box.Min.X, box.Min.Y, box.Max.X, box.Min.Y+1), 255)
	fill(image.Rect(box.Min.X, box.Max.Y-1, box.Max.X, box.Max.Y), 255)
	fill(image.Rect(box.Min.X, box.Min.Y, box.Min.X+1, box.Max.Y), 255)
	fill(image.Rect(box.Max.X-1, box.Min.Y, box.Max.X, box.Max.Y), 255)
	if shape.Label == "" {
		return
	}
	face := basicfont.Face7x13
	width := font.MeasureString(face, shape.Label).Ceil() + 4
	left := min(box.Max.X-width/3, canvas.Bounds().Max.X-width)
	fill(image.Rect(left, box.Min.Y, left+width, box.Min.Y+face.Height), 220)
	pen := font.Drawer{Dst: canvas, Src: image.White, Face: face, Dot: fixed.P(left+2, box.Min.Y+face.Ascent)}
	pen.DrawString(shape.Label)
}
