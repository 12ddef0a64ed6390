package compare

import (
	"encoding/csv"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pith/daemon/extract/quantity"
	"pith/daemon/paper"
)

// reporting makes a paper of rows "method|data|metric|value". A star marks its own method.
func reporting(id string, rows ...string) *paper.Paper {
	p := &paper.Paper{ID: id}
	for i, row := range rows {
		cells := strings.Split(row, "|")
		value := quantity.Find(cells[3])[0]
		fact := paper.Fact{
			ID: fmt.Sprint(id, i), Type: paper.Result, Name: strings.TrimPrefix(cells[0], "*"), Own: cells[0][0] == '*', Dataset: cells[1], Metric: cells[2],
			Value: value.Value, Unit: value.Unit, Normalised: value.Normalised, Quote: row, Confidence: 0.9, SourceBlock: "t", Evidence: []string{"t"},
			Place: paper.Place{Page: 2, Box: paper.Box{Y0: float64(10 * i), X1: 9, Y1: float64(10*i + 9)}},
		}
		if value.Unit == "" || value.Unit == "%" {
			fact.HigherIsBetter = new(cells[2] != "Error")
		}
		p.Facts = append(p.Facts, fact)
	}
	return p
}

func resultsOf(papers ...*paper.Paper) (results []Result) {
	for _, p := range papers {
		results = append(results, ResultsOf(p)...)
	}
	return results
}

func expectBoards(t *testing.T, c Comparison, want ...string) {
	t.Helper()
	var got []string
	for _, board := range c.Boards {
		line := board.Title() + ":"
		for _, entry := range board.Entries {
			line += fmt.Sprintf(" %s %v×%d", entry.Method, *entry.Values[0].Number, len(entry.Values))
			if entry.Disputed {
				line += "?"
			}
		}
		got = append(got, line)
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n  %s\nwant\n  %s", strings.Join(got, "\n  "), strings.Join(want, "\n  "))
	}
}

func TestABoardJoinsSpellingsAndScalesAndShowsDisagreement(t *testing.T) {
	c := Boards(resultsOf(
		reporting("a", "*KilnNet|Shards test|Acc.|84.03", "SlipNet|Shards test|Acc.|80.1", "LSTM|Shards test|Acc.|70.0"),
		reporting("b", "*GlazeNet|SHARDS Test set|accuracy|0.861", "Kiln-Net|SHARDS Test set|accuracy|0.840",
			"SlipNet|SHARDS Test set|accuracy|0.795", "LSTM|SHARDS Test set|accuracy|0.72"),
	), false)
	expectBoards(t, c, "SHARDS test, Accuracy ↑: GlazeNet 86.1×1 KilnNet 84.03×2 SlipNet 80.1×1? SlipNet 79.5×1? LSTM 72×1 LSTM 70×1")
	if d := c.Disagreements; len(d) != 1 || d[0].Method != "SlipNet" || len(d[0].Values) != 2 {
		t.Errorf("disagreements: %+v", d)
	}
}

func TestWhatDiffersIsNeverMerged(t *testing.T) {
	expectBoards(t, Boards(resultsOf(
		reporting("a", "*A|Shards test|F1|84.0", "*A|D1|F1|60.0", "*A|Shards|Error|0.8", "*Clay||Strength|1.2 GPa"),
		reporting("b", "*B|Shards dev|F1|85.0", "*B|D1|F1|61.0", "*B|Shards|Error|7.5", "*Slip||strength|900 MPa"),
		reporting("c", "*C|Shards|F1|86.0", "*C|Shards test Macro|F1|70.0", "*Glaze||strength|3 kg"),
	), false),
		"Strength: Clay 1.2e+09×1 Slip 9e+08×1", "Shards test, F1 ↑: A 84×1", "Shards test, Macro-F1 ↑: C 70×1",
		"D1, F1 ↑: A 60×1", "Shards, Error ↓: A 0.8×1", "Shards dev, F1 ↑: B 85×1", "D1, F1 ↑: B 61×1", "Shards, Error ↓: B 7.5×1",
		"Shards, F1 ↑: C 86×1", "strength: Glaze 3000×1")
}

func TestColumnsThatCannotBeToldApartAreDropped(t *testing.T) {
	p := reporting("a", "*A|Shards|F1|94.6", "*A|Shards|F1|89.2", "B|Shards|F1|90.9", "*A|Shards|EM|88.8")
	p.Facts[1].Place = p.Facts[0].Place
	expectBoards(t, Boards(ResultsOf(p), false), "Shards, EM ↑: A 88.8×1")
}

func TestAMatrixHasEachPapersBestOwnResult(t *testing.T) {
	c := Matrix([]Paper{{PaperID: "a", CiteKey: "Aho"}, {PaperID: "b", CiteKey: "Osei"}}, nil, resultsOf(
		reporting("a", "*A|Clay|F1|50.0", "*A-small|Shards|Error|9.1", "*A|Shards|Error|7.1", "Other|Shards|Error|5.0"),
		reporting("b", "*B|Shards|Error|6.5%"),
	), false)
	want := "Results\nAho Osei\nShards, Error ↓ 7.1 (A) [p. 2] *6.5%* (B) [p. 2]\nClay, F1 ↑ 50.0 (A) [p. 2] –\n"
	var got string
	for line := range strings.Lines(c.Text()) {
		got += strings.Join(strings.Fields(line), " ") + "\n"
	}
	if got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestChangesIgnoreRenamedRows(t *testing.T) {
	changes := ChangesBetween(
		reporting("a", "*A|Shards|F1|84.0", "Slip|Shards|F1|80.1", "Old|Shards|F1|70.3", "*A|Clay|EM|50.0"),
		reporting("a", "*A|Shards|F1|84.6", "SlipNet|Shards|F1|80.1", "New|Shards|F1|83.3", "*A|Clay|EM|0.500"))
	var got []string
	for _, change := range changes.Results {
		got = append(got, fmt.Sprint(change.Method, change.Was != nil, change.Now != nil))
	}
	if want := []string{"Atrue true", "Newfalse true", "Oldtrue false"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAPapersTextStaysText(t *testing.T) {
	const hostile = "=<b onload=x>&\\input{x}\x1b\x00"
	c := Boards(ResultsOf(reporting("a", "*"+hostile+"|Shards"+hostile+"|F1|84.0")), false)
	for format, text := range map[string]string{"html": c.HTML(), "svg": c.Plot()} {
		if strings.Contains(text, "<b on") {
			t.Errorf("%s has a paper's tag:\n%s", format, text)
		}
	}
	for decoder := xml.NewDecoder(strings.NewReader(c.Plot())); ; {
		if _, err := decoder.Token(); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			t.Fatal(err)
		}
	}
	lines, err := csv.NewReader(strings.NewReader(c.CSV())).ReadAll()
	if err != nil || len(lines) != 2 || lines[1][slices.Index(csvHeader, "method")][0] != '\'' {
		t.Errorf("CSV: %q, %v", lines, err)
	}
	if strings.Contains(c.LaTeX(), `\input`) || strings.Contains(c.Text(), "\x1b") {
		t.Errorf("a command got through:\n%s%q", c.LaTeX(), c.Text())
	}
}

func TestTicksEncloseAnyRange(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		scale := math.Pow10(random.IntN(24) - 12)
		low := scale * random.NormFloat64()
		high := low + scale*random.Float64()*float64(random.IntN(3))
		marks, slack := ticks(low, high), scale*1e-9
		if len(marks) < 2 || marks[0] > low+slack || marks[len(marks)-1] < high-slack {
			t.Fatalf("%v to %v: %v", low, high, marks)
		}
	}
}

func TestOnlyNamedThingsAreConcepts(t *testing.T) {
	var got []string
	for _, mention := range ProfileOf(reporting("a", "*KilnNet|Shards test|F1|84.0", "Human|Shards test|F1|91.0", "A0|Shards test|F1|60.0",
		"LSTM|Shards test|F1|70.0", "SlipNet + gate|Shards test|F1|71.0", "Total|Shards test|F1|72.0", "*KilnNet|D1|F1|50.0")).Mentions {
		got = append(got, mention.Concept)
	}
	if want := []string{"dataset:shards", "method:kilnnet"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
