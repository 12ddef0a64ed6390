package claim

import (
	"math"
	"slices"

	"pith/daemon/paper"
)

// Verdict is what a paper says to a claim.
type Verdict int

// The verdicts.
const (
	Unknown Verdict = iota // the paper has nothing to compare it with
	Supported
	Contradicted
)

// approximation is how far "about 30" may be from the number it stands for.
const approximation = 0.1

// Judge returns the verdict on a claim, and with Contradicted the paper's own value.
func (s *Source) Judge(c Claim) (paper.Fact, Verdict) {
	if s.decimals[c.Written] || slices.ContainsFunc(s.figures, c.isBorneOutBy) {
		return paper.Fact{}, Supported
	}
	// A name that the paper never uses makes it a claim about someone else's experiment.
	if len(c.measure) == 0 && len(c.names) == 0 || len(c.names) > 0 && c.names.share(s.vocabulary) < 1 {
		return paper.Fact{}, Unknown
	}
	var best *figure
	bestLikeness := math.Inf(-1)
	for i := range s.figures {
		if f := &s.figures[i]; c.comparesWith(f) {
			if likeness := c.likeness(f); likeness > bestLikeness {
				best, bestLikeness = f, likeness
			}
		}
	}
	if best == nil {
		return paper.Fact{}, Unknown
	}
	return best.fact, Contradicted
}

// isBorneOutBy lets a number pass that the paper prints anywhere, since a table may have been misread.
func (c Claim) isBorneOutBy(f figure) bool {
	if c.equals(f.Number) {
		return true
	}
	if c.fits(f.Number) {
		return true
	}
	return c.comparesWith(&f) && (c.refines(f.Number) || c.isApproximate && c.distance(f.Number) <= approximation)
}

// comparesWith reports whether a figure measures the same thing as the claim, on the same data.
func (c Claim) comparesWith(f *figure) bool {
	if f.label == nil {
		return false
	}
	sameNames := len(c.names) == 0 || c.names.share(f.label, f.subject, f.around) >= 0.5
	if len(c.measure) == 0 {
		return c.isPercent() && sameNames && c.distance(f.Number) < 0.2 && f.fact.Own
	}
	sameMeasure := c.measure.share(f.label, f.subject) >= 0.5 || f.isCell && c.measure.share(f.around) >= 0.5 && c.distance(f.Number) < 0.5
	return sameMeasure && sameNames
}

// likeness ranks the figures that a claim compares with. The writer most likely meant the paper's own result,
// and is most likely only a little off.
func (c Claim) likeness(f *figure) float64 {
	likeness := 2*c.measure.share(f.label) + 2*c.names.share(f.label, f.subject) + c.names.share(f.label, f.subject, f.around) +
		c.setting.share(f.label, f.subject) - 5*c.distance(f.Number) + f.fact.Importance
	if f.fact.Own {
		likeness += 1.5
	}
	return likeness
}
