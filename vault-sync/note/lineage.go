package note

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"

	"pith/daemon/paper"
	"pith/vault-sync/escape"
)

const (
	maxBuildsOn = 8
	maxUses     = 3
)

// buildsOn lists the papers that this one takes its parts, data and baselines from.
func (w *writer) buildsOn() string {
	var keys []string
	uses := map[string][]string{}
	note := func(key, use string) {
		if _, seen := uses[key]; !seen {
			keys, uses[key] = append(keys, key), nil
		}
		if use != "" && len(uses[key]) < maxUses && !slices.Contains(uses[key], use) {
			uses[key] = append(uses[key], use)
		}
	}
	for _, fact := range w.digest.own(paper.Method, paper.Component, paper.Hyperparameter, paper.Dataset, paper.Result) {
		if fact.Type != paper.Result && !fact.Negated {
			note(fact.Citation, plain(fact.Name))
		}
		if fact.Baseline != nil {
			note(fact.Baseline.Citation, "baseline")
		}
	}
	var lines []string
	for _, key := range keys {
		at := slices.IndexFunc(w.Paper.References, func(reference paper.Reference) bool { return reference.Key == key })
		if key != "" && at >= 0 && len(lines) < maxBuildsOn {
			lines = append(lines, w.reference(w.Paper.References[at], uses[key]))
		}
	}
	return strings.Join(lines, "\n")
}

func (w *writer) reference(reference paper.Reference, uses []string) string {
	title := plain(reference.Title)
	cited := paper.Record{ArxivID: reference.ArxivID, DOI: reference.DOI}
	if address := escape.URL(cited.URL()); address != "" && title != "" {
		title = "[" + title + "](" + address + ")"
	}
	text := joinFilled([]string{w.citation(reference.Key), title}, ", ")
	return bullet(words(text, around("(", strings.Join(uses, ", "), ")")), referenceID(reference.Key))
}

// referenceID lets the bullet be merged on its own, as a fact's is.
func referenceID(key string) string {
	hash := sha256.Sum256([]byte(key))
	return "ref-" + hex.EncodeToString(hash[:3])
}
