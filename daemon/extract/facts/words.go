package facts

import "strings"

func hasDigit(text string) bool { return strings.ContainsAny(text, "0123456789") }

func flag(set bool) float64 {
	if set {
		return 1
	}
	return 0
}
