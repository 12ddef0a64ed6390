package facts_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"pith/daemon/extract/facts"
	"pith/daemon/paper"
	"pith/models"
)

func isHardware(fact paper.Fact) bool { return fact.Role == paper.HardwareRole }

func trainingPaper(n int) *paper.Paper {
	return write("# Training", fmt.Sprintf("We use a batch size of %d. All runs used %d NVIDIA V100 GPUs.", 16*n, n))
}

func TestLearningCarriesOverToNewPapers(t *testing.T) {
	var lessons []facts.Lesson
	for n := 2; n < 7; n++ {
		p := trainingPaper(n)
		found := factsOf(t, p, facts.Learned{})
		lessons = append(lessons, facts.Lesson{Paper: p, Wrong: []paper.Fact{found[slices.IndexFunc(found, isHardware)]}})
	}
	learned, report, err := facts.Learn(t.Context(), lessons, facts.Learned{})
	if err != nil || !report.Kept || report.Used != 5 || learned.Revision != 1 {
		t.Fatalf("got %+v, %v", report, err)
	}
	file := filepath.Join(t.TempDir(), "learned.json")
	data, _ := json.Marshal(learned)
	if err := os.WriteFile(file, data, 0o600); err != nil {
		t.Fatal(err)
	}
	if learned, err = facts.LoadLearned(file); err != nil {
		t.Fatal(err)
	}
	confidence := func(learned facts.Learned) float64 {
		found := factsOf(t, trainingPaper(8), learned)
		if i := slices.IndexFunc(found, isHardware); i >= 0 {
			return found[i].Confidence
		}
		return 0
	}
	if before, after := confidence(facts.Learned{}), confidence(learned); after > before-0.2 {
		t.Errorf("confidence went from %v to %v", before, after)
	}
	if _, _, err := facts.Learn(t.Context(), lessons[:1], learned); err == nil {
		t.Error("one paper cannot both teach and check")
	}
}

func TestContradictoryCorrectionsAreNotKept(t *testing.T) {
	p := write("# Training", "We trained each of the models until the loss stopped falling.")
	quoted := []paper.Fact{{Quote: p.Blocks[2].Text}}
	learned, report, err := facts.Learn(t.Context(), []facts.Lesson{{Paper: p, Missing: quoted}, {Paper: p, Unimportant: quoted}}, facts.Learned{})
	if err != nil || report.Kept || learned.Revision != 0 {
		t.Errorf("got %+v, %v", report, err)
	}
}

func TestLayersFittedForOtherModelsAreIgnored(t *testing.T) {
	stale := facts.Learned{Last: models.Last{Version: "older", Importance: models.Logistic{"bias": 9}, Confidence: models.Logistic{"bias": 9}}}
	if !reflect.DeepEqual(stale.Models().Last, models.Shipped().Last) {
		t.Error("they were used")
	}
}
