package eval

import (
	"strings"
	"unicode"

	"pith/daemon/eval/truth"
	"pith/daemon/paper"
)

func paragraphs(known truth.Paper, read *paper.Paper) tally {
	return found(known.Paragraphs, each(blocksOf(read, paper.TextBlock, paper.ListItemBlock), textOf))
}

// words keeps hyphens, so that one wrongly kept or dropped at a line's end counts.
func words(known truth.Paper, read *paper.Paper) tally {
	return recall(wordsOf(known.Paragraphs), wordsOf(each(read.Blocks, textOf)))
}

func wordsOf(texts []string) []string {
	const shortest = 4 // Shorter runs of letters are mostly inline mathematics.
	var all []string
	for word := range strings.FieldsFuncSeq(strings.Join(texts, " "), func(r rune) bool { return !unicode.Is(unicode.Latin, r) && r != '-' }) {
		if len(word) >= shortest {
			all = append(all, word)
		}
	}
	return all
}
