package ink

import (
	"image"
	"slices"
)

// tightReach is the widest gap within a word, in heights of its letters. Lines lie further apart.
const tightReach = 0.3

// quarterTurned returns the letters' boxes as they lie once the page is turned anticlockwise.
func quarterTurned(letters []*blob) []*blob {
	turned := make([]*blob, len(letters))
	for i, b := range letters {
		turned[i] = &blob{box: image.Rect(b.box.Min.Y, -b.box.Max.X, b.box.Max.Y, -b.box.Min.X)}
	}
	return turned
}

// sidewaysPart returns the box of the words that run up or down, with the rules among them, if they
// are many and no running text lies between them, as it does between the axis labels of charts.
func (p *Page) sidewaysPart(blobs []*blob) (part image.Rectangle) {
	const leastWords, wordLength, lineLength = 6, 5, 30
	letters := slices.DeleteFunc(slices.Clone(blobs), func(b *blob) bool { return !isLetterLike(b) })
	words := 0
	for _, c := range chainUp(quarterTurned(letters), 0, tightReach) {
		// A stamp in the margin is no part of it.
		box := image.Rect(-c.box.Max.Y, c.box.Min.X, -c.box.Min.Y, c.box.Max.X)
		if len(c.blobs) >= wordLength && box.Dx() < 3*p.Letter && box.Min.X > 6*p.Letter {
			part, words = part.Union(box), words+1
		}
	}
	if words < leastWords {
		return image.Rectangle{}
	}
	for range 2 { // one rule may lead to the next
		for _, rule := range p.Rules {
			if rule.Dy() > rule.Dx() && rule.Overlaps(part.Inset(-6*p.Letter)) {
				part = part.Union(rule)
			}
		}
	}
	isRunningText := func(l *Line) bool {
		return len(l.Marks) >= lineLength && l.Box.Dy() < 3*p.Letter && 2*overlapX(l.Box, part) > l.Box.Dx() && overlapY(l.Box, part) > 0 && l.IsRegular()
	}
	if slices.ContainsFunc(p.Lines, isRunningText) {
		return image.Rectangle{}
	}
	return part.Inset(-2 * p.Letter)
}
