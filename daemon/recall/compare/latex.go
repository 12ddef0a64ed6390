package compare

import (
	"fmt"
	"strings"

	"pith/vault-sync/escape"
)

var latexStyle = Style{
	Escape: escape.LaTeX,
	Bold:   func(text string) string { return `\textbf{` + text + `}` },
	Where: func(item Item) string {
		return fmt.Sprintf(`\cite[p.~%d]{%s}`, item.Source.Page, item.Paper.CiteKey)
	},
	Separator: `\newline `,
}

// LaTeX writes one table for each part. Its citations use the keys of the library's .bib.
func (c *Comparison) LaTeX() string {
	var out strings.Builder
	out.WriteString("% Needs \\usepackage{booktabs,tabularx}\n")
	for _, table := range c.Tables() {
		header, rows := latexStyle.Grid(table)
		fmt.Fprintf(&out, "\n\\begin{table}[htbp]\n\\centering\\small\n\\caption{%s}\n", escape.LaTeX(table.Title))
		fmt.Fprintf(&out, "\\begin{tabularx}{\\linewidth}{*{%d}{>{\\raggedright\\arraybackslash}X}}\n", len(header))
		out.WriteString("\\toprule\n" + latexRow(header) + "\\midrule\n")
		for _, row := range rows {
			out.WriteString(latexRow(row))
		}
		out.WriteString("\\bottomrule\n\\end{tabularx}\n\\end{table}\n")
	}
	return out.String()
}

// latexRow opens with a group, or the line break before it would take a leading [ or * for its own.
func latexRow(cells []string) string { return "{}" + strings.Join(cells, " & ") + " \\\\\n" }
