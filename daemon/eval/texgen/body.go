package texgen

import (
	"slices"
	"strings"

	"pith/daemon/eval/truth"
	"pith/daemon/paper"
)

// section writes the index-th of count sections: an introduction, methods, results, a conclusion.
func (w *writer) section(index, count int) {
	switch {
	case index == 0:
		w.heading(1, "Introduction")
		w.paragraphs("background", w.between(3, 4))
		w.list()
	case index == count-1:
		w.heading(1, w.expand("<closing-heading>"))
		w.paragraphs("closing", 2)
		w.runIn(`\section*{%s}`+"\n", w.expand("<thanks-heading>"))
		w.printf("%s\n\n", w.expand("<thanks>"))
	case index < count/2:
		w.subsections("approach", w.formula, w.formula, w.figure, w.list, w.algorithm, w.code)
	default:
		w.subsections("finding", w.table, w.table, w.figure, w.formula)
	}
}

// subsections writes prose on a topic, and among it the first of the extras and others by chance.
func (w *writer) subsections(topic string, extras ...func()) {
	w.heading(1, w.expand("<"+topic+"-heading>"))
	w.paragraphs(topic, w.IntN(2))
	for i := range w.between(2, 3) {
		w.heading(2, w.expand("<Subheading>"))
		w.paragraphs(topic, 1)
		if i == 0 {
			extras[0]()
		}
		pick(w.dice, extras...)()
		switch w.IntN(4) {
		case 0:
			w.heading(3, w.expand("<Subheading>"))
		case 1:
			w.runIn(pick(w.dice, `\paragraph{%s} `, `\noindent\textbf{%s.} `), w.expand("<Subheading>"))
		}
		w.paragraphs(topic, w.between(1, 3))
	}
}

func (w *writer) heading(level int, title string) {
	w.printf("\\%ssection{%s}\n", strings.Repeat("sub", level-1), title)
	w.truth.Headings = append(w.truth.Headings, truth.Heading{Text: w.record(paper.HeadingBlock, title), Level: level})
}

// runIn writes a heading that is no part of the numbered outline.
func (w *writer) runIn(format, title string) {
	w.printf(format, title)
	w.truth.OtherHeadings = append(w.truth.OtherHeadings, w.record(paper.HeadingBlock, title))
}

// sentences strings together different sentences on a topic.
func (w *writer) sentences(topic string, count int) string {
	patterns := slices.Clone(w.grammar[topic])
	w.Shuffle(len(patterns), func(i, j int) { patterns[i], patterns[j] = patterns[j], patterns[i] })
	return w.expand(strings.Join(patterns[:min(count, len(patterns))], " "))
}

func (w *writer) paragraphs(topic string, count int) {
	for range count {
		w.prose(paper.TextBlock, w.sentences(topic, w.between(2, 8)))
		if w.style.citations != raised && w.chance(0.08) {
			note := w.sentences("footnote", w.between(1, 2))
			w.record(paper.FootnoteBlock, note)
			w.printf(`\footnote{%s}`, note)
		}
		w.printf("\n\n")
	}
}

func (w *writer) prose(kind paper.BlockType, tex string) {
	w.printf("%s", tex)
	w.truth.Paragraphs = append(w.truth.Paragraphs, w.record(kind, tex))
}

func (w *writer) list() {
	environment := pick(w.dice, "itemize", "enumerate")
	w.prose(paper.TextBlock, w.expand("<list-lead>"))
	w.printf("\n\\begin{%s}", environment)
	for range w.between(2, 4) {
		w.printf("\n\\item ")
		w.prose(paper.ListItemBlock, w.sentences("summary", w.between(1, 2)))
	}
	w.printf("\n\\end{%s}\n\n", environment)
}

func (w *writer) formula() {
	w.prose(paper.TextBlock, w.expand("<formula-lead>"))
	environment := pick(w.dice, "equation", "equation", "equation", "equation*", "align")
	rows := []string{w.expand("<formula>")}
	if environment == "align" {
		rows = append(rows, w.expand("<formula>"))
	}
	if environment != "equation*" {
		w.equations += len(rows)
	}
	for i, row := range rows {
		w.truth.Formulas = append(w.truth.Formulas, row)
		w.truth.Blocks = append(w.truth.Blocks, truth.Block{Type: paper.FormulaBlock, Text: row})
		if environment == "align" {
			rows[i] = strings.Replace(row, " = ", " &= ", 1)
		}
	}
	w.printf("\n\\begin{%s}\n%s,\n\\end{%[1]s}\n", environment, strings.Join(rows, ",\\\\\n"))
	w.prose(paper.TextBlock, w.expand("<formula-tail> <approach>"))
	w.printf("\n\n")
}

func (w *writer) code() {
	lines := w.expand("<code-head>\n    <code-line>\n    <code-line>\n    return total")
	w.truth.Blocks = append(w.truth.Blocks, truth.Block{Type: paper.CodeBlock, Text: lines})
	w.printf("\\begin{verbatim}\n%s\n\\end{verbatim}\n\n", lines)
}
