package float_test

import (
	"strings"
	"testing"

	"pith/daemon/extract/float"
	"pith/daemon/extract/habit"
	"pith/daemon/extract/layout"
	"pith/daemon/extract/text"
	"pith/daemon/paper"
	"pith/daemon/pdf"
	"pith/daemon/pdf/pdftest"
)

const (
	margin    = 72
	proseLine = "The probes were left in the soil for a week and were read each morning before the field was watered again"
	proseRows = 6
)

// sheet is a page that is written from the top down.
type sheet struct {
	pdftest.Page
	y          float64
	paragraphs int
}

func newSheet() *sheet { return &sheet{y: 100} }

func (s *sheet) prose() *sheet {
	for range proseRows {
		s.line(pdftest.Roman, 10, proseLine)
	}
	s.paragraphs++
	return s.skip(14)
}

func (s *sheet) line(font pdftest.Font, size float64, words string) *sheet {
	s.y += 1.2 * size
	s.Text(margin, s.y, font, size, words)
	return s
}

func (s *sheet) skip(points float64) *sheet {
	s.y += points
	return s
}

func (s *sheet) caption(label, legend string) *sheet {
	s.y += 11
	s.Line(margin, s.y, pdftest.Run{Font: pdftest.Bold, Size: 9, Text: label}, pdftest.Run{Font: pdftest.Roman, Size: 9, Text: " " + legend})
	return s.skip(3)
}

// table sets 8-point rows whose cells, parted by "|", start at xs; a leading "*" makes a cell bold. A row
// of "-" is a rule, "--" one from the second column on, and "" a little space.
func (s *sheet) table(xs []float64, rows ...string) *sheet {
	right := xs[len(xs)-1] + 70
	for _, row := range rows {
		switch row {
		case "":
			s.skip(3)
		case "-", "--":
			s.Rule(xs[len(row)-1]-2, s.y+4, right, s.y+4)
			s.skip(4)
		default:
			s.skip(10)
			for i, cell := range strings.Split(row, "|") {
				if words, bold := strings.CutPrefix(cell, "*"); bold {
					s.Text(xs[i], s.y, pdftest.SansBold, 8, words)
				} else {
					s.Text(xs[i], s.y, pdftest.Sans, 8, cell)
				}
			}
		}
	}
	return s
}

func readPages(t testing.TB, sheets ...*sheet) []*text.Page {
	t.Helper()
	var drawn []*pdftest.Page
	for _, s := range sheets {
		drawn = append(drawn, &s.Page)
	}
	doc, err := pdf.Read(t.Context(), pdftest.Bytes(drawn...))
	if err != nil {
		t.Fatal(err)
	}
	return text.Read(doc)
}

// extract returns the floats, and the text left on the pages besides the sheets' prose, all of which must be left.
func extract(t *testing.T, sheets ...*sheet) (insets []layout.Inset, left []string) {
	t.Helper()
	pages := readPages(t, sheets...)
	habits := habit.Measure(pages)
	insets = float.Extract(pages, &habits, text.NewComposer(pages, nil))
	for i, page := range pages {
		prose := 0
		for _, view := range page.Views() {
			for _, line := range view.Lines {
				if line.Text == proseLine {
					prose++
				} else {
					left = append(left, line.Text)
				}
			}
		}
		if want := proseRows * sheets[i].paragraphs; prose != want {
			t.Errorf("page %d keeps %d of its %d lines of running text", i+1, prose, want)
		}
	}
	return insets, left
}

// extractAll is extract for pages that hold so many floats, and nothing else but prose.
func extractAll(t *testing.T, count int, sheets ...*sheet) []layout.Inset {
	t.Helper()
	insets, left := extract(t, sheets...)
	if len(insets) != count || len(left) > 0 {
		t.Fatalf("got %d floats, want %d; left on the pages: %q", len(insets), count, left)
	}
	return insets
}

// expectRows compares the table's grid, in which a spanning cell is repeated, with rows parted by "|".
func expectRows(t *testing.T, table *paper.Table, want ...string) {
	t.Helper()
	if table == nil {
		t.Fatal("no table was read")
	}
	var rows []string
	for _, row := range table.Grid() {
		cells := make([]string, len(row))
		for i, cell := range row {
			if cell != nil {
				cells[i] = cell.Text
			}
		}
		rows = append(rows, strings.Join(cells, "|"))
	}
	if got, want := strings.Join(rows, "\n"), strings.Join(want, "\n"); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
