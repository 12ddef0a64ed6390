package compare

import (
	"fmt"
	"html"
	"strings"

	"pith/vault-sync/escape"
)

func htmlText(text string) string { return html.EscapeString(escape.Line(text)) }

var htmlStyle = Style{
	Escape: htmlText,
	Bold:   func(text string) string { return "<b>" + text + "</b>" },
	Where: func(item Item) string {
		return fmt.Sprintf(`<a href="%s" title="%s">%s</a>`, htmlText(item.Paper.Link(item.Source.Page)), htmlText(item.Source.Quote), htmlText(item.Where()))
	},
	Separator: "<br>",
}

// HTML writes the tables as a fragment of a page. Its classes keep MathJax from reading a paper's dollar signs.
func (c *Comparison) HTML() string {
	var out strings.Builder
	for _, table := range c.Tables() {
		header, rows := htmlStyle.Grid(table)
		fmt.Fprintf(&out, "<table class=\"tex2jax_ignore mathjax_ignore\">\n<caption>%s</caption>\n", htmlText(table.Title))
		out.WriteString("<tr><th>" + strings.Join(header, "</th><th>") + "</th></tr>\n")
		for _, row := range rows {
			out.WriteString("<tr><td>" + strings.Join(row, "</td><td>") + "</td></tr>\n")
		}
		out.WriteString("</table>\n")
	}
	return out.String()
}
