package table

import (
	"bytes"
	"encoding/csv"

	"pith/daemon/paper"
	"pith/vault-sync/escape"
)

// CSV writes the table with each spanning cell in every place it covers.
func CSV(t *paper.Table) []byte {
	var out bytes.Buffer
	w := csv.NewWriter(&out)
	for _, row := range t.Grid() {
		fields := make([]string, len(row))
		for i, c := range row {
			if c != nil {
				fields[i] = escape.CSV(c.Text)
			}
		}
		_ = w.Write(fields) // a bytes.Buffer takes everything
	}
	w.Flush()
	return out.Bytes()
}
