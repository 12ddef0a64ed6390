package results

import (
	"strings"

	"pith/daemon/extract/cue"
	"pith/daemon/paper"
)

// The metrics whose names are shared across papers. Short forms must be in capitals to count.
const (
	rising = `(?i:(?:(?:macro|micro|weighted|mean|avg\.?|average|top-?\d|n-gram|unigram|balanced)[- ])*` +
		`(?:accurac(?:y|ies)|accu?\b\.?|f-?[1₁](?:[- ](?:score|measure))?|f[- ](?:score|measure)|precision(?:@\d+)?|prec\b\.?|recall(?:@\d+)?|` +
		`exact[- ]match|bleu(?:-?\d)?|rouge(?:[- ]?[1-4lw]\b)?|meteor|cider|ndcg(?:@\d+)?|hits?@\d+|` +
		`(?:pearson|spearman)(?:['’]s)?(?: correlation)?|correlation|sensitivity|specificity|dice|success rate|win rate|pass@\d+))|` +
		`\b(?:EM|[mM]?AP(?:@\d+)?|MRR(?:@\d+)?|AU(?:C|ROC|PRC)|[UL]AS|m?IoU|PSNR|SSIM|MCC|(?:R|RG|B)-[1-4L]|R[12L]|MF1|Exact|[PR]@\d+)\b`
	falling = `(?i:(?:(?:word|character|test|mean|absolute|squared|top-?\d) )*error(?: rates?)?\b|\berr\b\.?|perplexit(?:y|ies)|\bppl|\bbpc\b)|` +
		`\b(?:[WCPT]ER|R?MSE|MAE|N?ME|FID|NLL|EER)\b`
	effect = `(?i:(?:adjusted )?(?:(?:hazard|odds|risk|rate) ratio|relative risk|(?:weighted |standardi[sz]ed )?mean difference))|\b(?:a?(?:HR|OR|RR)|[WS]MD)\b`
)

var (
	metricPattern = cue.Pattern(`(` + rising + `)|(` + falling + `)|` + effect)
	// initials are metrics only as a whole header, in a table that has an F-score too.
	initials = map[string]bool{"P": true, "R": true, "F": true, "Rec": true, "Rec.": true, "Pre": true, "Pre.": true}
)

// metric is the name of one, at the bytes [start, end) of some text.
type metric struct {
	name       string
	start, end int
	// higherIsBetter is nil for an effect size or a physical property.
	higherIsBetter *bool
}

func metricsIn(text string) (found []metric) {
	for _, at := range metricPattern().FindAllStringSubmatchIndex(text, -1) {
		if at[0] > 0 && isWordByte(text[at[0]-1]) || at[1] < len(text) && isWordByte(text[at[1]]) && isWordByte(text[at[1]-1]) && text[at[1]] != 's' {
			continue
		}
		if strings.HasSuffix(strings.ToLower(text[:at[0]]), "standard ") || strings.HasPrefix(text[at[1]:], "-") && at[2] < 0 {
			continue // "standard error", "HR-MS"
		}
		m := metric{name: text[at[0]:at[1]], start: at[0], end: at[1]}
		if at[2] >= 0 || at[4] >= 0 {
			m.higherIsBetter = new(at[2] >= 0)
		}
		found = append(found, m)
	}
	return found
}

func isWordByte(c byte) bool {
	return c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' || c >= '0' && c <= '9'
}

// key is the same for "Acc.", "accuracy" and "accuracies".
func (m metric) key() string {
	key := paper.Squash(m.name)
	for _, short := range [][2]string{{"acc", "acc"}, {"perplexit", "ppl"}, {"exactmatch", "em"}, {"f1", "f1"}, {"fscore", "f1"}, {"fmeasure", "f1"}} {
		if strings.HasPrefix(key, short[0]) {
			return short[1]
		}
	}
	return key
}

// SameMetric reports whether two names are spellings of one metric.
func SameMetric(a, b string) bool { return a != "" && metric{name: a}.key() == metric{name: b}.key() }

// soleMetric returns the benchmark metric that the texts name at least twice as often as any other, and how often.
func soleMetric(texts ...string) (metric, int) {
	var best metric
	counts := map[string]int{}
	for _, text := range texts {
		for _, m := range metricsIn(text) {
			if m.higherIsBetter == nil {
				continue
			}
			if counts[m.key()]++; counts[m.key()] > counts[best.key()] {
				best = m
			}
		}
	}
	for key, count := range counts {
		if key != best.key() && 2*count > counts[best.key()] {
			return metric{}, 0
		}
	}
	best.name = strings.NewReplacer("ccuracies", "ccuracy", "erplexities", "erplexity").Replace(best.name)
	return best, counts[best.key()]
}
