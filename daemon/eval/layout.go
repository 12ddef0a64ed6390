package eval

import (
	"slices"
	"strings"

	"pith/daemon/eval/truth"
	"pith/daemon/paper"
)

func blocksOf(read *paper.Paper, types ...paper.BlockType) []paper.Block {
	return slices.DeleteFunc(slices.Clone(read.Blocks), func(block paper.Block) bool { return !slices.Contains(types, block.Type) })
}

func textOf(block paper.Block) string {
	if block.Type == paper.CodeBlock {
		return strings.Join(each(block.Steps, func(step paper.Rich) string { return step.Text }), "\n")
	}
	return block.Text
}

func headings(known truth.Paper, read *paper.Paper) tally {
	wanted := each(known.Headings, func(heading truth.Heading) string { return squash(heading.Text) })
	optional := append(each(known.OtherHeadings, squash), "abstract", "keywords", "references")
	given := each(blocksOf(read, paper.HeadingBlock), func(block paper.Block) string { return squash(block.Text) })
	return compare(wanted, slices.DeleteFunc(given, func(text string) bool {
		return slices.Contains(optional, text) && !slices.Contains(wanted, text)
	}))
}

// headingLevels judges only the headings that were found.
func headingLevels(known truth.Paper, read *paper.Paper) (t tally) {
	given := blocksOf(read, paper.HeadingBlock)
	wanted := each(known.Headings, func(heading truth.Heading) string { return heading.Text })
	for i, j := range pair(wanted, each(given, textOf), similarity, alike) {
		if j >= 0 {
			t.check(given[j].Level == known.Headings[i].Level, "%s has level %d", wanted[i], given[j].Level)
		}
	}
	return t
}

// blockTypes leaves formulas to their own figure, since their truth is LaTeX and not printed text.
func blockTypes(known truth.Paper, read *paper.Paper) (t tally) {
	const recognisable = 0.8
	wanted := slices.DeleteFunc(slices.Clone(known.Blocks), func(block truth.Block) bool { return block.Type == paper.FormulaBlock })
	texts := each(wanted, func(block truth.Block) string { return block.Text })
	for i, j := range pair(texts, each(read.Blocks, textOf), similarity, recognisable) {
		got := paper.BlockType("no block of its own")
		if j >= 0 {
			got = read.Blocks[j].Type
		}
		t.check(got == wanted[i].Type, "%s is %s: %.60s", wanted[i].Type, got, texts[i])
	}
	return t
}

// readingOrder is the share of the paragraphs found that come after the one found before.
func readingOrder(known truth.Paper, read *paper.Paper) (t tally) {
	previous := -1
	for i, j := range pair(known.Paragraphs, each(read.Blocks, textOf), similarity, alike) {
		if j >= 0 {
			t.check(j > previous, "out of order: %.80s", known.Paragraphs[i])
			previous = j
		}
	}
	return t
}

func captions(known truth.Paper, read *paper.Paper) tally {
	return found(known.Captions, each(blocksOf(read, paper.FigureBlock, paper.TableBlock, paper.AlgorithmBlock), textOf))
}
