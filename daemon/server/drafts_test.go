package server

import (
	"encoding/base64"
	"strings"
	"testing"

	"pith/daemon/fault"
	"pith/daemon/service"
	"pith/testdata/papers"
)

func TestHintsAreSentAgainWhenANewPaperFits(t *testing.T) {
	d := start(t)
	writer, reader := d.connect(), d.connect()
	for editor, text := range map[string]string{"open": "We apply layer normalisation before attention.", "closed": "Gated Routing saves memory.", "idle": "Buy milk and eggs."} {
		if advice, _ := writer.call("draft.update", object{"editor": editor, "before": text}); len(advice["hints"].([]any)) != 0 {
			t.Fatalf("an empty library gave %v", advice)
		}
	}
	writer.call("draft.close", object{"editor": "closed"})
	pushed := func() service.Advice {
		var message struct {
			Method string
			Params adviceParams
		}
		if d.check(writer.conn.ReadJSON(&message)); message.Method != "draft.advice" || message.Params.Editor != "open" {
			t.Fatalf("%+v", message)
		}
		return message.Params.Advice
	}

	reader.call("paper.add", object{"pdf": base64.StdEncoding.EncodeToString(papers.Sample)})
	d.check(d.service.Index(t.Context()))
	hints := pushed().Hints
	if len(hints) != 1 || hints[0].CiteKey != "Aho2024" {
		t.Fatalf("%+v", hints)
	}
	if cited, _ := reader.call("cite", object{"paper": hints[0].PaperID, "syntax": "latex"}); cited["text"] != `\cite{Aho2024}` {
		t.Error(cited)
	}
	reader.call("hint.dismiss", object{"id": hints[0].ID})
	if hints := pushed().Hints; len(hints) != 0 {
		t.Errorf("after the dismissal: %+v", hints)
	}
}

func TestWritingMethodsRefuseWhatIsPastTheirLimits(t *testing.T) {
	c := start(t).connect()
	for _, bad := range []struct {
		method string
		params object
		want   fault.Kind
	}{
		{"draft.update", object{"before": strings.Repeat("a", maxSide+1)}, fault.TooLarge},
		{"draft.update", object{"before": "a", "syntax": "word"}, fault.InvalidParams},
		{"search", object{"query": "a", "limit": 101}, fault.TooLarge},
		{"hint.dismiss", object{}, fault.InvalidParams},
		{"paper.image", object{"paper": "Nobody", "page": 1}, fault.NotFound},
	} {
		if _, failure := c.call(bad.method, bad.params); failure != bad.want.Name {
			t.Errorf("%s gave %q", bad.method, failure)
		}
	}
}
