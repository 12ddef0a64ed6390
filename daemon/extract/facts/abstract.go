package facts

import (
	"cmp"
	"strings"

	"pith/daemon/extract/cue"
	"pith/models"
)

// turn places a sentence against the one in which an abstract turns from what was known to what
// this paper does.
type turn int

const (
	beforeTurn turn = iota // also every sentence outside the abstract
	atTurn
	afterTurn
)

var abstractPart = cue.Pattern(`^(?i:background|context|introduction|aims?|objectives?|purpose|(?:materials? and |patients and )?methods?|` +
	`design|results?|findings|conclusions?|discussion|interpretation|ethics|trial registration|funding)(?: and \w+)?(?:[:.] *| ([A-Z][a-z ]))`)

var (
	partBackground = cue.New("background, context, introduction")
	partAim        = cue.New("aim*, objective*, purpose")
	partMethod     = cue.New("method*, design")
	partConclusion = cue.New("conclusion*, interpretation")
	partResults    = append(cue.New("result*, findings"), partConclusion...)

	looksBack   = cue.New("in recent years, previous*, earlier, our understanding, our knowledge, our ability, our daily")
	speaksAlone = cue.New("i, herein")
)

// dropPartLabel moves a label like "Results:" from the sentence's text to its part.
func (s *Sentence) dropPartLabel() {
	if match := abstractPart().FindStringSubmatch(s.Text); match != nil {
		label := strings.TrimSuffix(match[0], match[1])
		s.part, s.Start, s.Rich = cue.Words(label), s.Start+len(label), s.Slice(len(label), len(s.Text))
	}
}

// followAbstract carries the part and the turn on from the sentence before.
func (s *Sentence) followAbstract() {
	if s.previous != nil {
		s.part = cmp.Or(s.part, s.previous.part)
	}
	switch {
	case s.previous != nil && s.previous.turn != beforeTurn, partMethod.In(s.part), partResults.In(s.part):
		s.turn = afterTurn
	case (firstPerson.In(s.words) || speaksAlone.Start(s.words)) && !looksBack.In(s.words), aims.In(s.words):
		s.turn = atTurn
	}
}

// posesProblem accepts a sentence before the turn that says what is lacking.
func (s *Sentence) posesProblem() bool {
	opens := s.Zone == AbstractZone && s.turn == beforeTurn && (s.part == "" || partBackground.In(s.part))
	return opens && gaps.In(s.words) && (s.is(models.Background) > 0.5 || s.previous == nil || s.part != "")
}
