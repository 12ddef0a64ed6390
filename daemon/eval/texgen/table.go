package texgen

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"pith/daemon/eval/truth"
	"pith/daemon/paper"
)

// ruling is the lines of a table.
type ruling struct{ top, middle, bottom, row, column, group string }

var rulings = []ruling{
	{top: `\toprule`, middle: `\midrule`, bottom: `\bottomrule`, group: `\cmidrule(lr)`},
	{top: `\toprule`, middle: `\midrule`, bottom: `\bottomrule`, group: `\cmidrule(lr)`},
	{top: `\hline\hline`, middle: `\hline`, bottom: `\hline\hline`, group: `\cline`},
	{top: `\hline`, middle: `\hline`, row: `\hline`, column: "|", group: `\cline`},
	{middle: `\hline`},
	{},
}

func (w *writer) tableNumber(n int) string {
	if !w.style.romanTables {
		return strconv.Itoa(n)
	}
	return strings.Repeat("X", n/10) + []string{"", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"}[n%10]
}

func (w *writer) table() {
	w.tables++
	wide := w.style.twoColumns && w.chance(0.35)
	columns := w.between(2, 3)
	if wide || !w.style.twoColumns {
		columns = w.between(3, 4)
	}
	rules := pick(w.dice, rulings...)
	rows := w.cells(columns)
	var groups []string
	if columns == 4 && w.chance(0.7) {
		groups = w.distinct("<dataset>", 2)
	}
	tabular := w.tabular(rules, groups, rows)
	if groups != nil {
		rows = slices.Insert(rows, 0, []string{"", groups[0], groups[0], groups[1], groups[1]})
	}
	label, text := "Table "+w.tableNumber(w.tables), w.sentences("table-caption", w.between(1, 2))
	w.truth.Tables = append(w.truth.Tables, truth.Table{Label: label, Caption: plain(text), Rows: plainRows(rows)})
	if caption := w.caption(paper.TableBlock, label, text); w.chance(0.75) {
		w.float("table", wide, caption+tabular)
	} else {
		w.float("table", wide, tabular+caption)
	}
}

// cells invents a header row and rows of results, the paper's own last.
func (w *writer) cells(columns int) [][]string {
	rows := [][]string{append([]string{w.expand("<row-kind>")}, w.distinct("<column>", columns)...)}
	for _, name := range append(w.distinct("<baseline>", w.between(2, 7)), w.expand("<method>")) {
		rows = append(rows, []string{name})
	}
	for range columns {
		pattern := pick(w.dice, "<real>", "<real>", "<small>", "<signed>", "<int>")
		if columns == 2 && w.chance(0.5) {
			pattern = `<real> $\pm$ <small>`
		}
		bold := w.between(1, 2*len(rows))
		for i := 1; i < len(rows); i++ {
			cell := w.expand(pattern)
			if i == bold {
				cell = `\textbf{` + cell + "}"
			}
			rows[i] = append(rows[i], cell)
		}
	}
	return rows
}

func (w *writer) distinct(pattern string, count int) []string {
	var texts []string
	for len(texts) < count {
		if text := w.expand(pattern); !slices.Contains(texts, text) {
			texts = append(texts, text)
		}
	}
	return texts
}

// tabular typesets the rows, under a row of groups that span two columns each, if there are any.
func (w *writer) tabular(rules ruling, groups []string, rows [][]string) string {
	var tex strings.Builder
	columns := rules.column + "l" + rules.column + strings.Repeat(pick(w.dice, "c", "r")+rules.column, len(rows[0])-1)
	fmt.Fprintf(&tex, "{%s\\begin{tabular}{%s}%s\n", pick(w.dice, "", `\small`, `\footnotesize`), columns, rules.top)
	if groups != nil {
		fmt.Fprintf(&tex, `& \multicolumn{2}{c%s}{%s} & \multicolumn{2}{c%[1]s}{%[3]s} \\`, rules.column, groups[0], groups[1])
		if rules.group != "" {
			fmt.Fprintf(&tex, "%s{2-3}%[1]s{4-5}", rules.group)
		}
	}
	fmt.Fprintf(&tex, " %s \\\\ %s\n", strings.Join(rows[0], " & "), rules.middle)
	for _, row := range rows[1:] {
		fmt.Fprintf(&tex, "%s \\\\ %s\n", strings.Join(row, " & "), rules.row)
	}
	return tex.String() + rules.bottom + "\n\\end{tabular}}\n"
}

func plainRows(rows [][]string) [][]string {
	printed := make([][]string, len(rows))
	for i, row := range rows {
		for _, cell := range row {
			printed[i] = append(printed[i], plain(cell))
		}
	}
	return printed
}
