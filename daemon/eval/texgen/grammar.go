package texgen

import (
	"embed"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"pith/daemon/paper"
)

//go:embed grammar classes
var files embed.FS

// grammar maps a rule's name to its alternatives, which are LaTeX with <slots> naming other rules.
type grammar map[string][]string

var slot = regexp.MustCompile(`<[A-Za-z-]+>`)

// loadGrammar reads lines of the form "name: this ;; that". A repeated name adds alternatives.
func loadGrammar(names ...string) grammar {
	rules := grammar{}
	for _, name := range names {
		text, _ := files.ReadFile("grammar/" + name + ".txt") // Embedded; the tests expand every field.
		for line := range strings.Lines(string(text)) {
			if rule, choices, found := strings.Cut(strings.TrimSpace(line), ": "); found {
				rules[rule] = append(rules[rule], strings.Split(choices, " ;; ")...)
			}
		}
	}
	return rules
}

// expand fills every slot. One written with a capital, as <Task>, gives its text a capital too.
func (w *writer) expand(text string) string {
	return slot.ReplaceAllStringFunc(text, func(match string) string {
		name := strings.Trim(match, "<>")
		lower := strings.ToLower(name)
		filled := w.fill(lower)
		if name != lower {
			return strings.ToUpper(filled[:1]) + filled[1:]
		}
		return filled
	})
}

func (w *writer) fill(name string) string {
	switch name {
	case "int":
		return strconv.Itoa(w.between(2, 96))
	case "real":
		return fmt.Sprintf("%.1f", 10+85*w.Float64())
	case "small":
		return fmt.Sprintf("%.2f", w.Float64())
	case "cite":
		return w.cite()
	case "citet":
		return w.citeByName()
	case "tabref":
		return w.pointAt(paper.TableBlock, "Table~%s", w.tables)
	case "figref":
		return w.pointAt(paper.FigureBlock, pick(w.dice, "Figure~%s", "Fig.~%s"), w.figures)
	case "eqref":
		return w.pointAt(paper.FormulaBlock, "Eq.~(%s)", w.equations)
	}
	return w.expand(pick(w.dice, w.grammar[name]...))
}

// pointAt names the latest float or formula, if there is one yet.
func (w *writer) pointAt(kind paper.BlockType, format string, count int) string {
	if count == 0 {
		return "the supplement"
	}
	label := strconv.Itoa(count)
	if kind == paper.TableBlock {
		label = w.tableNumber(count)
	}
	w.truth.CrossRefs = append(w.truth.CrossRefs, string(kind)+" "+label)
	return fmt.Sprintf(format, label)
}
