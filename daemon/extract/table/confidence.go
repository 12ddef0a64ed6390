package table

import (
	"math"
	"strings"

	"pith/daemon/paper"
)

// Confidence is 1 for a table whose columns each hold one kind of thing. It falls with each cell in a
// column of numbers that holds words or several numbers, the traces of a misplaced column or row.
func Confidence(t *paper.Table) float64 {
	const floor, perFault = 0.3, 3
	values, others, doubled := make([]int, t.Columns), make([]int, t.Columns), make([]int, t.Columns)
	faults := 0
	for _, c := range t.Cells {
		switch {
		case c.Row < t.HeaderRows || isFiller(c.Text):
		case c.ColumnSpan > 1:
			if c.ColumnSpan < t.Columns && holdsSeveralValues(c.Text) {
				faults++
			}
		case holdsSeveralValues(c.Text):
			doubled[c.Column]++
		case isValue(c.Text):
			values[c.Column]++
		default:
			others[c.Column]++
		}
	}
	// A list of settings mixes words and numbers in its one column of values.
	numeric := 0
	for column := 1; column < t.Columns; column++ {
		if values[column] > others[column] {
			numeric++
		}
	}
	checked := faults
	for column := 1; column < t.Columns; column++ {
		if numbers := values[column] + doubled[column]; numbers > others[column] {
			faults += others[column]*min(1, max(0, numeric-1)) + doubled[column]
			checked += numbers + others[column]
		}
	}
	if faults == 0 {
		return 1
	}
	return math.Round(100*max(floor, 1-perFault*float64(faults)/float64(checked))) / 100
}

// holdsSeveralValues reports whether two bare decimals follow each other, as in "71.2 68.9".
func holdsSeveralValues(text string) bool {
	wasBare := false
	for word := range strings.FieldsSeq(text) {
		bare := strings.Contains(word, ".") && strings.Trim(word, "0123456789.%") == ""
		if bare && wasBare {
			return true
		}
		wasBare = bare
	}
	return false
}
