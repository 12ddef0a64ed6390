package merge

import (
	"strings"
	"testing"
)

const written = `---
title: "Gated Routing"
year: 2024
pith_id: "arxiv:2401.10000"
tags: ["paper", "algorithm"]
---
> [!abstract] In short
> We route tokens.

## Method
- first [[Aho.pdf#page=1|p. 1]] ^aaa
- second ^bbb

## Results

| data | value |
| --- | --- |
| Tiny | 29.1 |

## My notes
`

// edit applies pairs of old and new text to what pith wrote.
func edit(t *testing.T, pairs ...string) string {
	t.Helper()
	text := written
	for i := 0; i < len(pairs); i += 2 {
		if !strings.Contains(text, pairs[i]) {
			t.Fatalf("no %q in the note", pairs[i])
		}
		text = strings.Replace(text, pairs[i], pairs[i+1], 1)
	}
	return text
}

func TestMerge(t *testing.T) {
	type pairs = []string
	const table = "| data | value |\n| --- | --- |\n| Tiny | 29.1 |\n"
	const tags = `tags: ["paper", "algorithm"]`
	mine := pairs{"## My notes\n", "## My notes\nmine"}
	for name, c := range map[string]struct{ user, pith, want pairs }{
		"an untouched note follows": {nil, pairs{"second", "2nd", "29.1", "30"}, pairs{"second", "2nd", "29.1", "30"}},
		"an edited bullet stays, its neighbour follows": {
			pairs{"first", "FIRST"}, pairs{"first", "1st", "second", "2nd"}, pairs{"first", "FIRST", "second", "2nd"}},
		"words after the block id": {pairs{"^bbb", "^bbb really?"}, pairs{"- second ^bbb\n", ""}, pairs{"^bbb", "^bbb really?"}},
		"a bullet with a reply under it stays": {
			pairs{"^bbb\n", "^bbb\n\t- why?\n"}, pairs{"- second ^bbb\n", ""}, pairs{"^bbb\n", "^bbb\n\t- why?\n"}},
		"a new bullet goes after the reply": {
			pairs{"^aaa\n", "^aaa\n\n  why?\n"}, pairs{"^aaa\n", "^aaa\n- new ^ccc\n"}, pairs{"^aaa\n", "^aaa\n\n  why?\n- new ^ccc\n"}},
		"a deleted bullet stays deleted": {pairs{"- second ^bbb\n", ""}, pairs{"second", "2nd"}, pairs{"- second ^bbb\n", ""}},
		"a bullet moved to my notes is mine": {
			pairs{"- second ^bbb\n", "", "## My notes\n", "## My notes\n- second ^bbb\n"}, pairs{"- second ^bbb\n", ""},
			pairs{"- second ^bbb\n", "", "## My notes\n", "## My notes\n- second ^bbb\n"}},
		"a reworded heading keeps its section": {
			pairs{"## Method", "## How"}, pairs{"second ^bbb\n", "2nd ^bbb\n- new ^ccc\n"},
			pairs{"## Method", "## How", "second ^bbb\n", "2nd ^bbb\n- new ^ccc\n"}},
		"a deleted section stays deleted": {
			pairs{"## Results\n\n" + table + "\n", ""}, pairs{"29.1 |\n", "30 |\n\nmore\n"}, pairs{"## Results\n\n" + table + "\n", ""}},
		"a new section takes its place": {
			mine, pairs{"## Results", "## Terms\n- term ^ttt\n\n## Results"}, append(pairs{"## Results", "## Terms\n- term ^ttt\n\n## Results"}, mine...)},
		"an emptied section goes": {mine, pairs{"## Results\n\n" + table + "\n", ""}, append(pairs{"## Results\n\n" + table + "\n", ""}, mine...)},
		"a section with my words keeps its heading": {
			pairs{"29.1 |\n", "29.1 |\n\nlow!\n"}, pairs{"## Results\n\n" + table + "\n", ""}, pairs{table, "low!\n"}},
		"an edited table is mine":      {pairs{"Tiny", "Tiny (dev)"}, pairs{"29.1", "30"}, pairs{"Tiny", "Tiny (dev)"}},
		"a padded table is not edited": {pairs{"| --- | --- |", "| ---- | ----- |", "29.1 |", "29.1  |"}, pairs{"29.1", "30"}, pairs{"29.1", "30"}},
		"properties are compared by value": {
			pairs{`"Gated Routing"`, "Gated Routing\nrating: 5 # so far"}, pairs{"Gated Routing", "Gates"}, pairs{`"Gated Routing"`, "\"Gates\"\nrating: 5 # so far"}},
		"my value wins":                   {pairs{"2024", "2023"}, pairs{"2024", "2025"}, pairs{"2024", "2023"}},
		"a deleted property stays away":   {pairs{"year: 2024\n", ""}, pairs{"2024", "2025"}, pairs{"year: 2024\n", ""}},
		"a comment outlives its property": {pairs{"2024", "2024 # really?"}, pairs{"2024", "2025"}, pairs{"2024", "2025\n# really?"}},
		"tags merge one by one": {
			pairs{tags, "tags:\n  - paper\n  - mine"}, pairs{`"algorithm"`, `"algorithm", "batch"`},
			pairs{tags, "tags:\n  - \"paper\"\n  - \"mine\"\n  - \"batch\""}},
		"broken properties are left alone": {
			pairs{"year: 2024", "year: [2024"}, pairs{"Gated Routing", "Gates", "second", "2nd"}, pairs{"year: 2024", "year: [2024", "second", "2nd"}},
		"text above the properties": {pairs{"---\n", "top\n---\n"}, pairs{"second", "2nd"}, pairs{"---\n", "top\n---\n", "second", "2nd"}},
	} {
		t.Run(name, func(t *testing.T) {
			current, next, want := edit(t, c.user...), edit(t, c.pith...), edit(t, c.want...)
			if got, _ := Merge(Base{Text: written}, current, next); got != want {
				t.Errorf("got\n%s\nwant\n%s", got, want)
			}
			windows := func(text string) string { return "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n") }
			if got, _ := Merge(Base{Text: written}, windows(current), next); got != windows(want) {
				t.Errorf("saved on Windows: got\n%q\nwant\n%q", got, windows(want))
			}
		})
	}
}

func TestWithNoBaseNothingIsReplaced(t *testing.T) {
	next := edit(t, "Gated Routing", "Gates", "We route", "We send", "second ^bbb\n", "2nd ^bbb\n- new ^ccc\n", "29.1", "30")
	if got, _ := Merge(Base{}, written, next); got != edit(t, "^bbb\n", "^bbb\n- new ^ccc\n") {
		t.Errorf("got\n%s", got)
	}
}

func TestDeletedBulletStaysAwayThroughRenderingsThatLackIt(t *testing.T) {
	without := edit(t, "- second ^bbb\n", "")
	current, base := Merge(Base{Text: written}, without, written)
	current, base = Merge(base, current, without)
	if current, base = Merge(base, current, written); current != without || base.HasBullet("bbb") || !base.HasBullet("aaa") {
		t.Errorf("got\n%s", current)
	}
}

func TestLinksRewrittenByObsidianAreNotEdits(t *testing.T) {
	base := Base{Text: written}.Relink("Aho.pdf", "Gates.pdf")
	got, _ := Merge(base, edit(t, "[[Aho.pdf", "[[PDFs/Gates.pdf"), edit(t, "first [[Aho.pdf", "1st [[Gates.pdf"))
	if got != edit(t, "first [[Aho.pdf", "1st [[Gates.pdf") {
		t.Errorf("got\n%s", got)
	}
}

func TestPaperID(t *testing.T) {
	for text, want := range map[string]string{
		written:                               "arxiv:2401.10000",
		edit(t, "year: 2024", "year: [2024"):  "arxiv:2401.10000",
		"---\r\npith_id: doi:10.1/a\r\n---":   "doi:10.1/a",
		"---\na: b\n---\npith_id: doi:10.1/a": "",
	} {
		if got := PaperID(text); got != want {
			t.Errorf("%q has id %q", text, got)
		}
	}
}
