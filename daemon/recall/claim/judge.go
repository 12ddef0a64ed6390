package claim

import (
	"cmp"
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
	rivals := s.rivalsOf(c)
	if s.bearsOut(c, rivals) {
		return paper.Fact{}, Supported
	}
	// A name that the paper never uses makes it a claim about someone else's experiment.
	if len(c.agents) > 0 && c.agents.share(s.vocabulary) < 1 || len(c.data) > 0 && c.data.letters().shareLoosely(s.vocabulary) < 0.5 {
		return paper.Fact{}, Unknown
	}
	if len(rivals) == 0 {
		return paper.Fact{}, Unknown
	}
	best := slices.MaxFunc(rivals, func(a, b *figure) int { return cmp.Compare(c.likeness(a), c.likeness(b)) })
	if c.fits(best.Number) {
		return paper.Fact{}, Supported
	}
	return best.fact, Contradicted
}

// rivalsOf returns the figures that measure the same thing as a claim, on the same data.
func (s *Source) rivalsOf(c Claim) []*figure {
	var rivals []*figure
	for i := range s.figures {
		if c.sharesMeasure(&s.figures[i]) {
			rivals = append(rivals, &s.figures[i])
		}
	}
	// A paper with one dataset does not name it beside each number.
	onData := slices.DeleteFunc(slices.Clone(rivals), func(f *figure) bool { return c.data.letters().shareLoosely(f.label, f.subject, f.around) == 0 })
	if len(onData) > 0 {
		return onData
	}
	return rivals
}

func (c Claim) sharesMeasure(f *figure) bool {
	switch near := c.distance(f.Number) < 0.3; {
	case f.label == nil || c.base != "" && f.base != "" && c.base != f.base:
		return false
	case c.measure.letters().share(f.label, f.subject) >= 0.5:
		return true
	case f.isCell:
		// A table's header may name only the data, and leave the measure to its caption or to the text.
		return near && (c.measure.letters().share(f.around) >= 0.5 || c.data.letters().share(f.label, f.around) >= 0.5 && !f.label.hasMetric())
	default:
		return near && len(c.measure) > 0 && c.measure.letters().share(f.around) == 1 && len(f.label) == 0
	}
}

// bearsOut lets a number pass that the paper prints anywhere, unless only where it plainly is something else.
func (s *Source) bearsOut(c Claim, rivals []*figure) bool {
	isCoarse := c.step > c.value/20 // Some number of every paper rounds to "0.3".
	for i := range s.figures {
		if f := &s.figures[i]; c.fits(f.Number) && !c.isUnlike(f, rivals) && (!isCoarse || c.equals(f.Number) || c.sharesMeasure(f)) {
			return true
		}
	}
	return s.fragments[c.Written] || slices.ContainsFunc(rivals, func(f *figure) bool {
		return c.refines(f.Number) || c.isApproximate && c.distance(f.Number) <= approximation
	})
}

// isUnlike reports whether a figure is of another metric or dataset, or in the row of another work that the claim
// does not name. A writer who gives it has read the wrong column or row.
func (c Claim) isUnlike(f *figure, rivals []*figure) bool {
	if !f.isCell {
		return false
	}
	otherMetric := c.measure.hasMetric() && f.label.hasMetric() && c.measure.among(metrics()).share(f.label, f.subject) == 0
	otherWork := f.isCredited && !f.fact.Own && len(c.agents) == 0 && !c.setting["baseline"] && f.subject.letters().share(c.setting) == 0
	namesData := func(g *figure) bool { return c.data.letters().shareLoosely(g.label, g.subject) > 0 }
	otherData := !namesData(f) && slices.ContainsFunc(rivals, func(g *figure) bool {
		return g.isCell && g.fact.SourceBlock == f.fact.SourceBlock && namesData(g)
	})
	return otherMetric || otherWork || otherData
}

// likeness ranks the figures that a claim compares with. The writer most likely meant the paper's own result,
// and is most likely only a little off.
func (c Claim) likeness(f *figure) float64 {
	likeness := 3*c.measure.share(f.label) + 2*c.data.shareLoosely(f.label, f.subject) + c.data.shareLoosely(f.label, f.subject, f.around) +
		2*c.agents.share(f.subject, f.label) + 2*c.setting.share(f.label, f.subject) - 4*c.distance(f.Number) + f.fact.Importance
	if f.fact.Own {
		likeness += 1.5
	}
	return likeness
}
