package lineage

import (
	"fmt"

	"pith/daemon/recall/compare"
)

// fromTables returns, by reference key, the works that the paper's best result beats. A work that is
// ahead or level anywhere, with any of its rows, is not outperformed.
func fromTables(results []compare.Result, named map[string]string) map[string]Relation {
	wins, held := map[string]Relation{}, map[string]bool{}
	for _, contest := range compare.ByBenchmark(results) {
		if contest[0].HigherIsBetter == nil || contest[0].Split == "train" {
			continue
		}
		for _, rival := range contest {
			key := rival.Citation
			if key == "" && !rival.CommonMethod {
				key = named[rival.MethodKey]
			}
			best, found := bestOwn(contest, rival.Table)
			if rival.Own || key == "" || !found {
				continue
			}
			if _, seen := wins[key]; !best.Beats(rival) {
				held[key] = true
			} else if !seen && best.IsSurelyOwn() {
				wins[key] = victory(best, rival)
			}
		}
	}
	for key := range held {
		delete(wins, key)
	}
	return wins
}

// bestOwn looks in one table, since another may have other conditions.
func bestOwn(contest []compare.Result, table string) (best compare.Result, found bool) {
	for _, r := range contest {
		if r.Own && !r.Ablation && r.Table == table && table != "" && (!found || r.Beats(best)) {
			best, found = r, true
		}
	}
	return best, found
}

func victory(own, rival compare.Result) Relation {
	return Relation{
		Kind: Outperforms, Method: rival.Of, Evidence: []compare.Source{own.Source, rival.Source},
		Detail: fmt.Sprintf("%s: %s against %s", own.Title(), own.Text, rival.Text),
	}
}
