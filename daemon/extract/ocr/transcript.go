package ocr

import (
	"image"

	"pith/daemon/extract/ocr/ink"
	"pith/daemon/extract/vision"
)

// transcript is what was read from one page, in pixels of its straightened picture. The cache keeps it.
type transcript struct {
	// Angle is the clockwise angle, in degrees, at which the lines run on the displayed page.
	Angle                   float64
	Size                    image.Point
	Lines                   []line
	Rules, Shades, Drawings []image.Rectangle
	Figures, Formulas       []image.Rectangle
	// Regions are what the layout network saw.
	Regions []vision.Region
	// Illegible counts the long lines of print that could not be read.
	Illegible int
}

// line is words on one baseline.
type line struct {
	Baseline, Size float64
	Words          []word
	// Angle is ±90 for a line that runs down or up. It is then measured on the page turned level with it.
	Angle float64
}

// word is a word, or the part of one that has one role.
type word struct {
	Text       string
	Box        image.Rectangle
	Confidence float64
	Role       ink.Role
	AfterSpace bool
	// Stem and Slant are as package ink measures them.
	Stem, Slant float64
}

// confidenceOf is the mean over the letters.
func confidenceOf(words []word) float64 {
	sum, letters := 0.0, 0
	for _, w := range words {
		sum, letters = sum+w.Confidence*float64(len(w.Text)), letters+len(w.Text)
	}
	return sum / float64(max(1, letters))
}

func textOf(words []word) (text string) {
	for _, w := range words {
		text += w.Text
	}
	return text
}
