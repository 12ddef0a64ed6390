package service

import (
	"bytes"
	"errors"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pith/daemon/fault"
	"pith/daemon/library"
	"pith/daemon/paper"
	"pith/daemon/recall"
	"pith/daemon/recall/draft"
)

const (
	designSentence = "We apply layer normalisation before attention to stabilise training."
	claimSentence  = "Aho et al. reach 28.1 BLEU on WMT14."
)

// newWriter has some of the test papers in a searchable library.
func newWriter(t *testing.T, names ...string) desk {
	d := newDesk(t)
	for _, name := range names {
		must(d.AddFile(t.Context(), "../../testdata/papers/"+name+".pdf", nil, true))
	}
	d.check(d.Index(t.Context()))
	return d
}

func (d desk) advise(text string) Advice {
	d.t.Helper()
	advice, err := d.Advise(d.t.Context(), recall.Draft{Before: text})
	d.check(err)
	return advice
}

func TestHintsSayWhyAndWhere(t *testing.T) {
	d := newWriter(t, "sample", "ceramic", "trial")
	for _, c := range []struct {
		sentence    string
		reason      recall.Reason
		quote, says string
	}{
		{designSentence, recall.SimilarDesign, "LayerNorm before each attention layer", "Similar design in Aho2024"},
		{"Gated Routing keeps the memory of attention low.", recall.Introduces, "memory", "Gated Routing comes from Aho2024"},
		{"A routing budget limits the blocks that a token attends to.", recall.Definition, "We define the routing budget", "Aho2024 defines “routing budget”, see Figure 1"},
		{"Our translation model is evaluated on WMT14 En-De.", recall.SameBenchmark, "WMT14 En-De", "Aho2024 also reports on WMT14 En-De"},
		{"Our sparse attention reaches 30.2 BLEU on WMT14 En-De.", recall.DifferingResult, "29.1", "Aho2024 has another result on WMT14 En-De"},
	} {
		hints := d.advise(c.sentence).Hints
		if len(hints) != 1 {
			t.Errorf("%s: %+v", c.sentence, hints)
		} else if h := hints[0]; h.Reason != c.reason || !strings.Contains(h.Quote, c.quote) || !strings.HasPrefix(h.Why(), c.says) ||
			h.Page == 0 || h.Box.Area() == 0 || h.Cited || h.File != "sample.pdf" || h.ObsidianURI == "" {
			t.Errorf("%s: %s: %+v", c.sentence, h.Why(), h)
		}
	}
	for _, sentence := range []string{
		"", "We", "Table 2 shows the results of our experiments.", "She paid close attention to the gate of the garden.",
		"The train to the coast was delayed by a memory of snow.", "Galaxies at high redshift form stars quickly.",
	} {
		if hints := d.advise(sentence).Hints; len(hints) != 0 {
			t.Errorf("%s: %+v", sentence, hints)
		}
	}
	for _, citing := range []string{`See \cite{aho2024}.`, "See [@aho2024gated].", "See [[Aho2024#^x]].", "See Aho and Brandt (2024).", "See arXiv:2401.01234."} {
		if hints := d.advise(citing + " " + designSentence).Hints; len(hints) != 1 || !hints[0].Cited {
			t.Errorf("%s: %+v", citing, hints)
		}
	}
	if hints := d.advise("See [@aho2024another]. " + designSentence).Hints; len(hints) != 1 || hints[0].Cited {
		t.Errorf("a namesake's key: %+v", hints)
	}
	for query, file := range map[string]string{"aspirin": "trial.pdf", "dielectric materials": "ceramic.pdf", "Brandt": "sample.pdf", `"sparse" OR (NEAR*`: "sample.pdf"} {
		if results := must(d.Search(t.Context(), SearchRequest{Query: query})).Results; len(results) != 1 || results[0].File != file {
			t.Errorf("%s: %+v", query, results)
		}
	}
}

func TestADismissedHintOrCheckStaysAway(t *testing.T) {
	d := newWriter(t, "sample")
	text := claimSentence + " " + designSentence
	advice := d.advise(text)
	if len(advice.Hints) != 1 || len(advice.Checks) != 1 {
		t.Fatalf("%+v", advice)
	}
	d.check(d.Dismiss(t.Context(), advice.Hints[0].ID, false))
	d.check(d.Dismiss(t.Context(), advice.Checks[0].ID, false))
	d.add(AddRequest{Source: sampleID, Tags: []string{"revised"}})
	restarted := desk{must(Open(t.Context(), d.settings)), d.Site, t}
	defer restarted.Close()
	d.check(restarted.Index(t.Context()))
	if again := restarted.advise(text); len(again.Hints)+len(again.Checks) != 0 {
		t.Errorf("they came back: %+v", again)
	}
	d.check(d.Dismiss(t.Context(), advice.Hints[0].ID, true))
	if again := d.advise(text); len(again.Hints) != 1 {
		t.Errorf("after undo: %+v", again)
	}
	if err := d.Dismiss(t.Context(), "1'; --", false); !errors.Is(err, fault.InvalidParams) {
		t.Error(err)
	}
	for _, file := range filesIn(d.settings.Home, "*") {
		if data := must(os.ReadFile(file)); bytes.Contains(data, []byte("stabilise")) || bytes.Contains(data, []byte("reach 28.1")) {
			t.Errorf("the draft is in %s", file)
		}
	}
}

func TestTheIndexFollowsOtherProcesses(t *testing.T) {
	d := newWriter(t)
	other := desk{must(Open(t.Context(), d.settings)), d.Site, t}
	defer other.Close()
	expect := func(when string, hints int) {
		t.Helper()
		if got := d.advise(designSentence).Hints; len(got) != hints {
			t.Errorf("%s: %+v", when, got)
		}
	}
	expect("in an empty library", 0)
	other.add(AddRequest{Source: sampleID})
	if job := must(d.library.Pending(t.Context(), library.IndexJob, d.entry(sampleID).ID)); job.ID == 0 {
		t.Error("a click left no job for the embedding")
	}
	expect("before the job", 0)
	must(other.drain(t.Context(), library.IndexJob))
	expect("after the job", 1)
	must(other.Remove(t.Context(), other.entry(sampleID)))
	expect("after a removal", 0)
}

func TestACheckShowsThePapersCell(t *testing.T) {
	d := newWriter(t, "sample")
	text := "% 30.0\nOn LongDocs, \\citet{Aho2024} reach $86.7\\%$ accuracy, and on BookText a perplexity of 17.8."
	checks := must(d.CheckClaims(t.Context(), text, draft.LaTeX))
	if len(checks) != 1 {
		t.Fatalf("%+v", checks)
	}
	if c := checks[0]; text[c.Start:c.End] != "86.7" || c.Value != "87.6" || c.Evidence == nil || c.Evidence.String() != "Table 1" ||
		!c.Evidence.Box.Holds(c.Box) || !strings.HasSuffix(c.Message(), "(Table 1, p. 3), not 86.7") {
		t.Errorf("%s: %+v", c.Message(), c)
	}
}

func TestReviewReadsAManuscriptWithItsPartsAndItsBib(t *testing.T) {
	d, folder := newWriter(t, "sample"), t.TempDir()
	for name, text := range map[string]string{
		"main.tex":        "\\newcommand{\\score}{28.1}\\begin{document}\n\\input{parts/one}\\input{main}\\input{gone}\n\\bibliography{refs}\\end{document}",
		"parts/one.tex":   "\uFEFF\\section{Früher}\r\nÉarlier, \\citet{gr} got \\score{} BLEU, and \\citet{Aho2024} got 20.0 BLEU.",
		"refs.bib":        "@misc{gr, title={Gated Routing: {S}parse Layers for Long Inputs}, author={Aho, Mina}}\n@misc{Aho2024, title={Another Work}}",
		"uncited.md":      "# Plan\n\nOur encoder is built from Gated Routing layers. Gated Routing needs little memory. We like tea.",
		"a paper.tex.pdf": "%PDF-1.5",
	} {
		d.check(os.MkdirAll(filepath.Dir(filepath.Join(folder, name)), 0o700))
		d.check(os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600))
	}
	review := must(d.Review(t.Context(), filepath.Join(folder, "main.tex")))
	want := Position{filepath.Join(folder, "parts", "one.tex"), 2, 25}
	if len(review.Mismatches) != 1 || review.Mismatches[0].At != want || review.Mismatches[0].CiteKey != "gr" ||
		len(review.Warnings) != 1 || !strings.Contains(review.Warnings[0], "gone.tex") || review.Papers != 1 {
		t.Errorf("%+v", review)
	}
	review = must(d.Review(t.Context(), filepath.Join(folder, "uncited.md")))
	if len(review.Uncited) != 1 || review.Uncited[0].At.Line != 3 || review.Uncited[0].CiteKey != "Aho2024" {
		t.Errorf("%+v", review)
	}
	if _, err := d.Review(t.Context(), filepath.Join(folder, "a paper.tex.pdf")); err == nil || !strings.Contains(err.Error(), "give the source") {
		t.Error(err)
	}
}

func TestCitingAndImages(t *testing.T) {
	d := newWriter(t, "sample")
	anchored := 0
	for _, fact := range must(d.Summary(t.Context(), d.entry("Aho2024"))).Facts {
		want := "[[Aho2024]]"
		if strings.Contains(d.note("Aho2024"), " ^"+fact.ID+"\n") {
			want, anchored = "[[Aho2024#^"+fact.ID+"|Aho2024]]", anchored+1
		}
		if link := must(d.Cite(t.Context(), CiteRequest{Paper: "Aho2024", Fact: fact.ID, Syntax: draft.Wikilink})); link != want {
			t.Errorf("got %s, want %s", link, want)
		}
	}
	if anchored == 0 {
		t.Error("no fact has a bullet")
	}
	if got := must(d.Cite(t.Context(), CiteRequest{Paper: "Aho2024", Syntax: draft.Plain})); got != "(Aho and Brandt, 2024)" {
		t.Error(got)
	}
	if _, err := d.Cite(t.Context(), CiteRequest{Paper: "Aho2024", Syntax: "word"}); !errors.Is(err, fault.InvalidParams) {
		t.Error(err)
	}
	page := must(d.Image(t.Context(), ImageRequest{"Aho2024", paper.Place{Page: 1}, 396}))
	if size := must(png.DecodeConfig(bytes.NewReader(page.PNG))); size.Width != 306 || size.Height > 396 || page.Width != 612 {
		t.Errorf("%+v, %+v", size, page.PageSize)
	}
	for _, bad := range []ImageRequest{
		{"Aho2024", paper.Place{Page: 99}, 0}, {"Aho2024", paper.Place{Page: 1}, 9999}, {"Nobody", paper.Place{Page: 1}, 0},
		{"Aho2024", paper.Place{Page: 1, Box: paper.Box{X0: 90, Y0: 90, X1: 10, Y1: 10}}, 0},
	} {
		if _, err := d.Image(t.Context(), bad); err == nil || fault.Of(err) == fault.Internal {
			t.Errorf("%+v: %v", bad, err)
		}
	}
}
