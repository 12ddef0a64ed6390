package main

import (
	"encoding/json"
	"strings"
	"testing"

	"pith/daemon/service"
	"pith/testdata/papers"
)

func TestHintAndCheck(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.write("gated.pdf", papers.Sample)
	u.run("add", "gated.pdf")
	u.expect(u.run("hint", "We apply layer normalisation", "before attention."), "Similar design in Aho2024", "LayerNorm before each attention layer")

	u.stdin = "\uFEFFBuy milk and eggs.\r\n\nGated Routing saves memory."
	for args, want := range map[string][]int{"--json": {0, 0, 1}, "--json --limit 5": {1, 0, 1}, "--json --without gated.pdf": {0, 0, 0}} {
		replies := json.NewDecoder(strings.NewReader(u.run(strings.Fields("hint " + args)...)))
		for line, hints := range want {
			var advice service.Advice
			if u.check(replies.Decode(&advice)); len(advice.Hints) != hints || hints > 0 && advice.Hints[0].File != "gated.pdf" {
				t.Errorf("%s, line %d: %+v", args, line+1, advice)
			}
		}
	}

	u.write("right.md", []byte("Gated Routing [@Aho2024] reaches 29 BLEU on WMT14.\n"))
	u.expect(u.run("check", "right.md"), "right.md: 1 sentence, citing 1 paper of the library; 0 numbers")
	u.write("wrong.tex", []byte("Intro.\n\n\\citet{Aho2024} reach 28.1 BLEU on WMT14.\n"))
	stdout, stderr, status := u.try("check", "missing.tex", "wrong.tex")
	u.expect(stdout, "wrong.tex:3:23: mismatch: Aho2024 gives 29.1", "not 28.1")
	if u.expect(stderr, "missing.tex"); status != 1 {
		t.Errorf("status %d", status)
	}
}
