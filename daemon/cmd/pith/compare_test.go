package main

import (
	"strings"
	"testing"

	"pith/testdata/papers"
)

func TestComparingCommands(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.write("routing.pdf", papers.Sample)
	u.write("relay.pdf", papers.Sequel)
	u.run("add", "routing.pdf", "relay.pdf", "--vault", "vault")
	u.expect(u.run("compare"), "LongDocs  2 papers")
	u.expect(u.run("compare", "routing.pdf", "Osei2025"), "learning rate", "3 × 10⁻⁴ [p. 2]", "0.001 [p. 1]")
	u.expect(u.run("lineage", "--text", "Osei2025"), "Osei2025 replaces Tanaka2021 (HashFormer)\n    p. 1: Instead of HashFormer")
	u.expect(string(u.read(strings.TrimSpace(u.run("lineage")))), "[[Aho2024]]", "builds on, outperforms")
	u.expect(u.run("suggest"), "2 papers  Kingma2015", "1607.06450")
	for want, args := range map[string][]string{
		"no earlier arXiv version":        {"changes", "Aho2024"},
		"the format is one of csv,":       {"compare", "Aho2024", "--format", "pdf"},
		"the split is test, dev or train": {"compare", "--dataset", "LongDocs", "--split", "all"},
		"no paper was added with the tag": {"lineage", "--tag", "thesis"},
	} {
		_, stderr, _ := u.try(args...)
		u.expect(stderr, want)
	}
}
