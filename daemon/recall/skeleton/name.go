package skeleton

import (
	"slices"
	"strconv"
	"strings"

	"pith/daemon/paper"
)

var (
	greek = strings.NewReplacer("α", "alpha", "β", "beta", "γ", "gamma", "δ", "delta", "ε", "epsilon", "η", "eta", "θ", "theta",
		"λ", "lambda", "μ", "mu", "ρ", "rho", "σ", "sigma", "τ", "tau")
	// reserved are Python's keywords, and the names that the generated classes need for themselves.
	reserved = strings.Fields("and as assert async await break class continue def del elif else except finally for from global if import in is " +
		"lambda nonlocal not or pass raise return try while with yield config forward training parameters modules train eval apply type int float str")
)

// namer gives out Python identifiers, each once.
type namer []string

func (n *namer) name(text string) string {
	var words []string
	for _, word := range paper.Words(text) {
		if word = strings.Map(ascii, greek.Replace(word)); word != "" {
			words = append(words, word)
		}
	}
	stem := strings.Join(words, "_")
	if stem == "" || stem[0] <= '9' {
		stem = "x" + stem
	}
	if slices.Contains(reserved, stem) {
		stem += "_"
	}
	name := stem
	for number := 2; slices.Contains(*n, name); number++ {
		name = stem + "_" + strconv.Itoa(number)
	}
	*n = append(*n, name)
	return name
}

func ascii(r rune) rune {
	if r >= 'a' && r <= 'z' || r >= '0' && r <= '9' {
		return r
	}
	return -1
}
