package eval

import (
	"slices"
	"strconv"
	"strings"

	"pith/daemon/eval/truth"
	"pith/daemon/paper"
)

// locate gives each true reference the index of the extracted one that prints it, or -1. It goes by
// the entry's text, never by the fields that are being judged.
func locate(known truth.Paper, read *paper.Paper) []int {
	const printed = 0.8
	texts := each(read.References, func(r paper.Reference) string { return r.Text })
	wanted := each(known.References, func(r truth.Reference) string { return r.FirstAuthor + r.Title })
	places := pair(wanted, texts, containment, printed)
	for i, r := range known.References {
		if r.Title == "" {
			places[i] = -1
		}
	}
	for i, r := range known.References {
		for j, text := range texts {
			if places[i] < 0 && r.Title == "" && r.FirstAuthor != "" && !slices.Contains(places, j) && isBy(text, r) {
				places[i] = j
			}
		}
	}
	return places
}

// isBy recognises an entry without a title by its year and the name near its start.
func isBy(text string, r truth.Reference) bool {
	const initials = 6
	at := strings.Index(squash(text), squash(r.FirstAuthor))
	return 0 <= at && at <= initials && strings.Contains(text, r.Year)
}

func referencesFound(known truth.Paper, read *paper.Paper) (t tally) {
	for i, j := range locate(known, read) {
		if r := known.References[i]; r.Title != "" || r.FirstAuthor != "" {
			t.check(j >= 0, "lost %s %s %.60s", r.FirstAuthor, r.Year, r.Title)
		}
	}
	return t
}

// field judges one field of the references that were found and whose truth has it.
func field(known truth.Paper, read *paper.Paper, want func(truth.Reference) string, judge func(string, paper.Reference) (string, bool)) (t tally) {
	for i, j := range locate(known, read) {
		if wanted := want(known.References[i]); j >= 0 && wanted != "" {
			got, right := judge(wanted, read.References[j])
			t.check(right, "%q for %q in %s", got, wanted, read.References[j].Text)
		}
	}
	return t
}

func referenceTitles(known truth.Paper, read *paper.Paper) tally {
	return field(known, read, func(r truth.Reference) string { return r.Title }, func(title string, r paper.Reference) (string, bool) {
		return r.Title, same(title, r.Title)
	})
}

func referenceYears(known truth.Paper, read *paper.Paper) tally {
	return field(known, read, func(r truth.Reference) string { return r.Year }, func(year string, r paper.Reference) (string, bool) {
		return strconv.Itoa(r.Year), strings.HasPrefix(year, strconv.Itoa(r.Year))
	})
}

func referenceAuthors(known truth.Paper, read *paper.Paper) tally {
	return field(known, read, func(r truth.Reference) string { return r.FirstAuthor }, func(family string, r paper.Reference) (string, bool) {
		if len(r.Authors) == 0 {
			return "", false
		}
		return r.Authors[0], hasFamily(r.Authors[0], family)
	})
}

func citations(known truth.Paper, read *paper.Paper) tally {
	places := locate(known, read)
	wanted := each(known.Citations, func(i int) string {
		if i < 0 || i >= len(places) || places[i] < 0 {
			return "reference " + strconv.Itoa(i+1)
		}
		return read.References[places[i]].Key
	})
	return compare(wanted, markValues(read, paper.Citation))
}

func crossRefs(known truth.Paper, read *paper.Paper) tally {
	return compare(known.CrossRefs, each(markValues(read, paper.CrossRef), func(id string) string {
		if block := read.Block(id); block != nil {
			return string(block.Type) + " " + block.Label
		}
		return id
	}))
}

func markValues(read *paper.Paper, kind paper.MarkKind) []string {
	var values []string
	for _, block := range read.Blocks {
		marks := slices.Clone(block.Marks)
		if block.Table != nil {
			for _, cell := range block.Table.Cells {
				marks = append(marks, cell.Marks...)
			}
		}
		for _, mark := range marks {
			if mark.Kind == kind {
				values = append(values, mark.Value)
			}
		}
	}
	return values
}
