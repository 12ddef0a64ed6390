// Package trees runs the boosted decision trees that models/train/boosting.py writes.
package trees

import (
	"encoding/binary"
	"fmt"
	"math"
)

// Forest answers a yes-or-no question about a list of features.
type Forest struct {
	features    int
	bias, scale float64
	roots       []int32
	nodes       []node
}

// node sends a feature at or under the threshold to the next node, and any other right steps on.
// A leaf has no right.
type node struct {
	threshold float32
	feature   uint8
	leaf      int8
	right     uint16
}

// Load reads the little-endian format: the number of features (uint32), bias and leaf scale (float32),
// then each tree's nodes in preorder, as laid out in node. It is for embedded weights, which tests
// have read, and does not check them.
func Load(data []byte) *Forest {
	number := func(at int) float32 { return math.Float32frombits(binary.LittleEndian.Uint32(data[at:])) }
	f := &Forest{features: int(binary.LittleEndian.Uint32(data)), bias: float64(number(4)), scale: float64(number(8))}
	open := 0 // branches of the current tree that lack their leaf
	for at := 12; at < len(data); at += 8 {
		n := node{number(at), data[at+4], int8(data[at+5]), binary.LittleEndian.Uint16(data[at+6:])}
		if open == 0 {
			f.roots, open = append(f.roots, int32(len(f.nodes))), 1
		}
		if open++; n.right == 0 {
			open -= 2
		}
		f.nodes = append(f.nodes, n)
	}
	return f
}

// Probability is the chance that the answer is yes.
func (f *Forest) Probability(features []float64) float64 {
	if len(f.nodes) > 0 && len(features) != f.features {
		panic(fmt.Sprintf("the trees were trained on %d features, not %d: run make models", f.features, len(features)))
	}
	sum := 0
	for _, at := range f.roots {
		n := &f.nodes[at]
		for n.right != 0 {
			if float32(features[n.feature]) <= n.threshold {
				at++
			} else {
				at += int32(n.right)
			}
			n = &f.nodes[at]
		}
		sum += int(n.leaf)
	}
	return 1 / (1 + math.Exp(-f.bias-f.scale*float64(sum)))
}
