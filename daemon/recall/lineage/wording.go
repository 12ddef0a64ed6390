package lineage

import (
	"regexp"
	"strings"

	"pith/daemon/extract/cue"
)

const (
	adverbs = `(?:(?:also|then|first|further|thus|therefore|instead|only|here|have|both|all|\pL+ly),? )*`
	we      = `\b(?:we|, and) ` + adverbs
	ourWork = `\b(?:our|this) (?:[\pL-]+ ){0,2}(?:model|method|approach|work|architecture|system|implementation|framework|network|encoder|decoder|study)s? (?:is |are |was )?` + adverbs
	passive = `\b(?:is|are|was|were) ` + adverbs
)

// wording is a phrase that gives the works cited just after it a kind.
type wording struct {
	kind    Kind
	pattern func() *regexp.Regexp
	// reach is how many words may lie between the phrase and the citation.
	reach int
	// needs is who the sentence must speak of, since the phrase alone does not say.
	needs func(citation) bool
}

func worded(kind Kind, expression string, reach int, needs func(citation) bool) wording {
	return wording{kind, cue.Pattern(`(?i)(?:` + expression + `) `), reach, needs}
}

var wordings = []wording{
	worded(Replaces, we+`(?:replaced?|substituted?)`, 6, citation.speaksOfAuthors),
	worded(Replaces, `\b(?:instead of|in place of|rather than)(?: using)?`, 5, citation.authorsActNearby),
	worded(Replaces, `(?:^|, )(?:unlike|differen(?:t|tly) from|in contrast to)`, 6, citation.authorsSwap),
	// To follow a work's method is to build on it; to follow it in anything else is to use its recipe.
	worded(BuildsOn, `(?:`+we+`follow(?:ed)?|(?:^|, )following) the (?:[\pL-]+ ){0,2}(?:approach|architecture|model|framework|method|idea)`, 3, citation.authorsActNearby),
	worded(Uses, we+`follow(?:ed)?`, 8, citation.speaksOfAuthors),
	worded(Uses, `(?:^|, )following`, 8, citation.authorsActNearby),
	worded(BuildsOn, we+`(?:extend(?:ed)?|adapt(?:ed)?|modif(?:y|ied)|buil[dt] (?:up)?on|(?:draw|drew|take|took) inspiration from)`, 8, citation.speaksOfAuthors),
	worded(BuildsOn, ourWork+`(?:based on|buil(?:ds|t) (?:up)?on|extends|follows|inspired by|an? (?:extension|variant|adaptation) of|adapted from)`, 9, citation.speaksOfAuthors),
	worded(BuildsOn, `(?:^|, )(?:inspired by|building (?:up)?on)`, 8, citation.authorsActNearby),
	worded(Uses, we+`(?:used?|adopt(?:ed)?|employ(?:ed)?|utili[sz]ed?|appl(?:y|ied)|leveraged?|cho+se)`, 9, citation.speaksOfAuthors),
	worded(Uses, we+`(?:train|optimi[sz]e|initiali[sz]e|implement|tokeni[sz]e|regulari[sz]e)(?:e?d)? (?:[^ ,;§]+ ){0,6}(?:with|using)`, 7, citation.speaksOfAuthors),
	worded(Uses, we+`(?:(?:evaluate|test|train|experiment)(?:e?d)?|(?:conduct|perform|run)(?:ed)? experiments) (?:[^ ,;§]+ ){0,4}on`, 8, citation.speaksOfAuthors),
	worded(Uses, passive+`(?:optimi[sz]ed|initiali[sz]ed|implemented|tokeni[sz]ed|analy[sz]ed|performed|calculated|measured|assessed) (?:with|using)`, 6, citation.speaksOfNoOther),
}

// What ends a phrase's hold on the words after it: another clause, a contrast, or a mere example.
var (
	breaksHold = cue.New("which, that, where, while, whereas, but, not, no, unlike, than, instead, except, because, since, although, when, if, " +
		"such as, e g, like, similar, compared, compare, different, see, without, following, is, are, was, were, has, have, can, we, against, baseline*, to")
	stillHolds = strings.NewReplacer(" state of the art ", " ", " sequence to sequence ", " ", " end to end ", " ")
)

// kind is that of the nearest phrase whose hold reaches the citation.
func (c citation) kind() Kind {
	kind, nearest := Cites, -1
	for _, w := range wordings {
		matches := w.pattern().FindAllStringIndex(c.before, -1)
		if len(matches) == 0 {
			continue
		}
		if end := matches[len(matches)-1][1]; end > nearest && w.holds(c.before[end:]) && w.needs(c) {
			kind, nearest = w.kind, end
		}
	}
	return kind
}

var listGoesOn = cue.Pattern(`^(?:,? and|,) `)

// holds reports whether the words between a phrase and a citation are no more than the thing cited, or a list of such.
func (w wording) holds(between string) bool {
	for i, item := range strings.Split(between, cited) {
		words := cue.Text(stillHolds.Replace(string(cue.Words(item))))
		if i > 0 && (!listGoesOn().MatchString(item) || w.kind == Replaces || len(strings.Fields(item)) > maxListItem) {
			return false
		}
		if breaksHold.In(words) || len(strings.Fields(item)) > w.reach || strings.ContainsAny(item, ";:") {
			return false
		}
		// What follows "with" is the replacement.
		if w.kind == Replaces && (words.Holds(" with ") || words.Holds(" by ") && !strings.HasSuffix(item, " by ") || strings.Contains(item, ",")) {
			return false
		}
	}
	return true
}

const maxListItem = 4 // words

var (
	firstPerson = cue.New("we, our")
	notDone     = cue.New("will, would, could, plan, future, tried, if, might, may")
	others      = cue.New("they, their, authors, baseline*, previous*, prior, existing, often, usually, typically, commonly")
	weActNext   = cue.Pattern(`(?i)^(?:(?:,? and|,) ?` + cited + `)*,? (?:we|our) `)
	weActed     = cue.Pattern(`(?i)^(?:[^,]+, )?we `)
	swaps       = cue.New("instead, replac*, rather than, in place of")
	denial      = cue.New("not, no, never")
)

func (c citation) words() cue.Text { return cue.Words(c.before + " " + c.after) }

func (c citation) speaksOfAuthors() bool {
	return firstPerson.In(cue.Words(c.before)) && !notDone.In(cue.Words(c.before))
}

func (c citation) authorsActNearby() bool {
	return (weActNext().MatchString(c.after) || weActed().MatchString(c.before) && !denial.In(cue.Words(c.before))) && !notDone.In(c.words())
}

func (c citation) authorsSwap() bool {
	return c.authorsActNearby() && swaps.In(cue.Words(c.after))
}

// speaksOfNoOther takes a passive for the authors' own unless another work is named before its verb.
func (c citation) speaksOfNoOther() bool {
	return !strings.Contains(c.before, cited) && !others.In(c.words()) && !notDone.In(c.words())
}
