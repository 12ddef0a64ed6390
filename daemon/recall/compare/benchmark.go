package compare

// Benchmark is what a result measures. Results are set against each other only within one.
type Benchmark struct {
	Dataset string `json:"dataset"`
	// Split is "test", "dev" or "train", or empty where the paper does not say.
	Split  string `json:"split"`
	Metric string `json:"metric"`
	// Unit is that of each Value's Number.
	Unit           string `json:"unit"`
	HigherIsBetter *bool  `json:"higher_is_better,omitempty"`
}

// Title is "SQuAD dev, F1 ↑".
func (b Benchmark) Title() string {
	arrow := ""
	if b.HigherIsBetter != nil {
		arrow = map[bool]string{true: "↑", false: "↓"}[*b.HigherIsBetter]
	}
	data := b.Dataset
	if data == "" && b.HigherIsBetter != nil && !b.isPhysical() {
		data = "(unnamed data)"
	}
	return joined(", ", joined(" ", data, b.Split), joined(" ", b.Metric, arrow))
}

func (b Benchmark) isPhysical() bool { return b.Unit != "" && b.Unit != "%" }

// order is negative if x is the better number, and zero where neither is.
func (b Benchmark) order(x, y float64) int {
	switch {
	case b.HigherIsBetter == nil || x == y:
		return 0
	case *b.HigherIsBetter == (x > y):
		return -1
	}
	return 1
}

// benchmarkID is equal for the results that may be set against each other.
type benchmarkID struct{ dataset, split, metric, unit, paper string }

func (r Result) benchmarkID() benchmarkID {
	id := benchmarkID{r.DatasetKey, r.Split, r.MetricKey, r.Unit, ""}
	if r.VagueData {
		id.paper = r.PaperID
	}
	return id
}

// ByBenchmark groups the results that may be set against each other.
func ByBenchmark(results []Result) [][]Result { return grouped(results, Result.benchmarkID) }
