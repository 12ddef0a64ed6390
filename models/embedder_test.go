package models

import (
	"math"
	"strings"
	"testing"
)

func TestEmbedPutsLikeMeaningsTogether(t *testing.T) {
	vectors, err := Embed(t.Context(), []string{
		"The network is trained with dropout.",
		"We regularise the neural model by dropping units at random.",
		"The pellets were sintered in air.",
		"",
		strings.Repeat("a very long text ", 500),
	})
	if err != nil {
		t.Fatal(err)
	}
	dot := func(a, b int) (sum float64) {
		for i := range EmbeddingSize {
			sum += float64(vectors[a][i] * vectors[b][i])
		}
		return sum
	}
	for i := range vectors {
		if math.Abs(dot(i, i)-1) > 1e-4 {
			t.Errorf("vector %d has squared length %v", i, dot(i, i))
		}
	}
	if like, unlike := dot(0, 1), dot(0, 2); like < unlike+0.2 {
		t.Errorf("a paraphrase scores %.2f and an unrelated sentence %.2f", like, unlike)
	}
}
