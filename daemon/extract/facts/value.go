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

func (s *Sentence) readValue(value models.Span) paper.Fact {
	text := s.Text[value.Start:value.End]
	number := text[:strings.LastIndexAny(text, "0123456789")+1]
	if unit := text[len(number):]; strings.HasPrefix(unit, " ") {
		return paper.Fact{Value: number, Unit: unit[1:]}
	}
	return paper.Fact{Value: text}
}
