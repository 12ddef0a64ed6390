package compare

import (
	"encoding/csv"
	"slices"
	"strconv"
	"strings"

	"pith/vault-sync/escape"
)

var csvHeader = []string{
	"paper", "year", "section", "name", "dataset", "split", "metric", "method", "printed", "number", "unit",
	"own", "disputed", "page", "fact", "quote", "link",
}

// CSV writes one line for each value, which is the shape that spreadsheets and data frames pivot from.
func (c *Comparison) CSV() string {
	var out strings.Builder
	w := csv.NewWriter(&out)
	_ = w.Write(csvHeader) // a strings.Builder takes everything
	written := map[Source]bool{}
	write := func(section Section, name string, benchmark Benchmark, values []Value) {
		for _, value := range values {
			if section != ResultsSection || !written[value.Source] {
				written[value.Source] = section == ResultsSection
				_ = w.Write(c.csvLine(section, name, benchmark, value))
			}
		}
	}
	for _, row := range c.Matrix {
		var benchmark Benchmark
		if row.Benchmark != nil {
			benchmark = *row.Benchmark
		}
		write(row.Section, row.Label, benchmark, slices.Concat(row.Cells...))
	}
	for _, board := range c.Boards {
		for _, entry := range board.Entries {
			write(ResultsSection, board.Title(), board.Benchmark, entry.Values)
		}
	}
	for _, disagreement := range c.Disagreements {
		write(ResultsSection, disagreement.Title(), disagreement.Benchmark, disagreement.Values)
	}
	w.Flush()
	return out.String()
}

func (c *Comparison) csvLine(section Section, name string, benchmark Benchmark, value Value) []string {
	p, number, year := c.Paper(value), "", ""
	if value.Number != nil {
		number = formatNumber(*value.Number)
	}
	if p.Year > 0 {
		year = strconv.Itoa(p.Year)
	}
	line := []string{
		p.CiteKey, year, string(section), name, benchmark.Dataset, benchmark.Split, benchmark.Metric, value.Of, value.Text, number, benchmark.Unit,
		strconv.FormatBool(value.Own), strconv.FormatBool(c.isDisputed(value)), strconv.Itoa(value.Page), value.Fact, value.Quote, p.Link(value.Page),
	}
	for i, field := range line {
		line[i] = escape.CSV(escape.Line(field))
	}
	return line
}

func (c *Comparison) isDisputed(value Value) bool {
	isIt := func(other Value) bool { return other.Source == value.Source }
	inEntry := func(entry Entry) bool { return entry.Disputed && slices.ContainsFunc(entry.Values, isIt) }
	return slices.ContainsFunc(c.Disagreements, func(d Disagreement) bool { return slices.ContainsFunc(d.Values, isIt) }) ||
		slices.ContainsFunc(c.Boards, func(board Board) bool { return slices.ContainsFunc(board.Entries, inEntry) })
}
