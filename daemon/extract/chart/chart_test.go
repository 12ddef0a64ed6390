package chart

import (
	"math"
	"reflect"
	"testing"

	"pith/daemon/paper"
	"pith/daemon/pdf/pdftest"
)

// axes draws a frame from (100, 100) to (300, 300), with three ticks along each axis.
func axes(x, y [3]string) *pdftest.Page {
	page := new(pdftest.Page).Rule(100, 300, 300, 300).Rule(100, 100, 100, 300)
	for i := range 3 {
		at := 120 + 80*float64(i)
		page.Rule(at, 300, at, 303).Text(at-2*float64(len(x[i])), 313, pdftest.Roman, 8, x[i])
		page.Rule(97, 400-at, 100, 400-at).Text(95-4*float64(len(y[i])), 403-at, pdftest.Roman, 8, y[i])
	}
	return page
}

func withLine(page *pdftest.Page) *pdftest.Page {
	return page.Raw("q 1 0 0 RG 120 512 m 200 672 l 280 592 l S Q")
}

func chartsOf(t *testing.T, page *pdftest.Page) []paper.Chart {
	t.Helper()
	blocks := []paper.Block{{Type: paper.FigureBlock, Place: paper.Place{Page: 1, Box: paper.Box{X0: 70, Y0: 80, X1: 330, Y1: 330}}}}
	if err := Add(t.Context(), pdftest.Bytes(page), blocks); err != nil {
		t.Fatal(err)
	}
	return blocks[0].Charts
}

func TestALineOnALogAxisIsReadWithItsFactorAndTrend(t *testing.T) {
	page := withLine(axes([3]string{"1", "10", "100"}, [3]string{"0", "2", "4"})).Text(100, 97, pdftest.Roman, 8, "1e3")
	charts := chartsOf(t, page)
	want := []paper.Series{{Kind: paper.LineSeries, Trend: paper.Peaked, Readings: []paper.Reading{{X: 1, Y: 0}, {X: 10, Y: 4000}, {X: 100, Y: 2000}}}}
	if len(charts) != 1 || charts[0].X.Scale != paper.LogScale || !reflect.DeepEqual(charts[0].Series, want) {
		t.Errorf("got %+v", charts)
	}
}

func TestAScaleInDoubtGivesNothing(t *testing.T) {
	even := [3]string{"0", "2", "4"}
	for name, page := range map[string]*pdftest.Page{
		"uneven values":        axes(even, [3]string{"0", "2", "9"}),
		"a factor astray":      axes(even, even).Text(290, 97, pdftest.Roman, 8, "1e3"),
		"a scale on the right": axes(even, even).Text(305, 283, pdftest.Roman, 8, "10").Text(305, 203, pdftest.Roman, 8, "15").Text(305, 123, pdftest.Roman, 8, "20"),
		"a picture":            axes(even, even).Image(100, 100, 300, 300),
	} {
		if charts := chartsOf(t, withLine(page)); len(charts) > 0 {
			t.Errorf("%s: got %+v", name, charts)
		}
	}
}

func TestTrends(t *testing.T) {
	for want, heights := range map[paper.Trend][]float64{
		paper.Rising: {0.1, 0.4, 0.38, 0.9}, paper.Falling: {0.9, 0.2, 0.1}, paper.Flat: {0.5, 0.51, 0.5},
		paper.Peaked: {0.1, 0.9, 0.5}, paper.Dipping: {0.9, 0.1, 0.5}, paper.Mixed: {0.1, 0.9, 0.1, 0.9},
	} {
		if got := trend(heights, false); got != want {
			t.Errorf("%v is %s, not %s", heights, want, got)
		}
	}
}

func TestThinningKeepsTheEndsAndTheExtremes(t *testing.T) {
	readings := make([]paper.Reading, 1000)
	for i := range readings {
		readings[i].X = float64(i)
	}
	readings[333].Y, readings[777].Y = 1, -1
	kept, seen := thin(readings), map[float64]bool{}
	for _, reading := range kept {
		seen[reading.X] = true
	}
	if len(kept) > maxReadings || !seen[0] || !seen[333] || !seen[777] || !seen[999] {
		t.Errorf("kept %v", kept)
	}
}

var tickLabels = map[string]float64{
	"0.5": 0.5, "-2": -2, "0,5": 0.5, "0,125": 0.125, "1,000": 1000, "20k": 2e4, "40%": 40,
	"1e-3": 1e-3, "10^-3": 1e-3, "2×10^4": 2e4, "2^5": 32, "-10^2": -100,
}

func TestTickLabels(t *testing.T) {
	for raw, want := range tickLabels {
		if got, ok := parseNumber(raw); !ok || math.Abs(got/want-1) > 1e-9 {
			t.Errorf("%s is %v, not %v (%v)", raw, want, got, ok)
		}
	}
}

func FuzzTickLabelsAreFinite(f *testing.F) {
	for raw := range tickLabels {
		f.Add(raw)
	}
	f.Fuzz(func(t *testing.T, raw string) {
		value, isNumber := parseNumber(raw)
		factor, offset, _ := parseCorner(raw)
		if sum := factor + offset; isNumber && math.IsInf(value, 0) || math.IsInf(sum, 0) || math.IsNaN(sum) {
			t.Errorf("%q gave %v, %v and %v", raw, value, factor, offset)
		}
	})
}
