package extract

import (
	"strings"

	"pith/daemon/paper"
)

// Markdown returns the paper's blocks as paragraphs.
func Markdown(p *paper.Paper) string {
	var text strings.Builder
	for _, block := range p.Blocks {
		text.WriteString(block.Text + "\n\n")
	}
	return text.String()
}
