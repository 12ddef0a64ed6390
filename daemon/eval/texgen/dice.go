package texgen

import "math/rand/v2"

// dice makes a paper's random choices.
type dice struct{ *rand.Rand }

func (d dice) chance(probability float64) bool { return d.Float64() < probability }

// between includes both ends.
func (d dice) between(low, high int) int { return low + d.IntN(high-low+1) }

func pick[T any](d dice, choices ...T) T { return choices[d.IntN(len(choices))] }
