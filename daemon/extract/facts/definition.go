package facts

import (
	"strings"

	"pith/daemon/extract/cue"
	"pith/daemon/paper"
)

const maxDefinitions = 5

var (
	defines    = cue.New("defined as, we define")
	definition = cue.Pattern(`^(?:[^,]{0,30}, )?(?:[Ww]e define (?:an? |the )?([\pL][\pL -]{2,45}?)(?: \([^()]*\))? (?:as|to be) |` +
		`(?:An? |The |an? |the )?([\pL][\pL -]{2,45}?)(?: \([^()]*\))? (?:is|was|are|were) defined as |[^,]* (?:is|was) ([\pL -]{3,45}), defined as )(?:\S+ ){4}`)
)

// definitions returns the terms that the paper defines in words.
func definitions(sentences []*Sentence) []claim {
	var found []claim
	for _, s := range sentences {
		if len(found) == maxDefinitions || !defines.In(s.words) || !readable(s) || !standsAlone(s) || s.Zone == RelatedZone {
			continue
		}
		match := definition().FindStringSubmatch(s.bare)
		if match == nil || strings.ContainsAny(s.bare, "={") {
			continue
		}
		if term := tidy(match[1] + match[2] + match[3]); !functionWords.Start(cue.Words(term)) && !endsOpen(term) {
			c := s.claim(paper.Definition, "definition", 0.9)
			c.Name, c.Importance = term, 0.2+0.1*mentions(sentences, term)
			found = append(found, c)
		}
	}
	return found
}
