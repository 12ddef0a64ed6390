package note

import (
	"regexp"
	"strings"

	"pith/daemon/paper"
)

const notStated = "*not stated*"

// cues are the words, in lower case, with which a paper speaks of each row of the reproduction sheet.
var cues = map[string][]string{
	"Task":     {" task of", "the task ", "the problem of", "aim of th", "objective of th", "purpose of th", "goal of th"},
	"Model":    {"our model", "proposed model", "our architecture", "our network", "models were fitted", "regression model", "mixed model"},
	"Loss":     {"loss function", "cross-entropy", "cross entropy", "training objective", "objective function", "training loss", "cost function", "ranking loss", "hinge loss"},
	"Data":     {"dataset", "data set", "corpus", "cohort", "were recruited", "were enrolled", "were collected", "were purchased"},
	"Metrics":  {"evaluation metric", "as the metric", "primary outcome", "primary endpoint", "accuracy", "f1-score", "f1 score", "rmse"},
	"Hardware": {" gpu", " tpu", " cpu", "spectrometer", "diffractometer", "microscope", "telescope"},
	"Code":     {"github.", "gitlab.", "zenodo", "source code", "code is available", "code availability", "our code"},
	"Settings": {"learning rate", "batch size", "hyperparameter", "hyper-parameter", "was set to", "were set to", "°c"},
}

var othersWork = regexp.MustCompile(`(?i)related|background|previous work|prior work`)

// unanswered fills a row for which no fact was found. Saying "not stated" of something that the paper
// does state would be a wrong fact, so it points to the first mention if there is one.
func (w *writer) unanswered(row string) string {
	for i := range w.Paper.Blocks {
		block := &w.Paper.Blocks[i]
		isProse := block.Type == paper.TextBlock || block.Type == paper.ListItemBlock || block.Type == paper.FootnoteBlock
		if !isProse || block.Type != paper.FootnoteBlock && othersWork.MatchString(w.digest.headingOver(block)) {
			continue
		}
		// Only ASCII is folded, so that offsets hold.
		text := strings.Map(func(r rune) rune {
			if 'A' <= r && r <= 'Z' {
				return r + 'a' - 'A'
			}
			return r
		}, block.Text)
		for _, cue := range cues[row] {
			if at := strings.Index(text, cue); at >= 0 {
				return words("*not extracted; see*", w.link(block.Locate(at, at+len(cue)), ""))
			}
		}
	}
	return notStated
}
