package paper

// Table is a grid of cells. One that continues over pages is one Table.
type Table struct {
	Rows    int `json:"rows"`
	Columns int `json:"columns"`
	// HeaderRows counts the rows at the top that name the columns.
	HeaderRows int `json:"header_rows"`
	// Cells are the non-empty cells, row by row.
	Cells []Cell `json:"cells"`
}

// Cell is one cell; Row and Column count from 0 and the spans are at least 1.
type Cell struct {
	Row        int `json:"row"`
	Column     int `json:"column"`
	RowSpan    int `json:"row_span"`
	ColumnSpan int `json:"column_span"`
	Rich
	Bold bool `json:"bold,omitempty"`
	Place
	// OCRConfidence is as for a Line.
	OCRConfidence float64 `json:"ocr_confidence,omitempty"`
}

// Grid returns the cells by row and column, a spanning cell in every place it covers and nil where
// the table is empty.
func (t *Table) Grid() [][]*Cell {
	grid := make([][]*Cell, t.Rows)
	for row := range grid {
		grid[row] = make([]*Cell, t.Columns)
	}
	for i := range t.Cells {
		cell := &t.Cells[i]
		for row := cell.Row; row < min(cell.Row+cell.RowSpan, t.Rows); row++ {
			for column := cell.Column; column < min(cell.Column+cell.ColumnSpan, t.Columns); column++ {
				grid[row][column] = cell
			}
		}
	}
	return grid
}
