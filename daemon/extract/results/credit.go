package results

import (
	"slices"
	"strings"
	"unicode"

	"pith/daemon/paper"
)

// creditRows gives a citation to each row that ends in a raised letter which the caption follows with
// one, as in "ᵃ by Aho (2019)". Stars and daggers are left alone: they more often mark significance.
func creditRows(rows []*axis, caption paper.Rich) {
	const reach = len(" results reported by (")
	credits := map[string]string{}
	for _, raised := range caption.Marks {
		if !isRaisedLetter(raised) {
			continue
		}
		for _, cited := range caption.Marks {
			if gap := cited.Start - raised.End; cited.Kind == paper.Citation && gap >= 0 && gap <= reach && credits[raised.Value] == "" {
				credits[raised.Value] = cited.Value
			}
		}
	}
	for _, row := range rows {
		for i, label := range row.labels {
			at := slices.IndexFunc(label.Marks, func(mark paper.Mark) bool {
				return isRaisedLetter(mark) && mark.End == len(label.Text) && credits[mark.Value] != ""
			})
			if at >= 0 {
				row.labels[i].Marks = slices.Clone(label.Marks)
				mark := &row.labels[i].Marks[at]
				mark.Kind, mark.Value = paper.Citation, credits[mark.Value]
			}
		}
	}
}

func isRaisedLetter(mark paper.Mark) bool {
	return (mark.Kind == paper.Superscript || mark.Kind == paper.NoteMark) && len(mark.Value) == 1 && strings.ContainsFunc(mark.Value, unicode.IsLower)
}
