package eval

import (
	"fmt"
	"slices"
)

// tally counts the things wanted, the things given, and those that are both.
type tally struct {
	hits, wanted, given int
	misses              []string
}

func (t tally) f1() float64 { return 2 * float64(t.hits) / float64(t.wanted+t.given) }

// check counts one thing that is either right or not.
func (t *tally) check(right bool, format string, args ...any) {
	t.wanted++
	t.given++
	if right {
		t.hits++
	} else {
		t.misses = append(t.misses, fmt.Sprintf(format, args...))
	}
}

// compare counts equal strings, each as often as it occurs.
func compare(wanted, given []string) tally {
	t := tally{wanted: len(wanted), given: len(given)}
	spare := map[string]int{}
	for _, text := range given {
		spare[text]++
	}
	for _, text := range wanted {
		if spare[text] == 0 {
			t.misses = append(t.misses, "lost "+text)
			continue
		}
		spare[text]--
		t.hits++
	}
	for _, text := range slices.Backward(given) {
		if spare[text] > 0 {
			spare[text]--
			t.misses = append(t.misses, "extra "+text)
		}
	}
	return t
}

// recall forgives what was given beyond what was wanted.
func recall(wanted, given []string) tally {
	t := compare(wanted, given)
	t.given, t.misses = t.wanted, t.misses[:t.wanted-t.hits]
	return t
}
