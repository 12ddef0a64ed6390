package facts

import (
	"pith/daemon/extract/cue"
	"pith/daemon/paper"
	"pith/models"
)

var (
	firstPerson = cue.New("we, our, ours, this paper, this work, this study, this article, this letter, the present, the current study, here, the proposed")
	thirdPerson = cue.New("they, the authors, previous*, prior work*, earlier, existing, et al, and colleagues, typically, usually, commonly, " +
		"traditional*, conventional*, these methods, other methods, other models, the models, many, baseline*, one could, one can, " +
		"research indicates, research suggests, research shows, studies have, best reported")
	otherSubject = cue.Pattern(`(?i)\b(?:than|unlike|whereas|while|which|that)\b`)
)

// Own reports whether the sentence tells what this paper did or found, rather than what others did.
func (s *Sentence) Own() bool {
	others := s.is(models.Background, models.Baseline)
	switch {
	case s.Zone == TitleZone || s.turn == atTurn || firstPerson.In(s.words):
		return true
	case s.Zone == RelatedZone:
		return false
	case thirdPerson.In(s.words):
		return others < 0.15 && !thirdPerson.Start(s.words)
	case s.turn == afterTurn:
		return true
	case s.Zone == SetupZone || partAim.In(s.part):
		return s.is(models.Baseline) < 0.5 && others < 0.9
	case hasMark(s.Rich, paper.Citation):
		return others < 0.15
	default:
		return others < 0.5
	}
}

// weDoAt reports whether the authors are the subject of the clause that holds that offset.
func (s *Sentence) weDoAt(offset int) bool {
	clause := s.bare[:offset]
	if breaks := otherSubject().FindAllStringIndex(clause, -1); breaks != nil {
		clause = clause[breaks[len(breaks)-1][1]:]
	}
	return firstPerson.In(cue.Words(clause))
}
