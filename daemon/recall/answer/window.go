package answer

import "strings"

// maxWindow is the length in bytes of a piece of evidence, unless one passage is longer.
const maxWindow = 600

// window returns the passage with its neighbours, and marks them all as shown.
func (c *candidate) window(q *question) string {
	p := c.passage()
	if next := c.number + 1; !p.IsItem && next < len(c.Passages) && c.Passages[next].IsItem && leadsOn().MatchString(p.Text) {
		return c.listWindow()
	}
	if !p.IsRow {
		return c.proseWindow()
	}
	for number := range c.Passages {
		c.shown[number] = c.shown[number] || c.Passages[number].Block == p.Block
	}
	if c.isPromoted && c.statement == "" && q.wants(rivals) && !q.wants(numbers) {
		return clip(c.caption()+"\n"+strings.Join(c.rowNames(), "; "), maxWindow)
	}
	return c.tableWindow()
}

// listWindow returns a sentence that opens a list, and the start of each item.
func (c *candidate) listWindow() string {
	const maxItems = 8
	var starts []int
	for number := c.number + 1; number < len(c.Passages) && c.Passages[number].Section == c.passage().Section && len(starts) < maxItems; number++ {
		if p := &c.Passages[number]; p.IsItem && p.Block != c.Passages[number-1].Block {
			starts = append(starts, number)
		}
	}
	text := clip(c.passage().Text, maxWindow/2)
	c.shown[c.number] = true
	for i, number := range starts {
		item := clip(c.Passages[number].Text, (maxWindow-len(text))/(len(starts)-i)-1)
		text, c.shown[number] = text+"\n"+item, item == c.Passages[number].Text
	}
	return text
}

func (c *candidate) proseWindow() string {
	first, last, room := c.number, c.number, maxWindow-len(c.passage().Text)
	c.shown[c.number] = true
	take := func(number int) bool {
		if number < 1 || number >= len(c.Passages) || c.shown[number] || !c.adjoins(number) || len(c.Passages[number].Text) >= room {
			return false
		}
		room, c.shown[number] = room-len(c.Passages[number].Text)-1, true
		return true
	}
	for grown := true; grown; {
		size := last - first
		last += int(indicator(take(last + 1)))
		first -= int(indicator(take(first - 1)))
		grown = last-first > size
	}
	var text strings.Builder
	for _, part := range c.Passages[first : last+1] {
		if part.IsRow {
			text.WriteString("\n" + part.Text)
		} else {
			text.WriteString(" " + part.Text)
		}
	}
	return strings.TrimSpace(text.String())
}

// adjoins says that another passage is of the same block, or follows in the running text of the same section.
func (c *candidate) adjoins(number int) bool {
	p, other := c.passage(), &c.Passages[number]
	return other.Block == p.Block || number > c.number && other.Section == p.Section && !c.isFloat(number) && !c.isFloat(c.number)
}

func (s *source) isFloat(number int) bool {
	p := &s.Passages[number]
	return p.IsRow || p.Evidence != nil && strings.Contains(p.Evidence.Caption, p.Text)
}

// clip cuts a text after a whole word, so that no number is cut short.
func clip(text string, size int) string {
	const mark = " …"
	if len(text) <= size {
		return text
	}
	return text[:max(strings.LastIndexByte(text[:size-len(mark)], ' '), 0)] + mark
}
