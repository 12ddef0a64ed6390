package lsp

import (
	"strings"
	"testing"
	"unicode/utf8"

	"pith/daemon/recall/draft"
)

func TestPositionsCountUTF16(t *testing.T) {
	doc := newDocument("", 0, "", "a\r\né😀x\rb")
	for p, offset := range map[position]int{{0, 9}: 1, {1, 3}: 9, {2, 0}: 11, {7, 0}: 12, {-1, -1}: 0} {
		if got := doc.offset(p); got != offset {
			t.Errorf("%v is byte %d, want %d", p, got, offset)
		}
	}
}

func FuzzPositions(f *testing.F) {
	f.Add("a\r\né😀x\rb\n", "a\r\nè😀x\rb\n")
	f.Fuzz(func(t *testing.T, old, text string) {
		if !utf8.ValidString(text) {
			return // JSON carries none
		}
		doc := newDocument("", 0, "", old).edited(1, text)
		if !utf8.ValidString(text[:doc.caret]) {
			t.Fatalf("the caret at %d cuts a character of %q", doc.caret, text)
		}
		for offset := range text {
			insideBreak := offset > 0 && text[offset-1:offset+1] == "\r\n"
			if back := doc.offset(doc.position(offset)); back != offset && !insideBreak {
				t.Fatalf("byte %d of %q came back as %d", offset, text, back)
			}
		}
	})
}

func TestWhereAKeyIsBeingTyped(t *testing.T) {
	for before, want := range map[string]string{
		`tex \cite{`: "", `tex \Textcite[see][p.~2]{a,` + "\n" + `Ah`: "Ah", `md [see @a; @Ah`: "Ah", `typ as in @`: "",
		`tex \cite{a} Ah`: "none", `tex \ref{Ah`: "none", `tex @Ah`: "none", `md me@Ah`: "none",
	} {
		extension, text, _ := strings.Cut(before, " ")
		got, found := keyAt(newDocument("", 0, draft.SyntaxOf("a."+extension), text), len(text))
		if !found {
			got = "none"
		}
		if got != want {
			t.Errorf("%q gives %q, want %q", before, got, want)
		}
	}
}
