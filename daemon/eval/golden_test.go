package eval

import (
	"context"
	"encoding/json"
	"flag"
	"math"
	"os"
	"strings"
	"testing"

	"pith/daemon/extract"
	"pith/daemon/paper"
	"pith/testdata/papers"
)

const floorsFile = "../../testdata/floors.json"

var update = flag.Bool("update", false, "set the floors a little under today's scores, and fail")

func TestGoldenPapersStayAboveTheirFloors(t *testing.T) {
	scores, err := Run(t.Context(), papers.Golden, func(ctx context.Context, pdf []byte) (*paper.Paper, error) {
		read, err := extract.Paper(ctx, pdf)
		if err != nil {
			return nil, err
		}
		return read, validate(t, read)
	})
	if err != nil {
		t.Fatal(err)
	}
	if *update {
		writeFloors(t, scores)
		t.Fatalf("rewrote %s: review it, and run again without -update", floorsFile)
	}
	floors := readFloors(t)
	for _, score := range scores {
		if floor, set := floors[score.Name]; !set {
			t.Errorf("%s has no floor: run `go test ./daemon/eval -update`", score.Name)
		} else if score.Value < floor {
			t.Errorf("%s fell to %.3f, under its floor of %.2f:\n%s", score.Name, score.Value, floor, strings.Join(score.Misses, "\n"))
		}
		delete(floors, score.Name)
	}
	for name := range floors {
		t.Errorf("%s has a floor but nothing was found to score", name)
	}
}

func readFloors(t *testing.T) map[string]float64 {
	t.Helper()
	var floors map[string]float64
	text, err := os.ReadFile(floorsFile)
	if err == nil {
		err = json.Unmarshal(text, &floors)
	}
	if err != nil {
		t.Fatal(err)
	}
	return floors
}

func writeFloors(t *testing.T, scores []Score) {
	t.Helper()
	const slack = 2 // hundredths
	floors := map[string]float64{}
	for _, score := range scores {
		floors[score.Name] = max(0, math.Floor(100*score.Value+1e-9)-slack) / 100
	}
	text, err := json.MarshalIndent(floors, "", "  ")
	if err == nil {
		err = os.WriteFile(floorsFile, append(text, '\n'), 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
}
