package compare

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
)

const (
	maxPanels  = 6
	maxLabel   = 46 // characters
	plotWidth  = 760
	labelWidth = 330
	axisWidth  = 330
	lineHeight = 20
	ownColour  = "#1f6feb"
	restColour = "#8b949e"
)

// panel is the results on one benchmark.
type panel struct {
	Benchmark
	values []Value
}

// Plot draws the first few benchmarks as an SVG, each on an axis of its own. It uses dots, since scores
// lie close together and bars would have to start at zero.
func (c *Comparison) Plot() string {
	var body strings.Builder
	panels, y := c.panels(), lineHeight
	for _, p := range panels[:min(len(panels), maxPanels)] {
		y = c.drawPanel(&body, p, y+lineHeight/2)
	}
	legend := fmt.Sprintf(`<tspan fill="%s">●</tspan> the named paper's own result  <tspan fill="%s">●</tspan> what it reports for another's method`, ownColour, restColour)
	if len(panels) == 0 {
		legend = "There are no results to plot."
	}
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%[1]d" height="%[2]d" viewBox="0 0 %[1]d %[2]d" font-family="sans-serif" font-size="12" fill="#24292f">
<rect width="100%%" height="100%%" fill="white"/>
%[3]s<text x="10" y="%[4]d" font-size="11">%[5]s</text>
</svg>
`, plotWidth, y+lineHeight, body.String(), y, legend)
}

func (c *Comparison) panels() (panels []panel) {
	for _, row := range c.Matrix {
		if row.Benchmark != nil {
			values := slices.Concat(row.Cells...)
			slices.SortStableFunc(values, func(a, b Value) int { return row.Benchmark.order(*a.Number, *b.Number) })
			panels = append(panels, panel{*row.Benchmark, values})
		}
	}
	for _, board := range c.Boards {
		p := panel{Benchmark: board.Benchmark}
		for _, entry := range board.Entries {
			p.values = append(p.values, entry.Values[0])
		}
		panels = append(panels, p)
	}
	return panels
}

// drawPanel returns where the next one may start.
func (c *Comparison) drawPanel(out *strings.Builder, p panel, top int) int {
	fmt.Fprintf(out, `<text x="10" y="%d" font-weight="bold" font-size="13">%s</text>`+"\n", top, htmlText(joined(" ", p.Title(), bracketed(p.Unit))))
	byNumber := func(a, b Value) int { return cmp.Compare(*a.Number, *b.Number) }
	marks := ticks(*slices.MinFunc(p.values, byNumber).Number, *slices.MaxFunc(p.values, byNumber).Number)
	x := func(number float64) float64 {
		return labelWidth + 20 + axisWidth*(number-marks[0])/(marks[len(marks)-1]-marks[0])
	}
	bottom := top + lineHeight*len(p.values) + lineHeight/2
	for _, mark := range marks {
		fmt.Fprintf(out, `<path d="M%.1f %dV%d" stroke="#e1e4e8"/><text x="%[1]f" y="%[4]d" text-anchor="middle" font-size="10">%.6[5]g</text>`+"\n",
			x(mark), top+lineHeight/2, bottom, bottom+12, mark)
	}
	for i, value := range p.values {
		y, from, colour := top+lineHeight*(i+1), c.Paper(value), restColour
		if value.Own {
			colour = ownColour
		}
		fmt.Fprintf(out, `<a href="%s"><title>%s</title><text x="%d" y="%d" text-anchor="end">%s</text>`,
			htmlText(from.Link(value.Page)), htmlText(value.Quote), labelWidth, y+4, htmlText(label(value.Of, from.CiteKey)))
		fmt.Fprintf(out, `<circle cx="%.1f" cy="%d" r="4.5" fill="%s"/><text x="%.1f" y="%d" font-size="11">%s</text></a>`+"\n",
			x(*value.Number), y, colour, x(*value.Number)+8, y+4, htmlText(value.Text))
	}
	return bottom + 2*lineHeight
}

func label(method, citeKey string) string {
	if room := max(1, maxLabel-len([]rune(citeKey))); len([]rune(method)) > room {
		method = string([]rune(method)[:room-1]) + "…"
	}
	return joined(" · ", method, citeKey)
}

// ticks returns two or more round numbers, evenly spaced, that enclose a range.
func ticks(low, high float64) []float64 {
	const steps = 4
	span := cmp.Or(high-low, math.Abs(high)/10, 1)
	step := math.Pow10(int(math.Floor(math.Log10(span / steps))))
	for _, factor := range []float64{2, 2.5, 2} {
		if span/step > steps+1 {
			step *= factor
		}
	}
	first := math.Floor(low / step)
	marks := make([]float64, max(2, min(int(math.Ceil(high/step)-first)+1, 2*steps)))
	for i := range marks {
		marks[i] = (first + float64(i)) * step
	}
	return marks
}
