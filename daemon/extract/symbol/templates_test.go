package symbol

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"flag"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"pith/daemon/paper"
	"pith/daemon/pdf"
)

var update = flag.Bool("update", false, "draw templates.bin again; needs pdftex and TeX Live's recommended fonts")

// wantedSigns are the templates beyond ASCII: signs that papers use, and Latin-1 letters and signs
// at whose codes fonts keep other things. Greek letters that look Latin are left out.
const wantedSigns = "αβγδεϵζηθϑικλμνξπρστφϕχψωΓΔΘΛΞΠΣΦΨΩℓ∂∇∞−–—±∓×÷·•°◦∗⋆′≤≥⩽⩾≠≈≃∼≡∝≪≫≲≳∈∋⊂⊆⊃∪∩∧∨∀∃∅⊥⊕⊗⊙→←↔↑↓⇒⇐⇔∥⟨⟩⌊⌋⌈⌉√∑∏∫⋃⋂" +
	"†‡§¶©®™‰■□▲▼△▽♦◆★●✓✗“”‘’ˆ˜¯˙¨´ˇ˘˚¸ﬁﬂﬀﬃﬄ⎛⎝⎞⎠⎡⎣⎤⎦⎧⎨⎩⎫⎬⎭\u03A9\u20D7¼½¾ðÞþßæøØıéèáàäöüñçÅ£¢¥«»¡¿"

// sameSigns are spellings that Adobe's list prefers to those above.
var sameSigns = map[rune]rune{'µ': 'μ', '∆': 'Δ', '\u2126': '\u03A9', '⋅': '·', '∙': '·', '\u2329': '⟨', '\u232A': '⟩', '∣': '|'}

var boldName = regexp.MustCompile(`(?i)bold|medi|cmbx|cmmib|bsy|bmi`)

func TestTemplatesCoverTheCommonSigns(t *testing.T) {
	if *update {
		var file bytes.Buffer
		if err := binary.Write(&file, binary.LittleEndian, drawTemplates(t)); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile("templates.bin", file.Bytes(), 0o644); err != nil {
			t.Fatal(err)
		}
		t.Fatal("templates.bin is drawn again; run without -update")
	}
	for _, r := range "0123456789azAZ()<>=+" + "−±×≤≥μΔ\u03A9°ﬁ∑" {
		if len(templatesOf(r)) == 0 {
			t.Errorf("no template for %c", r)
		}
	}
}

func drawTemplates(t *testing.T) (all []template) {
	dir := t.TempDir()
	if log, err := exec.Command("pdftex", "-interaction=nonstopmode", "-output-directory", dir, "testdata/templates.tex").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, log)
	}
	data, err := os.ReadFile(filepath.Join(dir, "templates.pdf"))
	if err != nil {
		t.Fatal(err)
	}
	doc, err := pdf.Read(t.Context(), data)
	if err != nil {
		t.Fatal(err)
	}
	for i := range doc.Fonts {
		for _, form := range doc.Fonts[i].Forms {
			all = addTemplate(all, &doc.Fonts[i], form)
		}
	}
	slices.SortStableFunc(all, func(a, b template) int { return cmp.Compare(a.Rune, b.Rune) })
	return all
}

func addTemplate(all []template, font *pdf.Font, form pdf.Form) []template {
	family := familyOf(font)
	form.Rune = cmp.Or(form.Named, paper.Unknown)
	r := family.letter(byName(font, &form))
	r = cmp.Or(sameSigns[r], r)
	oldStyleDigit := font.Math && font.Italic && r >= '0' && r <= '9'
	isAccented := r < 0x180 && unicode.IsLetter(r) && font.Name == "SFRM1000"
	if form.Shape == nil || oldStyleDigit || r > '~' && !isAccented && !strings.ContainsRune(wantedSigns, r) {
		return all
	}
	s := newSample(form.Shape, 1)
	next := template{r, int16(math.Round(s.width)), int16(math.Round(s.top)), int16(math.Round(s.bottom)), styleOf(font), s.look}
	isTwin := func(t template) bool {
		return t.Rune == r && (t.Style == next.Style || r < 'A' || r > 'z') && s.misplacement(&t)+s.look.distance(&t.Look) < 0.025
	}
	if slices.ContainsFunc(all, isTwin) {
		return all
	}
	if hangs := next.Top > -10 && next.Bottom > 90; hangs {
		// Only TeX hangs its big signs from the baseline; other fonts centre them on the axis.
		centred, lift := next, (next.Top+next.Bottom)/2+27
		centred.Top, centred.Bottom = next.Top-lift, next.Bottom-lift
		all = append(all, centred)
	}
	return append(all, next)
}

func styleOf(font *pdf.Font) (s style) {
	for flag, set := range map[style]bool{
		italic: font.Italic || strings.Contains(font.Name, "Ital") || font.Name == "CMTI10", bold: boldName.MatchString(font.Name), maths: font.Math,
	} {
		if set {
			s |= flag
		}
	}
	return s
}
