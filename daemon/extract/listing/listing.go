// Package listing reads the steps of a captioned algorithm or code listing.
package listing

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"pith/daemon/extract/scene"
	"pith/daemon/extract/text"
	"pith/daemon/paper"
)

// Claim takes the listing of the caption at that box off the scene, and returns its box and its steps.
func Claim(s *scene.Scene, caption paper.Box, composer *text.Composer) (paper.Box, []paper.Rich) {
	tiers := ruled(s, caption)
	if tiers == nil {
		tiers = adjoining(s, caption, scene.Down)
		above := adjoining(s, caption, scene.Up)
		if len(above) > 1 && (len(tiers) < 2 || scene.Up.Gap(caption, above[0].Box) < scene.Down.Gap(caption, tiers[0].Box)) {
			tiers = above
		}
	}
	lines := scene.LinesOf(tiers)
	if len(lines) == 0 {
		return paper.Box{}, nil
	}
	box := scene.BoxOf(tiers)
	s.Claim(box, lines)
	return box, steps(text.Rows(lines), composer)
}

// ruled returns what lies between the rule under the caption and the next like it. Steps there may be
// set exactly like running text, so only the rules tell where they end.
func ruled(s *scene.Scene, caption paper.Box) []scene.Tier {
	var top scene.Rule
	for _, rule := range scene.RulesBetween(s.Across, caption.Y1-2, s.Frame.Y1) {
		switch {
		case !rule.Covers(caption.MidX()) || rule.Length() < 0.9*caption.Width():
		case top == scene.Rule{}:
			if top = rule; rule.At > caption.Y1+s.Em {
				return nil
			}
		case rule.Matches(top) && rule.At > top.At+s.Em:
			room := paper.Box{X0: top.From, Y0: top.At, X1: top.To, Y1: rule.At}
			if slices.ContainsFunc(s.Taken, room.Holds) {
				return nil
			}
			return s.Tiers(room, scene.Down)
		}
	}
	return nil
}

func adjoining(s *scene.Scene, caption paper.Box, d scene.Direction) []scene.Tier {
	from := s.Column(caption)
	from.X0 -= s.Em // line numbers hang in the margin
	tiers := s.Tiers(s.Reach(from, d), d)
	last := caption
	for i, tier := range tiers {
		isCode := tier.Lines == nil || tier.Lines[len(tier.Lines)-1].Mono > 0.5
		if gap := d.Gap(last, tier.Box); gap > 2*s.Em || gap > s.Em && i > 0 && !isCode {
			tiers = tiers[:i]
			break
		}
		last = tier.Box
	}
	if len(scene.LinesOf(tiers)) == 0 {
		return nil
	}
	return tiers
}

var stepNumber = regexp.MustCompile(`^\d{1,3}[:.]?$`)

// steps writes each row after its number, if it has one, and two spaces for each em of indent.
func steps(rows []*text.Line, composer *text.Composer) []paper.Rich {
	const maxIndent = 40
	numbers, margin := make([]string, len(rows)), math.Inf(1)
	width := 0
	for i, row := range rows {
		if first := row.Words[0].Text; len(row.Words) > 1 && stepNumber.MatchString(first) {
			numbers[i], rows[i], width = first, row.Part(1, len(row.Words)), max(width, len(first)+1)
		}
	}
	for i, row := range rows {
		if numbers[i] != "" || width == 0 {
			margin = min(margin, row.Box.X0)
		}
	}
	result := make([]paper.Rich, len(rows))
	for i, row := range rows {
		indent := width + int(math.Round(2*(row.Box.X0-margin)/row.Size))
		if numbers[i] == "" && indent < width {
			indent = 0
		}
		prefix := numbers[i] + strings.Repeat(" ", min(max(0, indent-len(numbers[i])), maxIndent))
		step, _ := composer.Compose([]*text.Line{row})
		step.Text = prefix + step.Text
		for m := range step.Marks {
			step.Marks[m].Start += len(prefix)
			step.Marks[m].End += len(prefix)
		}
		result[i] = step
	}
	return result
}
