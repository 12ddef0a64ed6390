package main

import (
	"path/filepath"
	"testing"

	"pith/testdata/papers"
)

func TestWritingInNeovim(t *testing.T) {
	script, err := filepath.Abs("testdata/neovim.lua")
	if err != nil {
		t.Fatal(err)
	}
	for file, c := range map[string]struct{ citation, open, completed string }{
		"draft.tex": {`\cite{Aho2024}`, `😀 \citep{other,rout`, `😀 \citep{other,Aho2024`},
		"draft.md":  {`[@Aho2024]`, `😀 [@brandt`, `😀 [@Aho2024`},
		"draft.typ": {`@Aho2024`, `😀 @Ah`, `😀 @Aho2024`},
	} {
		t.Run(file, func(t *testing.T) {
			t.Parallel()
			u := newUser(t)
			u.Publish("2401.01234", 1, papers.Sample)
			u.run("add", "2401.01234", "--vault", "vault")
			u.write(file, []byte("Notably 😀, Gated Routing "+c.citation+" reaches 27.3 BLEU on WMT14 En-De.\n"))

			nvim := u.command("nvim", "--headless", "--clean", "-n", file, "-S", script)
			nvim.Env = append(nvim.Env, "PITH="+*binaryFlag, "OPEN_CITATION="+c.open, "XDG_CACHE_HOME=", "XDG_STATE_HOME=")
			shown, err := nvim.CombinedOutput()
			if err != nil {
				t.Fatalf("%v:\n%s", err, shown)
			}
			u.expect(string(shown),
				"check: 27.3 | Aho2024 gives 29.1",
				"hover: ### Gated Routing: Sparse Layers for Long Inputs\nMina Aho, Luis Brandt",
				filepath.Join("vault", "Papers", "Aho2024.md\n"),
				"reaches 29.1 BLEU on WMT14 En-De.\nhint: ", "LayerNorm before each attention layer",
				"to stabilise training "+c.citation+".\ncompleted: "+c.completed+"\nexit: 0")
		})
	}
}
