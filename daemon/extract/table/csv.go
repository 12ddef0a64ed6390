package table

import (
	"bytes"
	"encoding/csv"
	"regexp"
	"strings"

	"pith/daemon/paper"
)

var plainNumber = regexp.MustCompile(`^[+−-]?(\d+(\.\d*)?|\.\d+)([eE][+-]?\d+)?%?$`)

// CSV writes the table with each spanning cell in every place it covers.
func CSV(t *paper.Table) []byte {
	var out bytes.Buffer
	w := csv.NewWriter(&out)
	for _, row := range t.Grid() {
		fields := make([]string, len(row))
		for i, c := range row {
			if c != nil {
				fields[i] = field(c.Text)
			}
		}
		_ = w.Write(fields) // a bytes.Buffer takes everything
	}
	w.Flush()
	return out.Bytes()
}

// formulaStart finds where a spreadsheet might begin a formula: at a field's start, or after a
// semicolon or a tab, which some take for the separator.
var formulaStart = regexp.MustCompile(`(^|[;\t\r\n])([\s"]*[=+@＝＋－＠-])`)

// field lets a spreadsheet read a number as a number, and never any text as a formula.
func field(text string) string {
	if plainNumber.MatchString(text) || text == "-" {
		return strings.Replace(text, "−", "-", 1)
	}
	return formulaStart.ReplaceAllString(text, "$1'$2")
}
