package lineage

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pith/daemon/paper"
	"pith/daemon/recall/compare"
)

var citationForm = regexp.MustCompile(`\b([A-Z][a-z]+)(?: et al\.)?(?:, | \()(\d{4})`)

// citing makes a paper of one paragraph, in which "Aho, 2019" and "Aho et al. (2019)" cite Aho.
func citing(text string) *paper.Paper {
	p := &paper.Paper{Blocks: []paper.Block{{Type: paper.TextBlock, Rich: paper.Rich{Text: text}}}}
	for _, at := range citationForm.FindAllStringSubmatchIndex(text, -1) {
		key, end := text[at[2]:at[3]], at[1]
		if strings.Contains(text[at[0]:end], "(") {
			end = min(end+1, len(text))
		}
		p.Blocks[0].Marks = append(p.Blocks[0].Marks, paper.Mark{Kind: paper.Citation, Start: at[0], End: end, Value: key})
		p.References = append(p.References, paper.Reference{Key: key, Title: "The collected works of " + key})
	}
	return p
}

func describe(links []Link) string {
	var parts []string
	for _, link := range links {
		for _, relation := range link.Relations {
			parts = append(parts, strings.TrimSpace(fmt.Sprint(relation.Kind, " ", link.Reference.Key, " ", relation.Method)))
		}
	}
	return strings.Join(parts, "; ")
}

func TestWhatASentenceDoesWithAWork(t *testing.T) {
	for text, want := range map[string]string{
		"We use the KilnNet model (Aho, 2019) and SlipNet (Diaz, 2020).":       "uses Aho KilnNet; uses Diaz SlipNet",
		"We evaluate our model on the Shards dataset (Aho, 2019; Diaz, 2020).": "uses Aho Shards; uses Diaz Shards",
		"All weights are initialised with ClayVec (Aho, 2019).":                "uses Aho ClayVec",
		"We use vectors trained on Shards (Aho, 2019).":                        "uses Aho",
		"Following Aho et al. (2019), we drop short samples.":                  "uses Aho",
		"Our model builds on KilnNet (Aho, 2019).":                             "builds_on Aho KilnNet",
		"We follow the approach of Aho et al. (2019).":                         "builds_on Aho",
		"Inspired by Aho et al. (2019), we fire the clay twice.":               "builds_on Aho",
		"We replace KilnNet (Aho, 2019) with SlipNet (Diaz, 2020).":            "replaces Aho KilnNet; cites Diaz SlipNet",
		"Instead of KilnNet (Aho, 2019), we use SlipNet (Diaz, 2020).":         "replaces Aho KilnNet; uses Diaz SlipNet",
		"Unlike Aho et al. (2019), we use gas instead of wood.":                "replaces Aho",
		"We do not use KilnNet (Aho, 2019).":                                   "cites Aho KilnNet",
		"In future work we will use KilnNet (Aho, 2019).":                      "cites Aho KilnNet",
		"We use a gate, which Aho et al. (2019) found useless.":                "cites Aho",
		"Following Aho et al. (2019), Diaz et al. (2020) use gas.":             "cites Aho; cites Diaz",
		"Their weights are initialised with ClayVec (Aho, 2019).":              "cites Aho ClayVec",
	} {
		if got := describe(LinksOf(citing(text), nil)); got != want {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestOnlyAWorkThatIsBehindEverywhereIsOutperformed(t *testing.T) {
	result := func(method, citation, data string, number float64) compare.Result {
		return compare.Result{
			Benchmark: compare.Benchmark{HigherIsBetter: new(true)}, Value: compare.Value{Of: method, Number: &number, Own: method == "Ours"},
			DatasetKey: data, MethodKey: compare.MethodKey(method), Citation: citation, Table: "t", Step: 0.1, Confidence: 0.9,
		}
	}
	got := describe(LinksOf(citing("There are KilnNet (Aho, 2019), SlipNet (Diaz, 2020) and GlazeNet (Osei, 2021)."), []compare.Result{
		result("Ours", "", "shards", 84), result("KilnNet", "", "shards", 80), result("SlipNet", "Diaz", "shards", 81), result("GlazeNet", "Osei", "shards", 84),
		result("Ours", "", "clay", 60), result("SlipNet", "Diaz", "clay", 61),
	}))
	if want := "outperforms Aho KilnNet; cites Diaz SlipNet; cites Osei GlazeNet"; got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
}

func TestRelatedPapersShareMoreThanWhatEveryoneCites(t *testing.T) {
	var features []Feature
	for id, works := range map[string]string{"a": "12345", "b": "12346", "c": "1789x", "d": "12345"} {
		for _, work := range works {
			features = append(features, Feature{id, string(work), "W" + string(work), true, len(works)})
		}
	}
	edges := RelatedEdges([]string{"a", "c"}, features, []Edge{{From: "d", To: "a"}})
	if !slices.Equal(Ends(edges), []string{"a", "b"}) || edges[0].Detail != "both cite W2, W3, W4 and 1 more" {
		t.Errorf("got %+v", edges)
	}
}

func FuzzLinksOf(f *testing.F) {
	f.Add("We use § KilnNet (Aho, 2019; Diaz, 2020) and [Osei et al. (2021)].")
	f.Fuzz(func(t *testing.T, text string) {
		for _, link := range LinksOf(citing(text), nil) {
			if quote := link.Relations[0].Evidence[0].Quote; !strings.Contains(text, quote) {
				t.Errorf("%q is not in the paper", quote)
			}
		}
	})
}
