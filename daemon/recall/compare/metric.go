package compare

import (
	"strings"

	"golang.org/x/text/unicode/norm"

	"pith/daemon/extract/cue"
)

// metricSpelling is the usual name of a metric, for the patterns of its spellings in lower case and without spaces.
type metricSpelling struct {
	pattern pattern
	name    string
	// share marks a metric between 0 and 1, which papers print as a fraction or as a percentage.
	share bool
}

func spelled(expression, name string, share bool) metricSpelling {
	return metricSpelling{cue.Pattern(`^(?:` + expression + `)$`), name, share}
}

const fScore = `f1?(?:measure)?`

var metricSpellings = []metricSpelling{
	spelled(`accu?|accurac(?:y|ies)`, "Accuracy", true),
	spelled(`top(\d)acc(?:uracy)?`, "Top-$1 accuracy", true),
	spelled(fScore, "F1", true),
	spelled(`mf1|macro(?:avg|averaged?)?`+fScore, "Macro-F1", true),
	spelled(`micro(?:avg|averaged?)?`+fScore, "Micro-F1", true),
	spelled(`(?:avg|average|mean)`+fScore, "Mean F1", true),
	spelled(`(?:avg|average|mean)acc(?:uracy)?`, "Mean accuracy", true),
	spelled(`em|exact(?:match)?`, "EM", true),
	spelled(`(?:p|pre|prec|precision)(@\d+)?`, "Precision$1", true),
	spelled(`(?:r|rec|recall)(@\d+)?`, "Recall$1", true),
	spelled(`(?:r|rg|rouge)([1-4])`, "ROUGE-$1", true),
	spelled(`(?:r|rg|rouge)l`, "ROUGE-L", true),
	spelled(`(?:b|bleu)([1-4])`, "BLEU-$1", true),
	spelled(`bleu`, "BLEU", true),
	spelled(`meteor`, "METEOR", true),
	spelled(`map(@\d+)?`, "MAP$1", true),
	spelled(`mrr(@\d+)?`, "MRR$1", true),
	spelled(`ndcg(@\d+)?`, "nDCG$1", true),
	spelled(`hits?(@\d+)`, "Hits$1", true),
	spelled(`auc|auroc`, "AUC", true),
	spelled(`uas`, "UAS", true),
	spelled(`las`, "LAS", true),
	spelled(`miou`, "mIoU", true),
	spelled(`dice`, "Dice", true),
	spelled(`sensitivity`, "Sensitivity", true),
	spelled(`specificity`, "Specificity", true),
	spelled(`pearson(?:correlation)?`, "Pearson", true),
	spelled(`spearman(?:correlation)?`, "Spearman", true),
	spelled(`err|error(?:rates?)?`, "Error", true),
	spelled(`wer|worderrorrates?`, "WER", true),
	spelled(`ppl|perplexit(?:y|ies)`, "Perplexity", false),
	spelled(`hr|hazardratio`, "Hazard ratio", false),
	spelled(`or|oddsratio`, "Odds ratio", false),
}

var metricNoise = cue.Pattern(`['’]s\b|scores?$|[\s._‐–-]`)

func bareMetric(name string) string {
	return metricNoise().ReplaceAllString(strings.ToLower(norm.NFKC.String(name)), "")
}

// usualMetric returns a metric's usual name, or the printed one if it has none.
func usualMetric(printed string) (name string, share bool) {
	bare := bareMetric(printed)
	for _, spelling := range metricSpellings {
		if spelling.pattern().MatchString(bare) {
			return spelling.pattern().ReplaceAllString(bare, spelling.name), spelling.share
		}
	}
	return printed, false
}

// MetricKey is the same for all spellings of a metric: "Acc.", "accuracy"; "RG-1", "ROUGE-1".
func MetricKey(name string) string {
	usual, _ := usualMetric(name)
	return bareMetric(usual)
}
