package service

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"testing"

	"pith/daemon/library"
	"pith/daemon/paper"
	"pith/daemon/source/sourcetest"
)

// madeUp is a paper with 60 results on three datasets, 8 settings and 40 references. One paper in ten
// reports on the dataset Popular.
func madeUp(number int, random *rand.Rand) *paper.Paper {
	title := func(n int) string { return fmt.Sprintf("A study of made-up things, part %d", n) }
	p := &paper.Paper{Title: title(number), Authors: []string{fmt.Sprintf("Mina Aho%c%c", 'a'+number%26, 'a'+number/26%26)}, Year: 2020}
	p.Metadata.SHA256, p.Blocks = library.Hash([]byte(p.Title)), []paper.Block{{ID: "b1"}}
	datasets := []string{fmt.Sprint("Shards-", random.IntN(200)), fmt.Sprint("Clay-", random.IntN(200)), fmt.Sprint("Slip-", random.IntN(200))}
	if number%10 == 0 {
		datasets[0] = "Popular"
	}
	add := func(fact paper.Fact, value float64) {
		fact.Value, fact.Normalised = strconv.FormatFloat(value, 'f', 1, 64), &paper.Quantity{Value: value}
		fact.Quote, fact.Confidence = fact.Name+" | "+fact.Dataset+" "+fact.Metric+" | "+fact.Value, 0.9
		y := float64(10 * len(p.Facts))
		fact.SourceBlock, fact.Evidence, fact.Place = "b1", []string{"b1"}, paper.Place{Page: 1, Box: paper.Box{X0: 70.5, Y0: y, X1: 90.5, Y1: y + 9}}
		p.Facts = append(p.Facts, fact)
	}
	for i := range 60 {
		method := random.IntN(300)
		add(paper.Fact{
			Type: paper.Result, Name: fmt.Sprint("KilnNet-", method), Own: i < 12, Dataset: datasets[i%3] + " test",
			Metric: []string{"F1", "EM"}[i/3%2], HigherIsBetter: new(true),
		}, float64(600+method+random.IntN(2))/10)
	}
	for i := range 8 {
		add(paper.Fact{Type: paper.Hyperparameter, Name: fmt.Sprint("setting ", i), Own: true}, float64(i))
	}
	for i := range 40 {
		p.References = append(p.References, paper.Reference{Key: fmt.Sprint("Ref", i), Title: title(int(random.ExpFloat64() * 8000)), SourceBlock: "b1"})
	}
	return p
}

// BenchmarkLargeLibrary times the operations on 2,000 papers. Making them takes about a minute.
func BenchmarkLargeLibrary(b *testing.B) {
	ctx, random := b.Context(), rand.New(rand.NewPCG(1, 2))
	svc := must(Open(ctx, sourcetest.NewSite(b).Settings(b)))
	defer svc.Close()
	var keys []string
	for number := range 2000 {
		entry, _, err := svc.library.Store(ctx, madeUp(number, random), "paper.pdf", library.Details{})
		keys = append(keys, must(entry, err).CiteKey)
	}
	must(svc.SharedDatasets(ctx))
	timed := func(name string, run func()) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				run()
			}
		})
	}
	timed("five papers", func() { must(svc.Compare(ctx, CompareRequest{Selection: Selection{Papers: keys[:5]}})) })
	timed("dataset and metric", func() { must(svc.Compare(ctx, CompareRequest{Dataset: "Popular", Metric: "F1"})) })
	timed("dataset", func() { must(svc.Compare(ctx, CompareRequest{Dataset: "Popular"})) })
	timed("lineage of a paper", func() { must(svc.Lineage(ctx, Selection{Papers: keys[:1]})) })
	timed("suggest", func() { must(svc.Suggest(ctx, DefaultSuggestions)) })
	timed("look for due concepts", func() { must(svc.library.DueConcepts(ctx, "")) })
}
