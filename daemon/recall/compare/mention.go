package compare

import (
	"slices"
	"strings"

	"pith/daemon/extract/cue"
)

// ConceptKind is what papers can have in common.
type ConceptKind string

// The kinds of concept.
const (
	DatasetConcept ConceptKind = "dataset"
	MethodConcept  ConceptKind = "method"
)

// Role is what a paper does with a concept.
type Role string

// The roles.
const (
	Introduces Role = "introduces"
	Uses       Role = "uses"
	Reports    Role = "reports"
)

// Mention is the most telling place where a paper deals with a named method or dataset.
type Mention struct {
	// Concept is the same in all papers: "dataset:squad", "method:adam".
	Concept string `json:"concept"`
	Name    string `json:"name"`
	Role    Role   `json:"role"`
	// HasResults says that the paper has numbers for the method, or on the dataset.
	HasResults bool `json:"has_results,omitempty"`
	Source
}

// ParseConcept parts a concept into its kind and its DatasetKey or MethodKey.
func ParseConcept(concept string) (ConceptKind, string) {
	kind, key, _ := strings.Cut(concept, ":")
	return ConceptKind(kind), key
}

func mentionsOf(traits []Trait, results []Result) []Mention {
	var mentions []Mention
	add := func(kind ConceptKind, key, name string, role Role, source Source) {
		concept := string(kind) + ":" + key
		at := slices.IndexFunc(mentions, func(m Mention) bool { return m.Concept == concept })
		if at < 0 {
			at, mentions = len(mentions), append(mentions, Mention{Concept: concept, Name: name, Role: role, Source: source})
		}
		mentions[at].HasResults = mentions[at].HasResults || role == Reports
	}
	for _, trait := range traits {
		data, _ := parseDataset(trait.Text)
		switch method := methodName(trait.Text); {
		case trait.Label == Data:
			add(DatasetConcept, DatasetKey(data), data, Uses, trait.Source)
		case trait.Label == Model && isCoined(method):
			add(MethodConcept, MethodKey(method), method, Introduces, trait.Source)
		case (trait.Label == Parts || trait.Label == Optimiser || trait.Label == Loss) && isCoined(method):
			add(MethodConcept, MethodKey(method), method, Uses, trait.Source)
		}
	}
	for _, r := range results {
		if !isVague(r.Dataset) && r.HigherIsBetter != nil {
			add(DatasetConcept, r.DatasetKey, r.Dataset, Reports, r.Source)
		}
		if r.namesOneMethod() && !r.VagueData && !r.Ablation {
			add(MethodConcept, r.MethodKey, methodName(r.Of), Reports, r.Source)
		}
	}
	return mentions
}

// namesOneMethod is false for a row that is a combination, its authors, people, or a label such as "A0" or "Total".
func (r Result) namesOneMethod() bool {
	name := methodName(r.Of)
	return isCoined(name) && !strings.ContainsAny(name, "+(,") && !strings.Contains(name, "et al") &&
		!yardsticks.In(cue.Words(name)) && (r.Citation != "" || !isVague(name))
}

// isCoined tells a method's own name from a description of one.
func isCoined(name string) bool {
	const maxWords = 4
	return name != strings.ToLower(name) && !isCommon(name) && len(strings.Fields(name)) <= maxWords && !strings.ContainsAny(name, "{}")
}

// UsualName is the spelling that most of the mentions have, and of equals the first.
func UsualName(mentions []Mention) string {
	return commonest(mentions, func(m Mention) string { return m.Name })
}

func commonest[T any](items []T, name func(T) string) string {
	best, counts := "", map[string]int{}
	for _, item := range items {
		if counts[name(item)]++; counts[name(item)] > counts[best] {
			best = name(item)
		}
	}
	return best
}

// IsAbout reports whether a result is one of that method, or on that dataset.
func (r Result) IsAbout(concept string) bool {
	kind, key := ParseConcept(concept)
	return !r.VagueData && (kind == DatasetConcept && r.DatasetKey == key || kind == MethodConcept && r.MethodKey == key)
}
