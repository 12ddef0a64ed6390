package facts

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"pith/daemon/paper"
	"pith/models"
)

// statement keeps a whole sentence as a fact when it is a key sentence, or one that sums up the
// paper or admits a limit, unless its atomic facts already say it.
func statement(s *Sentence, atoms []claim) []claim {
	if !standsAlone(s) {
		return nil
	}
	key, sumsUp := s.Importance >= keyThreshold, s.Zone == AbstractZone || s.Zone == ConclusionZone || concludes.in(s.words)
	// The abstract and the conclusion come first in a note, though the labels that taught
	// importance prefer the body's fuller wording.
	importance := s.Importance
	if sumsUp {
		importance = max(importance, 0.4) + 0.3*flag(s.Zone == AbstractZone)*(1-importance)
	}
	var c claim
	switch kind := s.Reading.Kind(); {
	case s.admitsLimit():
		c, importance = s.claim(paper.Limitation, "limitation", s.is(models.Limitation)), 0.3+0.2*s.is(models.Limitation)
		c.Own = true
	case !s.Own() || !key && !sumsUp:
		return nil
	case kind == models.Finding || kind != models.Aim && concludes.in(s.words):
		c = s.claim(paper.Result, "finding", s.is(models.Finding))
	case s.statesAim():
		c = s.claim(paper.Contribution, "aim", s.is(models.Aim, models.Approach))
		if s.Zone == AbstractZone && announces.in(s.words) {
			importance = max(importance, 0.9)
		}
	case kind == models.Approach || kind == models.Aim || kind == models.Setup && (s.Zone == AbstractZone || key && !slices.ContainsFunc(atoms, hasValue)):
		c = s.claim(paper.Method, "approach", s.is(models.Approach, models.Aim, models.Setup))
		importance *= 1 - 0.5*s.is(models.Setup)
	default:
		return nil
	}
	c.Importance = importance
	c.features["leans_back"] = flag(leansBack.start(s.words))
	return []claim{c}
}

func hasValue(c claim) bool { return c.Value != "" || c.Role == paper.HardwareRole }

var (
	aims = newCues("we propose*, we present*, we introduce*, we develop*, we report, we investigate*, we study, we describe, here we, " +
		"aim*, objective of, purpose of, goal of, contribution*, is proposed, is presented, this paper, this work, this study, present study")
	// These openings need the sentence before them.
	leansBack = newCues("it, they, this is, this was, this means, this suggests, this shows, this indicates, this allows, that is, these are, such, the latter, the former")
	signposts = newCues("as follows, rest of the paper, rest of this paper, remainder of, in the next section, in the following section*, " +
		"in this section, is organized, is organised, we will discuss, see section")
	announcesLimits = pattern(`(?i)\b(?:several|some|few|number of|certain|following|two|three|four|has|have|without|strengths and) (?:\w+ ){0,2}limitations\b`)
)

func (s *Sentence) statesAim() bool {
	return s.is(models.Aim, models.Approach, models.Setup) > 0.5 && (aims.in(s.words) || s.Zone == AbstractZone && s.is(models.Aim) > 0.7)
}

func (s *Sentence) admitsLimit() bool {
	late := s.Zone >= MethodZone
	threshold := 0.7 - 0.4*flag(s.Zone == LimitationsZone)
	return late && s.is(models.Limitation) > threshold && (len(s.Text) > 120 || !announcesLimits().MatchString(s.Text))
}

// standsAlone accepts a whole sentence that says something itself, not where something is said.
func standsAlone(s *Sentence) bool {
	first, _ := utf8.DecodeRuneInString(s.Text)
	ends := strings.HasSuffix(strings.TrimRight(s.bare, ` "”’)`), ".") || s.Block.Type == paper.ListItemBlock
	return !unicode.IsLower(first) && ends && !signposts.in(s.words) && !strings.Contains(s.Text, "://")
}
