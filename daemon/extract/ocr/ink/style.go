package ink

import "slices"

// Stem is the usual width of the upright strokes of some of the line's marks, to a fraction of a pixel.
func (l *Line) Stem(marks []Mark) float64 {
	var widths []float64
	var cores []uint8
	for r := range runsIn(marks) {
		pixels := row(l.page, r.y)
		stroke := pixels[max(0, r.from-1):min(len(pixels), r.to+1)]
		mass := 0
		for _, shade := range stroke {
			mass += 255 - int(shade)
		}
		widths, cores = append(widths, float64(mass)), append(cores, slices.Min(stroke))
	}
	slices.Sort(widths)
	slices.Sort(cores)
	// Hairlines are narrower and bars wider. Grey print is as bold as black.
	stems, sum := widths[len(widths)*3/10:len(widths)*7/10+1], 0.0
	for _, width := range stems {
		sum += width
	}
	return sum / float64(len(stems)) / float64(255-cores[len(cores)/8])
}

// Slant is positive for italics and negative for upright letters: it compares how well the ink
// gathers in leaning and in upright columns.
func Slant(marks []Mark) float64 {
	const lean = 0.23
	box := Bounds(marks)
	gathering := func(shear float64) (sum float64) {
		edges := make([]float64, box.Dx()+box.Dy()+2)
		for r := range runsIn(marks) {
			shift := int(shear*float64(r.y-box.Min.Y)+0.5) - box.Min.X
			edges[r.from+shift]++
			edges[r.to+shift]--
		}
		column := 0.0
		for _, edge := range edges {
			column += edge
			sum += column * column
		}
		return sum
	}
	upright, leaning := gathering(0), gathering(lean)
	return (leaning - upright) / (leaning + upright)
}
