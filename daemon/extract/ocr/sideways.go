package ocr

import (
	"image"
	"image/draw"
	"math"
	"slices"
	"strings"

	"pith/daemon/extract/ocr/ink"
	"pith/daemon/extract/vision"
	"pith/daemon/paper"
)

// readSideways reads a part of the page, such as a wide table, whose lines run up or down.
func (r *reader) readSideways(level *image.Gray, part image.Rectangle) ([]line, error) {
	alone := image.NewGray(level.Rect)
	draw.Draw(alone, alone.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(alone, part, level, part.Min, draw.Src)
	picture := ink.Level(alone, -90)
	found, flipped, err := r.findUpright(picture, ink.Find(picture))
	if err != nil {
		return nil, err
	}
	var sideways transcript
	err = r.readLines(&sideways, found.Lines)
	for i := range sideways.Lines {
		if sideways.Lines[i].Angle = -90; flipped {
			sideways.Lines[i].Angle = 90
		}
	}
	return sideways.Lines, err
}

// areLabels reports whether sideways lines belong to a figure. The layout network takes many a sideways
// table for one, so a table's caption overrules it.
func areLabels(lines []line, part image.Rectangle, regions []vision.Region) bool {
	isCaption := func(l line) bool { return strings.HasPrefix(strings.ToLower(l.Words[0].Text), "tab") }
	return !slices.ContainsFunc(lines, isCaption) && slices.ContainsFunc(regions, func(r vision.Region) bool {
		return r.Kind == vision.Figure && r.Box.Overlaps(part)
	})
}

// turned says where a box of a straightened picture of that size lay before ink.Level turned it by
// so many degrees.
func turned(box paper.Box, size paper.PageSize, degrees float64) paper.Box {
	if degrees == 0 {
		return box
	}
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	dx, dy := box.MidX()-size.Width/2, box.MidY()-size.Height/2
	if math.Abs(sin) > math.Abs(cos) {
		size.Width, size.Height = size.Height, size.Width
	}
	x, y := size.Width/2+dx*cos-dy*sin, size.Height/2+dx*sin+dy*cos
	w := (box.Width()*math.Abs(cos) + box.Height()*math.Abs(sin)) / 2
	h := (box.Width()*math.Abs(sin) + box.Height()*math.Abs(cos)) / 2
	return paper.Box{X0: max(0, x-w), Y0: max(0, y-h), X1: min(size.Width, x+w), Y1: min(size.Height, y+h)}
}

// onPage says where a box in a line's own frame lies on the straightened page.
func (l *line) onPage(box paper.Box, page paper.PageSize) paper.Box {
	return turned(box, paper.PageSize{Width: page.Height, Height: page.Width}, l.Angle)
}
