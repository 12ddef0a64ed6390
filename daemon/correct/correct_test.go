package correct

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pith/daemon/paper"
)

const statement = "We use a dropout of 0.1 and a label smoothing of 0.1 on all sub-layers."

func setting(id, name, value, quote string) paper.Fact {
	return paper.Fact{ID: id, Type: paper.Hyperparameter, Name: name, Value: value, Quote: quote, Own: true}
}

func ids(facts []paper.Fact) string {
	var all []string
	for _, fact := range facts {
		all = append(all, fact.ID)
	}
	return strings.Join(all, " ")
}

func TestKeepIDs(t *testing.T) {
	earlier := []paper.Fact{
		setting("drop", "dropout", "0.1", statement),
		setting("smooth", "label smoothing", "0.1", statement),
		setting("rate", "learning rate", "3", "The learning rate is 3 × 10 4."),
	}
	later := []paper.Fact{
		setting("a", "label smoothing", "0.1", strings.Replace(statement, "sub-layers", "sublayers", 1)),
		setting("b", "dropout rate", "0.1", statement),
		setting("rate", "learning rate", "3 × 10⁻⁴", "The learning rate is 3 × 10⁻⁴."),
	}
	KeepIDs(earlier, later)
	if got := ids(later); got != "smooth drop rate2" {
		t.Errorf("got %s; a fact with another value must not take an old id", got)
	}
}

func TestKeepIDsUndoesAnyRenamingAndShuffling(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 50 {
		var earlier, later []paper.Fact
		for i := range 30 {
			name, value := fmt.Sprint("size ", i), fmt.Sprint(random.IntN(3))
			earlier = append(earlier, setting(name, name, value, "We set the "+name+" to "+value))
			later = append(later, setting(fmt.Sprint(i), name, value, earlier[i].Quote))
		}
		random.Shuffle(len(later), func(i, j int) { later[i], later[j] = later[j], later[i] })
		later = later[:random.IntN(len(later))]
		KeepIDs(earlier, later)
		if i := slices.IndexFunc(later, func(fact paper.Fact) bool { return fact.ID != fact.Name }); i >= 0 {
			t.Fatalf("%q got the id %q", later[i].Name, later[i].ID)
		}
	}
}

func onPages(texts ...string) *paper.Paper {
	p := &paper.Paper{}
	for i, text := range texts {
		p.Blocks = append(p.Blocks, paper.Block{ID: fmt.Sprint("b", i+1), Place: paper.Place{Page: i + 1}, Rich: paper.Rich{Text: text}})
	}
	return p
}

func TestApplyFindsCorrectedFactsInANewReading(t *testing.T) {
	p := onPages("A new first page.", statement, "We train for 3 days.")
	p.Facts = []paper.Fact{setting("x", "dropout rate", "0.1", statement), setting("y", "label smoothing", "0.1", statement), setting("z", "", "", "It is fine.")}
	p.KeySentences = []paper.KeySentence{{Text: statement}, {Text: "It is fine."}}
	Apply(p, []Correction{
		{Verdict: Wrong, Fact: setting("old", "dropout", "0.1", statement)},
		{Verdict: Unimportant, Fact: setting("older", "", "", "It is fine.")},
		{Verdict: Missing, Fact: setting("mine", "time", "3", "train for 3 days.")},
	})
	if ids(p.Facts) != "mine y" || p.Facts[0].SourceBlock != "b3" || p.Facts[0].Page != 3 {
		t.Errorf("got %+v", p.Facts)
	}
	if len(p.KeySentences) != 1 || p.KeySentences[0].Text != statement {
		t.Errorf("got %+v", p.KeySentences)
	}
}

func TestGroundTakesThePapersOwnWords(t *testing.T) {
	p := onPages("Memory use is low.", "We test two models. Our ﬁrst model cuts memory use by 41.5% on sub-layers. The other does not.")
	fact, err := Ground(p, Addition{Quote: "first model CUTS\nmemory use by 41", Type: paper.Result, Value: "41.5"})
	if err != nil || fact.Quote != "Our ﬁrst model cuts memory use by 41.5% on sub-layers." || fact.Page != 2 || fact.SourceBlock != "b2" {
		t.Errorf("got %+v, %v", fact, err)
	}
	for want, addition := range map[string]Addition{
		"not in the paper":     {Quote: "cuts time"},
		"page 1 and on page 2": {Quote: "memory use"},
		`"45" is not in`:       {Quote: "by 41.5%", Value: "45"},
		`"1.5" is not in`:      {Quote: "by 41.5%", Value: "1.5"},
		"one of":               {Quote: "by 41.5%", Type: "finding"},
	} {
		if _, err := Ground(p, addition); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v gave %v, want %q", addition, err, want)
		}
	}
}
