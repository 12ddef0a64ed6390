package recall

import (
	"context"
	"slices"

	"pith/daemon/extract/cue"
	"pith/daemon/recall/draft"
)

var (
	// borrows marks a sentence that leans on the work of others.
	borrows = cue.Pattern(`(?i)\b(?:(?:ha(?:s|ve)|had) (?:\w+ )?(?:been (?:\w+ )?)?(?:shown|proposed|found|reported|demonstrated|observed|studied|applied|used|achieved|proven?|explored)|` +
		`(?:was|were) (?:\w+ )?(?:proposed|introduced|pioneered)|(?:previous|prior|recent|earlier|existing|related|several|many) (?:\w+ )?(?:works?|studies|research|approaches|methods|models|authors)|` +
		`it is (?:well )?known|(?:widely|commonly) used|inspired by|in the literature)\b`)
	pointsInward = cue.Pattern(`(?i)\b(?:in this (?:paper|work|section|chapter|thesis)|our (?:results?|model|method|approach|experiments?)|we (?:have )?(?:propose|present|show|introduce)[nd]?)\b`)
)

// sureEnough is the confidence needed to say that a sentence wants a citation, which is asked of every sentence of a manuscript.
const sureEnough = 0.9

// Want is a sentence that seems to want a citation, with the paper that would fit.
type Want struct {
	Sentence draft.Sentence
	Hint
}

// Wants returns the sentences without a citation that lean on earlier work which the library has, or that name
// something which a paper of the library introduced and the manuscript never cites. Each such name is reported once.
func (x *Index) Wants(ctx context.Context, sentences []draft.Sentence, cited []int64) ([]Want, error) {
	var wants []Want
	credited := slices.Clone(cited)
	for i, s := range sentences {
		follows := i > 0 && sentences[i-1].Paragraph == s.Paragraph && hasCitation(sentences[i-1])
		if hasCitation(s) || len(s.Text) > maxQuery {
			continue
		}
		subjects, err := x.subjects(ctx, s, nil)
		if err != nil {
			return nil, err
		}
		var named []int64
		for _, subject := range subjects {
			named = append(named, subject.Papers...)
		}
		named = slices.DeleteFunc(named, func(id int64) bool { return slices.Contains(credited, id) })
		leans := !follows && borrows().MatchString(s.Text) && !pointsInward().MatchString(s.Text)
		if len(named) == 0 && !leans {
			continue
		}
		hints, err := x.Hints(ctx, Request{Text: s.Prose(), Cited: cited})
		if err != nil {
			return nil, err
		}
		at := slices.IndexFunc(hints, func(h Hint) bool { return slices.Contains(named, h.Paper) })
		if at >= 0 {
			credited = append(credited, hints[at].Paper)
			wants = append(wants, Want{s, hints[at]})
		} else if leans && len(hints) > 0 && hints[0].Confidence >= sureEnough {
			wants = append(wants, Want{s, hints[0]})
		}
	}
	return wants, nil
}

func hasCitation(s draft.Sentence) bool { return len(s.Citations) > 0 || len(s.Credits()) > 0 }
