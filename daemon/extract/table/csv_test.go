package table

import (
	"testing"

	"pith/daemon/paper"
)

func TestCSVRepeatsSpansAndQuotes(t *testing.T) {
	table := &paper.Table{Rows: 2, Columns: 3, Cells: []paper.Cell{
		{Column: 1, RowSpan: 1, ColumnSpan: 2, Rich: paper.Rich{Text: "Wet, dry"}},
		{Row: 1, RowSpan: 1, ColumnSpan: 1, Rich: paper.Rich{Text: `6" probe`}},
		{Row: 1, Column: 2, RowSpan: 1, ColumnSpan: 1, Rich: paper.Rich{Text: "−0.40"}},
	}}
	if got, want := string(CSV(table)), ",\"Wet, dry\",\"Wet, dry\"\n\"6\"\" probe\",,-0.40\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
