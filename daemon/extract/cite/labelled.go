package cite

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"pith/daemon/extract/person"
	"pith/daemon/paper"
)

const (
	maxLabel = 16  // bytes of a label such as "ABC+20a"
	maxGroup = 240 // bytes between a citation's brackets
	maxRange = 60  // works in "3–9"
)

// labels maps the label of a reference to its key.
type labels map[string]string

// citation is a stretch of text that cites works by their labels.
type citation struct {
	text       passage
	start, end int
	keys       []string
	raised     []int // its marks in the text
}

func indexByLabel(entries []entry) labels {
	index := labels{}
	for _, entry := range entries {
		// A supplement may number its own list from 1 again; the main list wins.
		if label := foldLabel(entry.Label); label != "" && index[label] == "" {
			index[label] = entry.Key
		}
	}
	return index
}

func foldLabel(label string) string {
	if label == "" || isDigit(label[0]) {
		return label
	}
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(" ^{}", r) {
			return -1
		}
		return r
	}, norm.NFKC.String(label))
}

// markLabelled marks the citations in the paper's own style: the one that reaches the most
// references. Numbers in the other styles are equations, footnotes, exponents or intervals.
func markLabelled(passages []passage, index labels) {
	if len(index) == 0 {
		return
	}
	var bracketed, raised, parenthesised, worded []citation
	for _, text := range passages {
		bracketed = append(bracketed, index.enclosed(text, '[', ']')...)
		raised = append(raised, index.raised(text)...)
		parenthesised = append(parenthesised, index.enclosed(text, '(', ')')...)
		worded = append(worded, index.worded(text)...)
	}
	style := bracketed
	for _, other := range [][]citation{raised, parenthesised} {
		// Footnotes and equations count from 1 too, so these styles must reach a good part of the list.
		if reached := reach(other); reached > reach(style) && reached > len(index)/4 {
			style = other
		}
	}
	for _, found := range append(style, worded...) {
		found.mark()
	}
}

func reach(citations []citation) int {
	keys := map[string]bool{}
	for _, found := range citations {
		for _, key := range found.keys {
			keys[key] = true
		}
	}
	return len(keys)
}

func (c citation) mark() {
	for _, i := range c.raised {
		c.text.Marks[i].Kind = paper.NoteMark // Now known to be no exponent.
	}
	for _, key := range c.keys {
		c.text.add(paper.Citation, c.start, c.end, key)
	}
}

// enclosed finds "[3, 5–7]", "[3]–[5]", "[AB20, Theorem 2]" and "(3, 5)".
func (index labels) enclosed(text passage, opening, closing byte) []citation {
	var found []citation
	for at := 0; ; {
		skip := strings.IndexByte(text.Text[at:], opening)
		if skip < 0 {
			return found
		}
		start := at + skip
		at = start + 1
		inside, end := groupAt(text.Text, start, closing)
		if joined := strings.TrimLeft(text.Text[end:], dashes); len(joined) < len(text.Text)-end && joined != "" && joined[0] == opening {
			last, further := groupAt(text.Text, len(text.Text)-len(joined), closing)
			inside, end = inside+"-"+last, further
		}
		if keys := index.list(inside, opening == '['); keys != nil && !isMathematics(text, start) {
			found, at = append(found, citation{text, start, end, keys, nil}), end
		}
	}
}

// groupAt returns the text inside the bracket at start, and the byte after the closing one.
func groupAt(text string, start int, closing byte) (inside string, end int) {
	length := strings.IndexByte(text[start:min(len(text), start+maxGroup)], closing)
	if length < 0 {
		return "", start + 1
	}
	return text[start+1 : start+length], start + length + 1
}

// isMathematics tells an interval, an index or an equation's number from a citation.
func isMathematics(text passage, start int) bool {
	before := strings.TrimRight(text.Text[:start], " ")
	word := lastWord(strings.TrimSuffix(before, "."))
	attached := len(before) == start && len(word) > 0 && (len(word) == 1 || text.Text[start] == '(') && !strings.HasSuffix(before, ".")
	return attached || strings.TrimRight(before, "∈=×⊂⊆") != before || word == "interval" || word == "range" ||
		text.Text[start] == '(' && floatKind(word) == formulaKind || text.marked(paper.Math, start)
}

// raised finds raised numbers, joining those that a comma or dash on the line parts.
func (index labels) raised(text passage) []citation {
	var found []citation
	for i := 0; i < len(text.Marks); i++ {
		mark := text.Marks[i]
		if !isRaised(mark) || mark.Kind == paper.Superscript && takesExponent(text.Text[:mark.Start]) || isMassNumber(text.Text, mark) {
			continue
		}
		joined := []int{i}
		for ; i+1 < len(text.Marks) && isRaised(text.Marks[i+1]) && text.Marks[i+1].Start >= mark.End; i++ {
			next := text.Marks[i+1]
			gap := text.Text[mark.End:next.Start]
			if strings.Trim(gap, ", "+dashes) != "" {
				break
			}
			mark.End, mark.Value, joined = next.End, mark.Value+gap+next.Value, append(joined, i+1)
		}
		if keys := index.list(spacedAsList(strings.Trim(mark.Value, "[](), ")), false); keys != nil {
			found = append(found, citation{text, mark.Start, mark.End, keys, joined})
		}
	}
	return found
}

// spacedAsList reads "4 5" as "4,5", which is how some journals print it.
func spacedAsList(value string) string {
	if strings.ContainsAny(value, ",;") || strings.Contains(value, " –") {
		return value
	}
	return strings.ReplaceAll(value, " ", ",")
}

func isRaised(mark paper.Mark) bool {
	return mark.Kind == paper.NoteMark || mark.Kind == paper.Superscript
}

// takesExponent reports whether a text ends in a number, a unit or a variable.
func takesExponent(before string) bool {
	const longestUnit = len("cm")
	if before == "" {
		return true
	}
	word := lastWord(before)
	if word == "" {
		return !strings.ContainsAny(before[len(before)-1:], ".,;:) %") && !strings.HasSuffix(before, "”")
	}
	return len(word) <= longestUnit && word != "al" && (len(word) == 1 || strings.ToUpper(word) != word)
}

// isMassNumber recognises the 13 of ¹³C.
func isMassNumber(text string, mark paper.Mark) bool {
	return mark.End < len(text) && isUpper(text[mark.End]) && (mark.Start == 0 || strings.IndexByte(" ([/-", text[mark.Start-1]) >= 0)
}

// worded finds "ref. 12" and "Refs. 3–5", which papers with raised citations print on the line.
func (index labels) worded(text passage) []citation {
	var found []citation
	for at := 1; at < len(text.Text); {
		skip := strings.Index(text.Text[at:], "ef")
		if skip < 0 {
			break
		}
		at += skip + len("ef")
		rest := text.Text[at:]
		if !strings.EqualFold(lastWord(text.Text[:at]), "ref") || !hasAnyPrefix(rest, ". ", "s. ", "s ") {
			continue
		}
		numbers := strings.TrimLeft(rest, "s. ")
		start := len(text.Text) - len(numbers)
		numbers = strings.TrimRight(numbers[:len(numbers)-len(strings.TrimLeft(numbers, "0123456789, "+dashes))], ", "+dashes)
		if keys := index.list(numbers, false); keys != nil {
			found = append(found, citation{text, start, start + len(numbers), keys, nil})
		}
	}
	return found
}

// list returns the keys of "3, 5–7", or nil unless it holds labels and nothing else. With remarks,
// words may stand among them, as in "see 3, p. 12".
func (index labels) list(text string, remarks bool) []string {
	var keys []string
	for item := range strings.FieldsFuncSeq(strings.ReplaceAll(text, " and ", ","), func(r rune) bool { return r == ',' || r == ';' }) {
		item = strings.TrimSpace(item)
		if remarks {
			item = strings.TrimSpace(strings.TrimPrefix(strings.TrimPrefix(item, "see"), "e.g."))
		}
		switch span := index.span(item); {
		case span != nil:
			keys = append(keys, span...)
		case !remarks || item != "" && (keys == nil || person.Letters(item) == "" && !strings.HasPrefix(item, "§")):
			return nil
		case keys != nil:
			return slices.Compact(keys)
		}
	}
	return slices.Compact(keys)
}

// span returns the keys of one label or of a range of numbers.
func (index labels) span(item string) []string {
	if len(item) > maxLabel {
		return nil
	}
	if key := index[foldLabel(item)]; key != "" {
		return []string{key}
	}
	dash := strings.IndexAny(item, dashes)
	if dash < 0 {
		return nil
	}
	first, _ := strconv.Atoi(strings.TrimSpace(item[:dash]))
	last, _ := strconv.Atoi(strings.TrimLeft(item[dash:], dashes+" "))
	if first == 0 || last <= first || last-first > maxRange || index[strconv.Itoa(last)] == "" {
		return nil
	}
	var keys []string
	for number := first; number <= last; number++ {
		if key := index[strconv.Itoa(number)]; key != "" {
			keys = append(keys, key)
		}
	}
	return keys
}
