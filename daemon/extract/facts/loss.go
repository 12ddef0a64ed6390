package facts

import (
	"pith/daemon/extract/cue"
	"pith/daemon/paper"
)

var (
	mayNameLoss = cue.New("loss, likelihood, entropy, squared error")
	trainedFor  = cue.Pattern(`(?i)\b(?:(?:minimi|maximi|optimi)[sz](?:e|es|ed|ing)|(?:loss|objective|cost)(?: function)? is) (?:the |an? )?` +
		`((?:[\w-]+ ){0,2}(?:cross[- ]entropy(?: loss| error)?|log[- ]likelihood(?: loss)?|squared? error(?: loss)?|[\w-]+ loss))\b`)
)

// trainingLoss finds "trained by minimising the cross-entropy loss", which the shortlist seldom holds.
func trainingLoss(s *Sentence) []claim {
	if s.Zone != MethodZone && s.Zone != SetupZone || !mayNameLoss.In(s.words) || thirdPerson.In(s.words) || !readable(s) {
		return nil
	}
	at := trainedFor().FindStringSubmatchIndex(s.bare)
	if at == nil || s.negatedAt(at[0]) {
		return nil
	}
	name := tidy(s.bare[at[2]:at[3]])
	if vagueLosses.Cover(name) || functionWords.In(cue.Words(name)) {
		return nil
	}
	c := s.claim(paper.Component, "loss", 0.9)
	c.Name, c.Role, c.Importance = name, paper.LossRole, 0.3
	return []claim{c}
}

var vagueLosses = cue.New("loss, total, overall, final, following, training, same, resulting, above, two, three")
