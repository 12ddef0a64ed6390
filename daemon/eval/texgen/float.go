package texgen

import (
	"fmt"
	"strconv"
	"strings"

	"pith/daemon/paper"
)

// caption records a caption with the label that LaTeX will put before it, and returns its command.
func (w *writer) caption(kind paper.BlockType, label, tex string) string {
	w.truth.Captions = append(w.truth.Captions, w.record(kind, label+" "+tex))
	return `\caption{` + tex + "}\n"
}

func (w *writer) float(environment string, wide bool, content string) {
	placement := pick(w.dice, "t", "tbp", "htbp")
	if wide {
		environment, placement = environment+"*", "t"
	}
	w.printf("\\begin{%s}[%s]\n\\centering\n%s\\end{%[1]s}\n\n", environment, placement, content)
}

func (w *writer) figure() {
	w.figures++
	wide := w.style.twoColumns && w.chance(0.25)
	drawing := w.drawing()
	if wide || !w.style.twoColumns && w.chance(0.4) {
		drawing += `\hfil` + w.drawing()
	}
	label := w.style.figureName + " " + strconv.Itoa(w.figures)
	w.float("figure", wide, drawing+"\n"+w.caption(paper.FigureBlock, label, w.sentences("figure-caption", w.between(1, 3))))
}

func (w *writer) drawing() string {
	return `\begin{tikzpicture}[font=\scriptsize\sffamily,x=7mm,y=6mm]` + pick(w.dice, w.chart, w.chart, w.diagram)() + `\end{tikzpicture}`
}

func (w *writer) chart() string {
	var tikz strings.Builder
	tikz.WriteString(w.expand(`\draw (0,0) rectangle (6,5); \node at (3,-1.1) {<Thing>}; \node[rotate=90] at (-1.1,2.5) {<Metric>};`))
	bars := w.chance(0.5)
	var points []string
	for i := 1; i <= 5; i++ {
		height := 0.5 + 4*w.Float64()
		fmt.Fprintf(&tikz, "\n"+`\draw (%d,0)--+(0,-.1) node[below]{%d}; \draw (0,%[1]d)--+(-.1,0) node[left]{%[3]d};`, i, 1<<i, 20*i)
		if bars {
			fmt.Fprintf(&tikz, `\fill[teal] (%d-.3,0) rectangle +(.6,%.1f);`, i, height)
		}
		points = append(points, fmt.Sprintf("(%d,%.1f)", i, height))
	}
	if !bars {
		fmt.Fprintf(&tikz, `\draw[red,thick] %s;`, strings.Join(points, "--"))
	}
	return tikz.String()
}

func (w *writer) diagram() string {
	var tikz strings.Builder
	for i := range w.between(3, 4) {
		fmt.Fprintf(&tikz, "\n"+`\node[draw,fill=blue!10,minimum width=35mm] (n%d) at (0,-1.5*%[1]d) {%s};`, i, w.expand("<Thing>"))
		if i > 0 {
			fmt.Fprintf(&tikz, `\draw[->] (n%d)--(n%d);`, i-1, i)
		}
	}
	return tikz.String()
}

func (w *writer) algorithm() {
	if w.style.noAlgorithms {
		return
	}
	w.listings++
	caption := w.caption(paper.AlgorithmBlock, "Algorithm "+strconv.Itoa(w.listings), w.expand("<Subheading>"))
	steps := w.expand(`\Require the <thing> <inline> \State <step> \For{$t = 1$ to $T$} \State <step>
\If{<condition>} \State <step> \EndIf \EndFor \State \Return <inline>`)
	w.printf("\\begin{algorithm}[t]\n%s\\begin{algorithmic}[1]\n%s\n\\end{algorithmic}\n\\end{algorithm}\n\n", caption, steps)
}
