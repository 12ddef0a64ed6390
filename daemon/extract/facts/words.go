package facts

import (
	"strings"

	"pith/daemon/paper"
)

// squash keeps letters and digits only, so that spacing and hyphenation do not count.
func squash(text string) string { return strings.Join(paper.Words(text), "") }

func hasDigit(text string) bool { return strings.ContainsAny(text, "0123456789") }

func flag(set bool) float64 {
	if set {
		return 1
	}
	return 0
}
