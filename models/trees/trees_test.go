package trees_test

import (
	"encoding/binary"
	"math"
	"testing"

	"pith/models/trees"
)

func TestTreesAddTheirLeaves(t *testing.T) {
	type node struct {
		Threshold float32
		Feature   uint8
		Leaf      int8
		Right     uint16
	}
	data, err := binary.Append(nil, binary.LittleEndian, struct {
		Features    uint32
		Bias, Scale float32
		Nodes       [6]node
	}{2, 1, 0.5, [6]node{
		{Threshold: 3, Right: 4}, {Threshold: 0, Feature: 1, Right: 2}, {Leaf: -8}, {Leaf: 2}, {Leaf: 6}, // one tree
		{Leaf: -2}, // another
	}})
	if err != nil {
		t.Fatal(err)
	}
	forest := trees.Load(data)
	for features, logit := range map[[2]float64]float64{{3, 0}: -4, {1, 1}: 1, {4, 0}: 3} {
		if got, want := forest.Probability(features[:]), 1/(1+math.Exp(-logit)); math.Abs(got-want) > 1e-9 {
			t.Errorf("%v: got %v, want %v", features, got, want)
		}
	}
}
