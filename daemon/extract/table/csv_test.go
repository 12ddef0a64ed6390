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

func TestNoFieldIsAFormula(t *testing.T) {
	for text, want := range map[string]string{
		"=1+1": "'=1+1", "+ dropout": "'+ dropout", "-2+3": "'-2+3", "@k": "'@k", " =A1": "' =A1", "a;=A1": "a;'=A1",
		"+1.5": "+1.5", "-3e-4": "-3e-4", "−12%": "-12%", "-": "-", "n = 4": "n = 4",
	} {
		if got := field(text); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
