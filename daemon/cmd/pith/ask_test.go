package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"pith/testdata/papers"
)

func TestWatchingAFolderAndAskingOfIt(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.check(os.Mkdir(filepath.Join(u.home, "Downloads"), 0o700))
	watcher := u.command(*binaryFlag, "watch", "Downloads")
	u.check(watcher.Start())
	defer func() { _ = watcher.Process.Kill() }()
	u.write("Downloads/paper.pdf", papers.Sample)
	u.eventually("the paper", func() bool { return strings.Contains(u.run("list"), "Aho2024") })
	u.check(watcher.Process.Signal(os.Interrupt))
	u.check(watcher.Wait())

	u.expect(u.run("search", "learned", "router", "--year", "2024"), "Aho2024  Gated Routing", "p. 1 ")
	u.expect(u.run("find", "label", "smoothing"), "p. 2   We do not use label smoothing.")
	u.stdin = "What BLEU on WMT14?\nAnd the batch size?\nWhat dose of aspirin?\n"
	u.expect(u.run("ask", "--paper", "Downloads/paper.pdf"), "29.1 [1]", "batch size: 256", "[1] Aho2024, p. 2", "The papers do not say.")
}

func TestAnAssistant(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.Publish("2401.01234", 1, papers.Sample)
	client := sdk.NewClient(&sdk.Implementation{Name: "test"}, nil)
	session, err := client.Connect(t.Context(), &sdk.CommandTransport{Command: u.command(*binaryFlag, "mcp")}, nil)
	u.check(err)
	defer session.Close()
	type arguments = map[string]any
	for _, call := range []struct {
		tool string
		arguments
		want  string
		fails bool
	}{
		{"add", arguments{"id": "2401.01234"}, "added Aho2024: Gated Routing", false},
		{"add", arguments{"id": u.URL + "/pdf/2401.01234"}, "not an arXiv id or a DOI", true},
		{"search", arguments{"query": "sparse attention", "year": "2024"}, "Aho2024", false},
		{"find", arguments{"query": "label smoothing"}, "p. 2: We do not use label smoothing.", false},
		{"facts", arguments{"paper": "Aho2024", "fact_type": "hyperparameter"}, "batch size: 256", false},
		{"facts", arguments{"paper": "Nobody1999"}, "is not the cite key", true},
		{"ask", arguments{"question": "What batch size?", "papers": []string{"2401.01234"}}, "[1] Aho2024, p. 2", false},
		{"compare", arguments{"dataset": "WMT14"}, "29.1", false},
	} {
		result, err := session.CallTool(t.Context(), &sdk.CallToolParams{Name: call.tool, Arguments: call.arguments})
		u.check(err)
		if text := result.Content[0].(*sdk.TextContent).Text; result.IsError != call.fails || !strings.Contains(text, call.want) {
			t.Errorf("%s %v: %s", call.tool, call.arguments, text)
		}
	}
}

func TestTheEstimateFollowsTheLatestPace(t *testing.T) {
	var out strings.Builder
	now := time.Now()
	p := newProgress(&out, 1000, now)
	for done := range 640 { // A resumed import: the first 600 are known.
		if done >= 600 {
			now = now.Add(5 * time.Second)
		}
		p.step(now)
	}
	if !strings.HasPrefix(out.String(), "601 of") || !strings.HasSuffix(out.String(), "640 of 1000, about 30 min left\n") {
		t.Error(out.String())
	}
}
