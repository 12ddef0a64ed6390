package cite

import (
	"strconv"
	"strings"

	"pith/daemon/paper"
)

const formulaKind = "equation"

// float is how the text names a figure, table, algorithm or formula.
type float struct{ kind, label string }

// floats maps each to the id of its block.
type floats map[float]string

// floatKind is the kind of float that a word names, or "".
func floatKind(word string) string {
	const longest = len("algorithms")
	if len(word) < 2 || len(word) > longest || strings.IndexByte("FTEASLfteasl", word[0]) < 0 {
		return ""
	}
	switch word = strings.TrimSuffix(strings.ToLower(word), "s"); word {
	case "fig", "figure":
		return "figure"
	case "tab", "table":
		return "table"
	case "eq", "eqn", "equ", "equation", "formula":
		return formulaKind
	case "alg", "algo", "algorithm":
		return "algorithm"
	case "scheme", "listing":
		return word
	}
	return ""
}

func indexFloats(blocks []paper.Block) floats {
	index := floats{}
	for _, block := range blocks {
		// The caption's own word counts, so that Scheme 1 and Figure 1 stay apart.
		kind := floatKind(block.Text[:len(block.Text)-len(strings.TrimLeftFunc(block.Text, isASCIILetter))])
		switch block.Type {
		case paper.FormulaBlock:
			kind = formulaKind
		case paper.FigureBlock, paper.TableBlock, paper.AlgorithmBlock, paper.CodeBlock:
			if kind == "" {
				kind = string(block.Type)
			}
		default:
			continue
		}
		if name := (float{kind, strings.Trim(block.Label, "(). ")}); name.label != "" && index[name] == "" {
			index[name] = block.ID
		}
	}
	return index
}

func isASCIILetter(r rune) bool { return r < 128 && isLetter(byte(r)) }

// mark links "Fig. 1b", "Tables II and III", "Eqs. (3)–(5)" and the bare "(3)" of "from (3)".
func (index floats) mark(text passage) {
	for at := 0; at < len(text.Text) && len(index) > 0; at++ {
		if !isLetter(text.Text[at]) {
			continue
		}
		start := at
		for at < len(text.Text) && isLetter(text.Text[at]) {
			at++
		}
		word, rest := text.Text[start:at], strings.TrimLeft(strings.TrimPrefix(text.Text[at:], "."), " \u00a0")
		if rest == "" || isLower(rest[0]) {
			continue
		}
		next := len(text.Text) - len(rest)
		if kind := floatKind(word); kind != "" && !isElsewhere(text.Text[:start]) {
			index.markList(text, kind, start, next, strings.HasSuffix(word, "s"))
		} else if rest[0] == '(' && text.Text[at] == ' ' && leadsToFormula(word) && !text.marked(paper.Citation, next) {
			index.markList(text, formulaKind, next, next, true)
		}
	}
}

func leadsToFormula(word string) bool {
	switch strings.ToLower(word) {
	case "in", "from", "of", "by", "using", "into", "to", "substituting", "combining", "solving":
		return true
	}
	return false
}

// isElsewhere recognises the words before a float of the supplement or of another paper.
func isElsewhere(before string) bool {
	switch strings.ToLower(lastWord(strings.TrimRight(before, ". "))) {
	case "supplementary", "supplemental", "suppl", "data", "their":
		return true
	}
	return false
}

// markList marks the labels from byte at on. The first mark starts at the word before them.
func (index floats) markList(text passage, kind string, start, at int, plural bool) {
	for previous, ranged := "", false; ; {
		label, end := labelAt(text.Text, at)
		if label == "" || isInCitedWork(text, end) {
			return
		}
		for _, each := range labelsUpTo(previous, label, ranged) {
			if id := index.find(kind, each); id != "" && id != text.block.ID {
				text.add(paper.CrossRef, start, end, id)
			}
		}
		rest := text.Text[end:]
		ranged = startsWithDash(rest) || strings.HasPrefix(rest, " to ")
		next := strings.TrimLeft(rest, ", &"+dashes)
		next = strings.TrimPrefix(strings.TrimPrefix(next, "and "), "to ")
		// After a singular, as in "Table 2, 30 patients", a comma starts no list.
		if len(next) >= len(rest)-1 && !ranged && !strings.HasPrefix(rest, ",") || !plural && !strings.HasPrefix(rest, " and ") {
			return
		}
		previous, at = label, len(text.Text)-len(next)
		start = at
	}
}

// isInCitedWork recognises the end of "Table 2 of [7]".
func isInCitedWork(text passage, end int) bool {
	return hasAnyPrefix(text.Text[end:], " of ", " in ") && text.marked(paper.Citation, end+len(" of "))
}

// labelAt reads "2", "2b", "3.1", "S1", "IV" or one of them in parentheses.
func labelAt(text string, at int) (label string, end int) {
	enclosed := strings.HasPrefix(text[at:], "(")
	if enclosed {
		at++
	}
	end = at
	for end < len(text) && end-at < maxLabel && (isAlphanumeric(text[end]) || text[end] == '.' && end > at && end+1 < len(text) && isDigit(text[end+1])) {
		end++
	}
	switch label = text[at:end]; {
	case label == "" || isLower(label[0]) || enclosed && !strings.HasPrefix(text[end:], ")"):
		return "", at
	case enclosed:
		return label, end + 1
	}
	return label, end
}

// labelsUpTo is the label, and in a range the numbers between it and the previous one.
func labelsUpTo(previous, label string, ranged bool) []string {
	var labels []string
	first, _ := strconv.Atoi(previous)
	if last, _ := strconv.Atoi(label); ranged && first > 0 && last-first <= maxRange {
		for number := first + 1; number < last; number++ {
			labels = append(labels, strconv.Itoa(number))
		}
	}
	return append(labels, label)
}

// find also takes "2b" for a panel of Figure 2, and "4" for a group of formulas that starts with 4a.
func (index floats) find(kind, label string) string {
	whole := label
	if last := len(label) - 1; last > 0 && isLetter(label[last]) && isDigit(label[last-1]) {
		whole = label[:last]
	}
	for _, candidate := range [...]string{label, whole, whole + "a"} {
		if id := index[float{kind, candidate}]; id != "" {
			return id
		}
	}
	return ""
}
