package paper

import (
	"encoding/json"
	"math"
)

// Box is a rectangle in points from the top left of the displayed page. Its JSON is [x0, y0, x1, y1].
type Box struct{ X0, Y0, X1, Y1 float64 }

// Width is the horizontal extent.
func (b Box) Width() float64 { return b.X1 - b.X0 }

// Height is the vertical extent.
func (b Box) Height() float64 { return b.Y1 - b.Y0 }

// Area is width times height.
func (b Box) Area() float64 { return b.Width() * b.Height() }

// MidX is the horizontal centre.
func (b Box) MidX() float64 { return (b.X0 + b.X1) / 2 }

// MidY is the vertical centre.
func (b Box) MidY() float64 { return (b.Y0 + b.Y1) / 2 }

// Union is the smallest box holding both; the zero Box holds nothing.
func (b Box) Union(o Box) Box {
	if b == (Box{}) {
		return o
	}
	if o == (Box{}) {
		return b
	}
	return Box{min(b.X0, o.X0), min(b.Y0, o.Y0), max(b.X1, o.X1), max(b.Y1, o.Y1)}
}

// Grow moves every edge outwards by margin.
func (b Box) Grow(margin float64) Box {
	return Box{b.X0 - margin, b.Y0 - margin, b.X1 + margin, b.Y1 + margin}
}

// OverlapX is the width both boxes share, or minus the gap between them.
func (b Box) OverlapX(o Box) float64 { return min(b.X1, o.X1) - max(b.X0, o.X0) }

// OverlapY is the height both boxes share, or minus the gap between them.
func (b Box) OverlapY(o Box) float64 { return min(b.Y1, o.Y1) - max(b.Y0, o.Y0) }

// Touches reports whether the boxes share a point.
func (b Box) Touches(o Box) bool {
	return b.X0 <= o.X1 && o.X0 <= b.X1 && b.Y0 <= o.Y1 && o.Y0 <= b.Y1
}

// Holds reports whether the centre of o lies in b.
func (b Box) Holds(o Box) bool {
	x, y := o.MidX(), o.MidY()
	return b.X0 <= x && x <= b.X1 && b.Y0 <= y && y <= b.Y1
}

// MarshalJSON rounds to a tenth of a point.
func (b Box) MarshalJSON() ([]byte, error) {
	edges := [4]float64{b.X0, b.Y0, b.X1, b.Y1}
	for i, edge := range edges {
		edges[i] = math.Round(edge*10) / 10
	}
	return json.Marshal(edges)
}

// UnmarshalJSON reads [x0, y0, x1, y1].
func (b *Box) UnmarshalJSON(data []byte) error {
	var edges [4]float64
	err := json.Unmarshal(data, &edges)
	*b = Box{edges[0], edges[1], edges[2], edges[3]}
	return err
}

// Place is a box on a page. Pages count from 1.
type Place struct {
	Page int `json:"page"`
	Box  Box `json:"box"`
}
