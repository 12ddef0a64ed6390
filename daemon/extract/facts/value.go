package facts

import (
	"slices"
	"strings"

	"pith/daemon/paper"
	"pith/models"
)

// values returns the spans that hold a setting's value.
func (s *Sentence) values() []models.Span {
	return slices.DeleteFunc(s.Spans(models.Value), func(value models.Span) bool { return !hasDigit(s.text(value)) })
}

func (s *Sentence) readValue(fact *paper.Fact, value models.Span) {
	fact.Value = strings.TrimSpace(s.Text[value.Start:value.End])
}
