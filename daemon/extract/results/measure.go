package results

import (
	"cmp"
	"slices"
	"strings"

	"pith/daemon/extract/cue"
	"pith/daemon/extract/quantity"
	"pith/daemon/paper"
)

// measure is what a column holds.
type measure struct {
	metric
	data, unit string
	// certainty falls as the names come from further away: the header, the caption, the text.
	certainty float64
	// known is set for a metric of the common list, unset for a header taken at its word.
	known bool
}

// context is what a table's caption and the text around it say of all its columns.
type context struct {
	metric          metric
	data, split     string
	metricCertainty float64
	dataCertainty   float64
}

var (
	splits     = cue.Pattern(`(?i)\b(?:test|dev|development|valid|validation|val|train|training)\b`)
	notResults = cue.New("param*, size, sizes, dim, dims, dimension*, year, layers, depth, epoch, epochs, steps, rank, count, number, num, " +
		"p value, p values, pvalue, sig, df, ci, confidence, interval, sd, se, std, no, n, id, ref, refs, reference*, θ, flops, ops, entry, length")
	bracketedUnit = cue.Pattern(` ?[(\[]([^()\[\]]+)[)\]]$| ?/ ?([^/]+)$|, (%)$`)
	captionData   = cue.Pattern(`\b(?:on|for) (?:the )?(?:(?:test|dev|development) (?:set|data) of (?:the )?)?((?:[A-Z0-9][\w’'/&→-]*(?:\.\d+)? ?){1,4})`)
)

func (s *study) contextOf(block *paper.Block) context {
	caption := without(block.Rich, paper.Citation, paper.NoteMark)
	opening, _, _ := strings.Cut(caption[min(len(caption), len("Table 10. ")):], ". ")
	heading := ""
	if section := s.paper.Block(block.Section); section != nil {
		heading = section.Text
	}
	c := context{}
	if named := splits().FindAllString(opening, -1); len(named) == 1 && !strings.HasPrefix(strings.ToLower(named[0]), "train") {
		c.split = strings.ToLower(named[0])
	}
	for i, texts := range [][]string{{opening}, {caption}, s.citing[block.ID], {s.usualMetric.name}} {
		if m, ok := soleMetric(texts...); ok && c.metricCertainty == 0 {
			c.metric, c.metricCertainty = m, []float64{0.97, 0.9, 0.85, 0.7}[i]
		}
	}
	for i, text := range []string{opening, caption, strings.Join(s.citing[block.ID], " "), heading} {
		if found := s.datasetsIn(text); len(found) == 1 && c.data == "" {
			c.data, c.dataCertainty = found[0].name, []float64{0.97, 0.88, 0.85, 0.85}[i]
		} else if len(found) > 1 && i == 0 {
			return c // the columns tell them apart
		}
		if named := captionData().FindStringSubmatch(text); i == 0 && named != nil && !notData.Cover(named[1]) && len(metricsIn(named[1])) == 0 &&
			(c.data == "" || cue.Words(named[1]).Holds(cue.Words(c.data))) && isName(named[1]) {
			c.data, c.dataCertainty = strings.TrimSpace(named[1]), 0.92
		}
	}
	if c.data == "" {
		c.data, c.dataCertainty = s.mainDataset(), 0.8
	}
	return c
}

// measureOf reads a column's headers for the part-th of the parts numbers in its cells. It reports
// false for a column of sizes, settings or significance.
func (s *study) measureOf(column *axis, part, parts int, c context) (measure, bool) {
	m := measure{certainty: 1}
	var rest []string
	divided := parts == 1
	for _, header := range slices.Backward(column.texts()) {
		if names := strings.Split(header, "/"); !divided && len(names) == parts {
			header, divided = strings.TrimSpace(names[part]), true
		}
		header = m.takeUnit(header)
		if header = m.takeMetric(header); header != "" {
			rest = slices.Insert(rest, 0, header)
		}
	}
	if !divided || !m.known && (len(rest) == 0 && c.metricCertainty == 0 || len(rest) > 0 && isNoResult(rest[len(rest)-1])) {
		return m, false
	}
	if !m.known && !m.inherit(rest, c) {
		m.name, rest, m.certainty = rest[len(rest)-1], rest[:len(rest)-1], 0.8
		c.data, c.split = "", ""
		if len(rest) > 0 && m.unit != "" && len(rest) == 1 && len(m.name) < 4 {
			m.name, rest = rest[0]+" "+m.name, nil
		}
	}
	s.nameData(&m, strings.Join(rest, " "), c)
	return m, m.name != ""
}

func isNoResult(header string) bool {
	words := paper.Words(header)
	return notResults.In(cue.Words(header)) || strings.Contains(header, "#") || len(words) == 0 ||
		len(words) == 1 && len(words[0]) == 1 && words[0][0] >= 'a'
}

func (m *measure) takeUnit(header string) string {
	if strings.Contains(header, "↑") || strings.Contains(header, "↓") {
		m.higherIsBetter = new(strings.Contains(header, "↑"))
		header = strings.TrimSpace(strings.NewReplacer("(↑)", "", "(↓)", "", "↑", "", "↓", "").Replace(header))
	}
	match := bracketedUnit().FindStringSubmatch(header)
	if match == nil || m.unit != "" || !quantity.IsUnit(match[1]+match[2]+match[3]) {
		return header
	}
	m.unit = match[1] + match[2] + match[3]
	return strings.TrimSuffix(header, match[0])
}

// takeMetric returns what is left of the header.
func (m *measure) takeMetric(header string) string {
	if m.known {
		return header
	}
	found := metricsIn(header)
	if initials[header] {
		found = []metric{{name: header, end: len(header), higherIsBetter: new(true)}}
	}
	if len(found) == 0 {
		return header
	}
	m.name, m.known, m.higherIsBetter = found[0].name, true, cmp.Or(m.higherIsBetter, found[0].higherIsBetter)
	rest := strings.TrimSpace(header[:found[0].start]) + " " + metricTail().ReplaceAllString(header[found[0].end:], "")
	return strings.Trim(rest, " ()[]-_%.,:")
}

var metricTail = cue.Pattern(`(?i)^s\b|\bscores?\b|± ?std|\(?\d\d ?% ?CI\)?`)

// inherit takes the metric from the table's context, unless the header names a quantity of its own.
func (m *measure) inherit(headers []string, c context) bool {
	ownQuantity := m.unit != "" && m.unit != "%" || quantities.In(cue.Words(strings.Join(headers, " ")))
	if c.metricCertainty == 0 || ownQuantity && len(headers) > 0 {
		return false
	}
	m.name, m.known, m.certainty = c.metric.name, true, c.metricCertainty
	m.higherIsBetter = cmp.Or(m.higherIsBetter, c.metric.higherIsBetter)
	return true
}

var quantities = cue.New("time, speed*, memory, latency, throughput, loss, cost, ratio, rate, cr, sec, ms, w s, comp, gain, δ, diff, improvement")

// nameData joins the data that the table is about to what the headers add: a split or a subset.
func (s *study) nameData(m *measure, headers string, c context) {
	m.data = headers
	onlySplit := strings.Trim(strings.ToLower(splits().ReplaceAllString(headers, "")), " .()setcor") == ""
	repeatsContext := c.data != "" && cue.Words(headers).Holds(cue.Words(c.data))
	if c.data != "" && !repeatsContext && len(s.datasetsIn(headers)) == 0 && (onlySplit || c.dataCertainty > 0.8) {
		m.data, m.certainty = strings.TrimSpace(c.data+" "+headers), m.certainty*c.dataCertainty
	}
	if c.split != "" && !splits().MatchString(m.data) {
		m.data = strings.TrimSpace(m.data + " " + c.split)
	}
}
