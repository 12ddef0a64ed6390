package front

import (
	"strings"

	"pith/daemon/paper"
)

var keywordLeads = []string{
	"Additional Key Words and Phrases", "Key words and phrases", "Keywords", "Key words", "Key Words", "KEYWORDS", "KEY WORDS",
	"Index Terms", "INDEX TERMS", "Subject headings",
}

// readKeywords finds the list after its label, which may be a block of its own or end the abstract.
func readKeywords(blocks []*paper.Block) []string {
	for i, block := range blocks {
		for _, lead := range keywordLeads {
			before, after, found := strings.Cut(block.Text, lead)
			if !found || before != "" && block.Type != paper.FrontBlock && !strings.HasPrefix(after, ":") {
				continue
			}
			if strings.Trim(after, " :.") == "" && i+1 < len(blocks) {
				return splitKeywords(blocks[i+1], 0)
			}
			return splitKeywords(block, len(block.Text)-len(after))
		}
	}
	return nil
}

// splitKeywords cuts at the strongest separator present, or else takes a keyword a line.
func splitKeywords(block *paper.Block, start int) []string {
	const longest = 80
	text := strings.TrimLeft(block.Text[start:], " :.—–-")
	var parts []string
	for _, separator := range [...]string{"·", "•", "⋅", ";", "|", " — ", " – ", ",", " . "} {
		if strings.Contains(text, separator) {
			parts = strings.Split(text, separator)
			break
		}
	}
	if parts == nil {
		start = len(block.Text) - len(text)
		for _, line := range block.Lines {
			parts = append(parts, block.Text[min(max(start, line.Start), line.End):line.End])
		}
	}
	var keywords []string
	for _, part := range parts {
		if part = strings.Trim(part, " ."); part != "" && len(part) <= longest {
			keywords = append(keywords, part)
		}
	}
	return keywords
}
