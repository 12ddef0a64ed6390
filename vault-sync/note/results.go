package note

import "pith/daemon/paper"

func (w *writer) results() string {
	return paragraphs(
		w.resultTable(w.digest.results, "this paper"),
		callout("[!example]- Ablations", around("\n", w.resultTable(w.digest.ablations, "value"), "")))
}

func (w *writer) resultTable(facts []*paper.Fact, valueHeader string) string {
	var rows [][]string
	for _, fact := range facts {
		rows = append(rows, []string{
			plain(fact.Name), plain(fact.Dataset), words(plain(fact.Metric), direction(fact)),
			words(around("**", w.value(fact), "**"), w.conflict(fact)), w.baseline(fact.Baseline), w.source(fact),
		})
	}
	return table([]string{"subject", "data", "metric", valueHeader, "best baseline", "source"}, rows)
}

func direction(fact *paper.Fact) string {
	switch {
	case fact.HigherIsBetter == nil || fact.Metric == "":
		return ""
	case *fact.HigherIsBetter:
		return "↑"
	default:
		return "↓"
	}
}

func (w *writer) baseline(baseline *paper.Baseline) string {
	if baseline == nil {
		return ""
	}
	return words(plain(baseline.Value), around("(", plain(baseline.Name), ")"))
}
