package eval

import (
	"strings"

	"golang.org/x/text/unicode/norm"

	"pith/daemon/eval/truth"
	"pith/daemon/paper"
)

// tableCells compares pairs of neighbouring cells, which one lost row or column does not shift.
func tableCells(known truth.Paper, read *paper.Paper) tally {
	var wanted, given []string
	for _, table := range known.Tables {
		wanted = append(wanted, neighbours(table.Rows)...)
	}
	for _, block := range read.Blocks {
		if block.Table == nil {
			continue
		}
		var rows [][]string
		for _, row := range block.Table.Grid() {
			rows = append(rows, each(row, func(cell *paper.Cell) string {
				if cell == nil {
					return ""
				}
				return cell.Text
			}))
		}
		given = append(given, neighbours(rows)...)
	}
	return compare(wanted, given)
}

// neighbours pairs each filled cell with the nearest different one to its left and above it.
func neighbours(rows [][]string) []string {
	var pairs []string
	above := map[int]string{}
	for _, row := range rows {
		left := ""
		for column, cell := range each(row, exact) {
			if cell == "" {
				continue
			}
			if left != "" && left != cell {
				pairs = append(pairs, left+" beside "+cell)
			}
			if above[column] != "" && above[column] != cell {
				pairs = append(pairs, above[column]+" above "+cell)
			}
			left, above[column] = cell, cell
		}
	}
	return pairs
}

var spacing = strings.NewReplacer(" ", "", "−", "-", "–", "-", "^", "", "_", "", "{", "", "}", "")

// exact keeps the signs and points of a value, which squash would drop.
func exact(text string) string { return spacing.Replace(norm.NFKC.String(text)) }
