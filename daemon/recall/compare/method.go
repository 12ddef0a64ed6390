package compare

import (
	"regexp"
	"slices"
	"strings"

	"pith/daemon/extract/cue"
	"pith/daemon/paper"
)

// pattern is compiled on first use.
type pattern = func() *regexp.Regexp

var (
	methodTrimmings = cue.Pattern(`(?i)^(?:(?:the|an?|our|ours:|standard|pre-?trained|open-source|off-the-shelf|mini-?batch) )+|` +
		`(?: (?:models?|methods?|algorithms?|optimi[sz]ers?|optimi[sz]ation|architectures?|framework|library|toolkit|technique|update rule|(?:word )?(?:embeddings?|vectors)))+$`)
	acronymPlural = cue.Pattern(`(\p{Lu}{2})s$`)
	acronymAfter  = cue.Pattern(`^[\pL -]+ [\pL-]+ \((\p{Lu}[\pL-]*\p{Lu})s?\)$`)
	bracketedYear = cue.Pattern(` ?[(\[][^()\[\]]*(?:19|20)\d\d[a-z]?[)\]]$`)
	singleModel   = cue.Pattern(`(?i) ?\(single(?: model)?\)$`)
	signs         = strings.NewReplacer("+", " plus ", " - ", " minus ", " − ", " minus ", " – ", " minus ", "w/o", "without", "w/", "with ", "&", " and ")
)

// methodName is "Adam" for "the Adam optimizer", and "SGD" for "stochastic gradient descent (SGD)".
func methodName(printed string) string {
	name := methodTrimmings().ReplaceAllString(printed, "")
	return acronymPlural().ReplaceAllString(acronymAfter().ReplaceAllString(name, "$1"), "$1")
}

// MethodKey is the same for "BiDAF", "Bi-DAF" and "the BIDAF model", but not for "BiDAF+" or "BiDAF (ensemble)".
func MethodKey(printed string) string {
	if bare := bracketedYear().ReplaceAllString(printed, ""); !strings.Contains(bare, "et al") && !strings.Contains(bare, " and ") && !isOneName(bare) {
		printed = bare
	}
	return squash(paper.Words(signs.Replace(methodName(singleModel().ReplaceAllString(printed, "")))))
}

var familyName = cue.Pattern(`^\p{Lu}\p{Ll}+$`)

// isOneName recognises what may be an author, whose year then tells which work is meant.
func isOneName(text string) bool { return familyName().MatchString(text) }

var commonMethods = cue.New("our, ours, proposed, this, work, paper, model*, method*, system*, baseline*, full, final, best, base, basic, simple, vanilla, " +
	"single, ensemble, joint, all, none, only, no, with, without, w, o, and, plus, large, small, random, majority, previous, sota, state, of, the, art, " +
	"lstm, bilstm, blstm, bi, gru, bigru, cnn, rnn, crf, svm, mlp, lr, logistic, linear, regression, bow, cbow, attention, att, seq2seq, transformer, " +
	"word*, char*, feature*, embedding*, max, mean, avg, average, pooling, layer*, bidirectional, classifier, parameter*, guess, unk, " +
	"control, placebo, sample, group, treatment")

// isCommon recognises a name such as "Ours", "LSTM" or "Control", behind which each paper has a system of its own.
func isCommon(name string) bool {
	return !slices.ContainsFunc(paper.Words(name), func(word string) bool {
		return len(word) > 1 && !isNumber(word) && !commonMethods.Cover(word)
	})
}

// yardsticks are no method to be the best.
var yardsticks = cue.New("human*, oracle, upper bound, gold")
