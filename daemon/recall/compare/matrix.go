package compare

import (
	"cmp"
	"slices"
	"strings"
)

// What a matrix holds unless all is asked for.
const (
	// maxLoneRows is how many settings, and results, are shown for each paper that no other has.
	maxLoneRows  = 5
	maxCellItems = 4
)

// Row is one line of the matrix.
type Row struct {
	Section Section `json:"section"`
	Label   string  `json:"label"`
	// Benchmark is set in the results section.
	Benchmark *Benchmark `json:"benchmark,omitempty"`
	// Cells is empty for a paper in which pith found no statement.
	Cells [][]Value `json:"cells"`
}

// Matrix compares papers, given the traits and the results of them all.
func Matrix(papers []Paper, traits []Trait, results []Result, all bool) Comparison {
	c := newComparison()
	c.Papers = papers
	rows := slices.Concat(c.traitRows(traits, MethodSection), c.traitRows(traits, SettingsSection), c.resultRows(results))
	for _, section := range grouped(rows, func(row Row) Section { return row.Section }) {
		c.addSection(section, all)
	}
	c.Disagreements = shorten(&c, disagreementsIn(results), maxDisagreements, all)
	return c
}

func (c *Comparison) newRow(section Section, label string, values []Value) Row {
	row := Row{Section: section, Label: label, Cells: make([][]Value, len(c.Papers))}
	for i, p := range c.Papers {
		row.Cells[i] = slices.DeleteFunc(append([]Value{}, values...), func(value Value) bool { return value.PaperID != p.PaperID })
	}
	return row
}

func (c *Comparison) traitRows(traits []Trait, section Section) (rows []Row) {
	traits = slices.DeleteFunc(slices.Clone(traits), func(trait Trait) bool { return trait.Section != section })
	slices.SortStableFunc(traits, func(a, b Trait) int { return cmp.Compare(a.Order, b.Order) })
	for _, same := range grouped(traits, func(trait Trait) [2]string { return [2]string{strings.ToLower(trait.Label), trait.Unit} }) {
		values := make([]Value, len(same))
		for i, trait := range same {
			values[i] = trait.Value
		}
		rows = append(rows, c.newRow(section, same[0].Label, values))
	}
	return rows
}

// resultRows gives each paper's best on each benchmark, or all of its own where no number is better than another.
func (c *Comparison) resultRows(results []Result) (rows []Row) {
	own := slices.DeleteFunc(slices.Clone(results), func(r Result) bool { return !r.IsSurelyOwn() || r.Ablation })
	slices.SortStableFunc(own, func(a, b Result) int { return trueFirst(!a.VagueData, !b.VagueData) })
	for _, same := range ByBenchmark(own) {
		benchmark := usualBenchmark(same)
		var shown []Result
		for _, ofPaper := range grouped(ranked(same), paperOf) {
			if benchmark.HigherIsBetter != nil {
				ofPaper = ofPaper[:1]
			}
			shown = append(shown, ofPaper...)
		}
		row := c.newRow(ResultsSection, benchmark.Title(), valuesOf(markBest(shown)))
		row.Benchmark = &benchmark
		rows = append(rows, row)
	}
	return rows
}

// addSection puts first the rows that most papers fill.
func (c *Comparison) addSection(rows []Row, all bool) {
	if rows[0].Section != MethodSection {
		slices.SortStableFunc(rows, func(a, b Row) int { return len(b.filled()) - len(a.filled()) })
	}
	lone := make([]int, len(c.Papers))
	for _, row := range rows {
		if filled := row.filled(); len(filled) == 1 && row.Section != MethodSection && !all {
			if lone[filled[0]]++; lone[filled[0]] > maxLoneRows {
				c.Omitted++
				continue
			}
		}
		for i := range row.Cells {
			row.Cells[i] = shorten(c, row.Cells[i], maxCellItems, all)
		}
		c.Matrix = append(c.Matrix, row)
	}
}

// filled lists the columns that have a value.
func (r Row) filled() (columns []int) {
	for i, cell := range r.Cells {
		if len(cell) > 0 {
			columns = append(columns, i)
		}
	}
	return columns
}
