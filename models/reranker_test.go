package models

import (
	"math"
	"testing"
)

func TestRerankAgreesWithTheFloatModel(t *testing.T) {
	passages := []string{"We train with Adam at a learning rate of 0.001.", "The pellets were sintered in air for two hours and then cooled slowly.", "Learning is slow."}
	want := []float64{0.66, -11.26, -6.50}
	scores, err := Rerank(t.Context(), "What learning rate was used?", passages)
	if err != nil {
		t.Fatal(err)
	}
	for i := range want {
		if math.Abs(scores[i]-want[i]) > 0.5 {
			t.Errorf("%q scores %.2f, and %.2f in floating point", passages[i], scores[i], want[i])
		}
	}
}
