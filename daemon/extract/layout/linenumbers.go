package layout

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"pith/daemon/extract/habit"
	"pith/daemon/extract/text"
	"pith/daemon/paper"
)

// stripLineNumbers removes the numbers that count a manuscript's lines: a long rising run of
// integers, evenly stepped, in a strip of the margin where no other text stands.
func stripLineNumbers(page *text.Page, h *habit.Habits) {
	const leastRun = 8
	type number struct {
		line  *text.Line
		box   paper.Box
		value int
	}
	var numbers []number
	for _, line := range page.Lines {
		if word := line.Words[0]; len(word.Text) <= 5 && word.Text[0] <= '9' {
			if value, err := strconv.Atoi(word.Text); err == nil {
				numbers = append(numbers, number{line, word.Box, value})
			}
		}
	}
	slices.SortFunc(numbers, func(a, b number) int { return cmp.Compare(a.box.X1, b.box.X1) })
	for len(numbers) >= leastRun {
		count := 1
		for count < len(numbers) && numbers[count].box.OverlapX(numbers[0].box) > 0 {
			count++
		}
		strip, run := paper.Box{}, numbers[:count]
		numbers = numbers[count:]
		slices.SortFunc(run, func(a, b number) int { return cmp.Compare(a.box.Y0, b.box.Y0) })
		steady, members := 0, map[*text.Line]bool{}
		for i, n := range run {
			strip, members[n.line] = strip.Union(n.box), true
			if i > 0 && (n.value-run[i-1].value == 1 || n.value-run[i-1].value == 5) {
				steady++
			}
		}
		if steady >= leastRun-1 && 5*steady >= 4*(count-1) && isLineNumberStrip(page, h, strip, members) {
			dropFirstWords(page, members)
		}
	}
}

// isLineNumberStrip tells line numbers from those of a bibliography, a table or an algorithm, which
// stand inside a column.
func isLineNumberStrip(page *text.Page, h *habit.Habits, strip paper.Box, members map[*text.Line]bool) bool {
	for _, path := range page.Paths {
		if rule := path.Box; rule.Height() < 2 && rule.OverlapX(strip) > 0.9*strip.Width() && rule.OverlapY(strip.Grow(2*h.Size)) > 0 && rule.X1 > strip.X1+h.Size {
			return false // a table's rule runs over its rows' numbers
		}
	}
	beside, rows := 0, map[float64]bool{}
	for _, line := range page.Lines {
		if !members[line] && line.Box.OverlapX(strip) > 0 && line.Box.OverlapY(strip) > 0 {
			return false
		}
		if line.Box.OverlapY(strip) > 0 && len(line.Words) > 3 {
			beside++
			rows[math.Round(line.Baseline)] = true
		}
	}
	inColumn := slices.ContainsFunc(h.Columns(page), func(c habit.Column) bool { return strip.X1 > c.Left+1 && strip.X0 < c.Right-1 })
	everyLine := 10*len(members) >= 9*len(rows) && strip.Height() > 0.6*page.Height && 2*beside > len(members)
	return !inColumn || everyLine && strip.X0 < 0.15*page.Width
}

func dropFirstWords(page *text.Page, members map[*text.Line]bool) {
	kept := page.Lines[:0]
	for _, line := range page.Lines {
		switch {
		case !members[line]:
			kept = append(kept, line)
		case len(line.Words) > 1:
			kept = append(kept, line.Part(1, len(line.Words)))
		}
	}
	page.Lines = kept
}
