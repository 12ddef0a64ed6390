// Package chart reads the axes, legend and series of the line, bar and scatter charts that a PDF
// draws as vectors. What it cannot read for sure it leaves out.
package chart

import (
	"cmp"
	"context"
	"slices"

	"pith/daemon/extract/symbol"
	"pith/daemon/extract/text"
	"pith/daemon/paper"
	"pith/daemon/pdf"
)

// Version goes up whenever the same figure would be read differently.
const Version = 1

// Add fills in the charts of the figures among the blocks. It writes to nothing else.
func Add(ctx context.Context, data []byte, blocks []paper.Block) error {
	var numbers []int
	figures := map[int][]*paper.Block{}
	for i := range blocks {
		if b := &blocks[i]; b.Type == paper.FigureBlock {
			numbers, figures[b.Page] = append(numbers, b.Page), append(figures[b.Page], b)
		}
	}
	doc, err := pdf.Trace(ctx, data, numbers)
	if err != nil {
		return err
	}
	symbol.Recover(doc)
	for i, page := range text.Read(doc) {
		for _, figure := range figures[page.Number] {
			figure.Charts = newDrawing(figure, page, doc.Pages[i].Outlines).charts()
		}
	}
	return nil
}

// maxSeries is more than a reader could tell apart: past it, colour stands for a value, as in a heat map.
const maxSeries = 12

// These bound the work on one figure.
const maxShapes, maxLabels = 20000, 600

// maxTraces allows for grid lines and guides besides.
const maxTraces = 200

func (d *drawing) charts() (charts []paper.Chart) {
	if len(d.shapes) > maxShapes || len(d.labels) > maxLabels {
		return nil
	}
	panels := d.panels()
	if len(panels) == 0 {
		return nil
	}
	legend := d.legend(panels)
	for _, p := range panels {
		if p.ambiguous {
			continue
		}
		if chart := p.read(d.plotted(p, panels), legend); len(chart.Series) > 0 && len(chart.Series) <= maxSeries {
			chart.Title = d.title(p)
			charts = append(charts, chart)
		}
	}
	slices.SortStableFunc(charts, func(a, b paper.Chart) int {
		if a.Box.OverlapY(b.Box) > 0 {
			return cmp.Compare(a.Box.X0, b.Box.X0)
		}
		return cmp.Compare(a.Box.Y0, b.Box.Y0)
	})
	return charts
}

// plotted lists the shapes that may be a panel's data: not those of the legend, or of a panel set into it.
func (d *drawing) plotted(p *panel, panels []*panel) (shapes []*shape) {
	for _, s := range d.shapes {
		inInset := func(inset *panel) bool { return inset.box.Area() < p.box.Area() && encloses(inset.box.Grow(4), s.box) }
		if !s.inLegend && p.box.Grow(overhang).Holds(s.box) && !slices.ContainsFunc(panels, inInset) {
			shapes = append(shapes, s)
		}
	}
	return shapes
}

func (p *panel) read(shapes []*shape, legend legend) paper.Chart {
	x, y := p.x, p.y
	bars, sideways, sure := p.bars(shapes)
	if sideways {
		x, y = y, x
	}
	traces, plain := p.linesAndMarkers(shapes)
	if len(bars) > 0 {
		// Over bars, unnamed lines and markers are error bars, brackets and single observations.
		traces = slices.DeleteFunc(traces, func(t trace) bool { return sideways || legend.name(t, p) == "" })
	}
	if !sure || (!plain && len(bars) == 0) || y.scale == paper.CategoryScale {
		return paper.Chart{}
	}
	chart := paper.Chart{Box: p.box, X: x.describe(), Y: y.describe()}
	for _, t := range p.nameAndChoose(append(bars, traces...), legend) {
		series := t.measure(x, y)
		if len(series.Readings) > 1 || len(series.Readings) == 1 && t.kind != paper.LineSeries {
			chart.Series = append(chart.Series, series)
		}
	}
	return chart
}

// nameAndChoose names the traces, and leaves out those that may be no data.
func (p *panel) nameAndChoose(traces []trace, legend legend) []trace {
	twins := func(t trace) bool {
		return len(filter(traces, func(other trace) bool { return other.kind == t.kind && other.style == t.style })) > 1
	}
	traces = filter(traces, func(t trace) bool { return !t.needsName(p) || legend.name(t, p) != "" && !twins(t) })
	for i, t := range traces {
		if !twins(t) {
			traces[i].name = legend.name(t, p)
		}
	}
	traces = joinLoneBars(traces)
	// Beside named series, the others are guides and arrows; beside lines, so are stray markers.
	anyNamed := slices.ContainsFunc(traces, func(t trace) bool { return t.name != "" })
	anyLine := slices.ContainsFunc(traces, func(t trace) bool { return t.kind == paper.LineSeries })
	return filter(traces, func(t trace) bool {
		return t.name != "" || t.kind == paper.BarSeries || !anyNamed && (t.kind == paper.LineSeries || !anyLine)
	})
}
