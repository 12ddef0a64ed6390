package compare

import (
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"pith/vault-sync/escape"
)

// textWidth is where a cell's line is folded, so that three papers fit in a wide terminal.
const textWidth = 38

var textStyle = Style{
	Escape:    escape.Line,
	Bold:      func(text string) string { return "*" + text + "*" },
	Where:     func(item Item) string { return "[" + strings.ReplaceAll(escape.Line(item.Where()), " ", noBreak) + "]" },
	Separator: "\n",
}

const noBreak = "\u00a0"

// Text writes the comparison in aligned columns.
func (c *Comparison) Text() string {
	var parts []string
	for _, table := range c.Tables() {
		var out strings.Builder
		aligned := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
		header, rows := textStyle.Grid(table)
		for _, row := range slices.Insert(rows, 0, header) {
			for _, line := range sideBySide(row) {
				fmt.Fprintln(aligned, "  "+line)
			}
		}
		_ = aligned.Flush() // a strings.Builder takes everything
		parts = append(parts, escape.Line(table.Title)+"\n"+strings.ReplaceAll(out.String(), noBreak, " "))
	}
	return strings.Join(parts, "\n")
}

// sideBySide returns a row's lines, with tabs between the cells.
func sideBySide(row []string) []string {
	cells, height := make([][]string, len(row)), 0
	for i, cell := range row {
		cells[i] = folded(cell)
		height = max(height, len(cells[i]))
	}
	lines := make([]string, height)
	for number := range lines {
		parts := make([]string, len(cells))
		for i, cell := range cells {
			if number < len(cell) {
				parts[i] = cell[number]
			}
		}
		lines[number] = strings.Join(parts, "\t")
	}
	return lines
}

func folded(cell string) (lines []string) {
	for item := range strings.SplitSeq(cell, "\n") {
		words := strings.Split(item, " ")
		line := words[0]
		for _, word := range words[1:] {
			if len([]rune(line+word)) >= textWidth {
				lines, line = append(lines, line), " "
			}
			line += " " + word
		}
		lines = append(lines, line)
	}
	return lines
}
