package chart_test

import (
	"encoding/json"
	"flag"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"pith/daemon/extract"
	"pith/daemon/extract/chart"
	"pith/daemon/paper"
)

var folder = flag.String("charts", "testdata", "a folder that testdata/generate.py wrote")

var categories = []string{"Oak", "Elm", "Red fir", "Ash", "Yew", "Pine"}

type trueSeries struct {
	Name string
	X, Y []float64
}

type trueChart struct {
	Kind   paper.SeriesKind
	XLabel string      `json:"x_label"`
	YLabel string      `json:"y_label"`
	XScale paper.Scale `json:"x_scale"`
	YScale paper.Scale `json:"y_scale"`
	Series []trueSeries
}

type truePage struct {
	Tool   string
	Charts []trueChart
}

// generated returns the truth and the charts read, page by page.
func generated(t *testing.T) (truth []truePage, read [][]paper.Chart) {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(*folder, "charts.json"))
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(data, &truth); err != nil {
		t.Fatal(err)
	}
	if data, err = os.ReadFile(filepath.Join(*folder, "charts.pdf")); err != nil {
		t.Fatal(err)
	}
	p, err := extract.Structure(t.Context(), data)
	if err != nil {
		t.Fatal(err)
	}
	if err := chart.Add(t.Context(), data, p.Blocks); err != nil {
		t.Fatal(err)
	}
	read = make([][]paper.Chart, len(truth))
	for _, block := range p.Blocks {
		read[block.Page-1] = append(read[block.Page-1], block.Charts...)
	}
	return truth, read
}

// within reports whether a reading is off by at most 2% of its axis.
func within(axis paper.Axis, got, want float64) bool {
	if axis.Scale == paper.LogScale {
		return math.Abs(math.Log(got/want)) <= 0.02*math.Log(axis.Max/axis.Min)
	}
	return math.Abs(got-want) <= 0.02*(axis.Max-axis.Min)
}

// matches wants every reading to be a true point, and no true point missing.
func matches(c paper.Chart, got paper.Series, want trueSeries) bool {
	found := make([]bool, len(want.X))
	for _, reading := range got.Readings {
		if c.X.Scale == paper.CategoryScale {
			reading.X = float64(slices.Index(categories, reading.Category))
		}
		isTrue := false
		for i := range want.X {
			if within(c.X, reading.X, want.X[i]) && within(c.Y, reading.Y, want.Y[i]) {
				found[i], isTrue = true, true
			}
		}
		if !isTrue {
			return false
		}
	}
	return !slices.Contains(found, false)
}

type score struct{ series, right, named, reported, charts, labelled int }

func (s *score) add(t *testing.T, page int, want trueChart, read []paper.Chart) {
	t.Helper()
	s.charts++
	labelled := func(c paper.Chart) bool {
		return c.X.Label == want.XLabel && c.Y.Label == want.YLabel && c.X.Scale == want.XScale && c.Y.Scale == want.YScale
	}
	if slices.ContainsFunc(read, labelled) {
		s.labelled++
	} else {
		t.Logf("page %d: no chart of %s over %s", page, want.YLabel, want.XLabel)
	}
	for _, series := range want.Series {
		s.series++
		var names []string
		for _, c := range read {
			for _, got := range c.Series {
				if got.Kind == want.Kind && matches(c, got, series) {
					names = append(names, got.Name)
				}
			}
		}
		s.right += min(1, len(names))
		if slices.Contains(names, series.Name) {
			s.named++
		} else {
			t.Logf("page %d: %s %q was read as %q", page, want.Kind, series.Name, names)
		}
	}
}

func TestGeneratedChartsAreReadAndOtherFiguresAreNot(t *testing.T) {
	truth, read := generated(t)
	scores := map[string]*score{"matplotlib": {}, "pgfplots": {}}
	for i, page := range truth {
		if len(page.Charts) == 0 && len(read[i]) > 0 {
			t.Errorf("page %d has no chart, but gave %+v", i+1, read[i])
		}
		for _, want := range page.Charts {
			scores[page.Tool].add(t, i+1, want, read[i])
		}
		for _, c := range read[i] {
			if s := scores[page.Tool]; s != nil {
				s.reported += len(c.Series)
			}
		}
	}
	for tool, s := range scores {
		t.Logf("%s: %+v", tool, *s)
		if 10*s.named < 9*s.series || 20*s.right < 19*s.reported || 10*s.labelled < 9*s.charts {
			t.Errorf("%s is read too poorly", tool)
		}
	}
}
