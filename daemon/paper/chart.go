package paper

// Chart is one panel of a figure. Its values are measured from the drawing, not printed in the
// paper, so they are approximate and never become facts.
type Chart struct {
	Title string `json:"title,omitempty"`
	// Box is the area within the axes.
	Box Box `json:"box"`
	// X is the axis that the series run along: the upright one, if the bars lie on their sides.
	X      Axis     `json:"x"`
	Y      Axis     `json:"y"`
	Series []Series `json:"series"`
}

// Scale is how an axis spaces its values.
type Scale string

// The scales.
const (
	LinearScale   Scale = "linear"
	LogScale      Scale = "log"
	CategoryScale Scale = "category"
)

// Axis is one axis of a chart. Min and Max are 0 for categories.
type Axis struct {
	Label string  `json:"label,omitempty"`
	Scale Scale   `json:"scale"`
	Min   float64 `json:"min"`
	Max   float64 `json:"max"`
}

// SeriesKind is how a series is drawn.
type SeriesKind string

// The kinds of series.
const (
	LineSeries    SeriesKind = "line"
	BarSeries     SeriesKind = "bar"
	ScatterSeries SeriesKind = "scatter"
)

// Trend is how a series goes as X grows.
type Trend string

// The trends.
const (
	Rising  Trend = "rising"
	Falling Trend = "falling"
	Flat    Trend = "flat"
	Peaked  Trend = "peaked"  // rises, then falls
	Dipping Trend = "dipping" // falls, then rises
	Mixed   Trend = "mixed"
)

// Series is one line, one colour of bars or one kind of marker.
type Series struct {
	// Name comes from the legend. It is empty when the legend does not settle it.
	Name string     `json:"name,omitempty"`
	Kind SeriesKind `json:"kind"`
	// Trend is empty for bars and markers over categories, which have no order.
	Trend Trend `json:"trend,omitempty"`
	// Readings are in the order of X. A long series is thinned, keeping its ends, top and bottom.
	Readings []Reading `json:"read_from_chart"`
}

// Reading is one point of a series. Over categories, X counts them from 0.
type Reading struct {
	X        float64 `json:"x"`
	Category string  `json:"category,omitempty"`
	Y        float64 `json:"y"`
}
