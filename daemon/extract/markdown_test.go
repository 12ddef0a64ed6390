package extract_test

import (
	"testing"

	"pith/daemon/extract"
	"pith/daemon/paper"
)

func TestMarkdown(t *testing.T) {
	cell := func(row, column, columns int, text string) paper.Cell {
		return paper.Cell{Row: row, Column: column, RowSpan: 1, ColumnSpan: columns, Rich: paper.Rich{Text: text}}
	}
	table := func(cells ...paper.Cell) paper.Block {
		return paper.Block{Type: paper.TableBlock, Table: &paper.Table{Rows: 2, Columns: 2, HeaderRows: 1, Cells: cells}}
	}
	marked := func(text string, mark paper.Mark) paper.Block {
		return paper.Block{Type: paper.TextBlock, Rich: paper.Rich{Text: text, Marks: []paper.Mark{mark}}}
	}
	for want, block := range map[string]paper.Block{
		"### B. Tools":             {Type: paper.HeadingBlock, Level: 2, Label: "B", Rich: paper.Rich{Text: "Tools"}},
		`\# \<b>not\</b> \*bold\*`: {Type: paper.TextBlock, Rich: paper.Rich{Text: "# <b>not</b> *bold*"}},
		"10<sup>−4</sup> m":        marked("10⁻⁴ m", paper.Mark{Kind: paper.Superscript, Start: 2, End: 8, Value: "−4"}),
		"let $x_i$ be":             marked("let x_{i} be", paper.Mark{Kind: paper.Math, Start: 4, End: 9, Value: "x_i"}),
		"$$\na=b \\tag{3}\n$$":     {Type: paper.FormulaBlock, LaTeX: "a=b", Label: "3"},

		"*Formula (3) not read: see page 2.*":                                                       {Type: paper.FormulaBlock, Label: "3", Place: paper.Place{Page: 2}, Rich: paper.Rich{Text: "1 2"}},
		"| a\\|b | c |\n|---|---|\n|  | −1 |":                                                       table(cell(0, 0, 1, "a|b"), cell(0, 1, 1, "c"), cell(1, 1, 1, "−1")),
		"<table>\n<tr><th colspan=\"2\">p &lt; 1</th></tr>\n<tr><td>x</td><td></td></tr>\n</table>": table(cell(0, 0, 2, "p < 1"), cell(1, 0, 1, "x")),
	} {
		if got := extract.Markdown(&paper.Paper{Blocks: []paper.Block{block}}); got != want+"\n" {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
