package table

import (
	"regexp"

	"pith/daemon/extract/scene"
	"pith/daemon/extract/text"
)

var noteOpening = regexp.MustCompile(`^([*∗†‡§¶]|\([a-h]\) |(?i:notes?|sources?|abbreviations?|legend|references)\b ?[.:—–])`)

// notesUnder returns the small print that follows the table closely.
func (r *Region) notesUnder() (notes []*text.Line) {
	s, last := r.scene, r.Box
	size := scene.LinesOf(r.tiers)[0].Size
	for _, tier := range s.Tiers(s.Reach(r.Box, scene.Down), scene.Down) {
		if tier.Lines == nil {
			if tier.Box.Y0 > last.Y1+s.Em/2 && tier.Ruled() > 0.3*r.Box.Width() {
				break
			}
			continue
		}
		main := tier.Lines[len(tier.Lines)-1]
		small := main.Size < 0.96*s.Em && main.Size < 1.15*size
		marked := noteOpening.MatchString(tier.Lines[0].Text) || tier.Lines[0].LeadingMark() > 0
		limit := 0.7 * s.Em
		if notes == nil || marked {
			limit = 1.3 * s.Em
		}
		if tier.Box.Y0-last.Y1 > limit || !small && !marked || main.Bold > 0.9 && !marked || len(tier.Lines) > 3 && !marked && notes == nil {
			break
		}
		notes, last = append(notes, tier.Lines...), tier.Box
	}
	return notes
}
