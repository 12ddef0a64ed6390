package formula

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pith/daemon/paper"
	"pith/daemon/pdf"
)

func TestValidation(t *testing.T) {
	for tex, want := range map[string]bool{
		`x_i^{2n}`: true, `[0, 1)`: true, `|x\rangle`: true, `\left(\frac{a}{b}\right)`: true, `{}^{14}C`: true,
		`\begin{cases} a & b \\ c & d \end{cases}`: true, `\{a\}`: true,
		``: false, `(a`: false, `a\}`: false, `\langle a`: false, `x_`: false, `x^{}`: false, `\sum_{}`: false, `\frac{}{b}`: false,
		`{a`: false, `a}`: false, `\left(a)`: false, `{\left(a}\right)`: false, `\begin{cases} a`: false, `a\`: false,
	} {
		if got := isWellFormed(tex) && isBalanced(tex); got != want {
			t.Errorf("%s: valid is %v", tex, got)
		}
	}
}

func FuzzValidation(f *testing.F) {
	f.Add(`\left(\frac{a}{b_{i}}\right)^2`)
	f.Add(`\begin{cases} a \\ \{b\} \end{cases}`)
	f.Fuzz(func(t *testing.T, tex string) {
		if !isWellFormed(tex) {
			return
		}
		if !isWellFormed(`\frac{` + tex + ` }{1}`) {
			t.Errorf("%q is well formed, but not as a numerator", tex)
		}
		if isWellFormed(tex+` }`) || isWellFormed(`{ `+tex) || isBalanced(tex) && isBalanced(tex+` (`) {
			t.Errorf("%q stays valid with a stray brace or bracket", tex)
		}
	})
}

// scatter draws signs and rules on a coarse grid, where they often line up as those of a formula do.
func scatter(random *rand.Rand) (glyphs []pdf.Glyph, rules []paper.Box) {
	runes := []rune("xyn012ab.=+−→|(){}[]∑∫√ˆ′⎛⎝⎞⎠⎧⎩╰╮╭╯%#&_$\\\u0338" + string(paper.Unknown))
	for range 1 + random.IntN(25) {
		x, y, size := 5*float64(random.IntN(12)), 3.5*float64(random.IntN(7)), []float64{10, 10, 7, 5}[random.IntN(4)]
		ink := paper.Box{X0: x, Y0: y - size*[]float64{0.45, 0.7, 2}[random.IntN(3)], X1: x + size/2, Y1: y}
		glyphs = append(glyphs, pdf.Glyph{X: x, Y: y, Advance: size / 2, Size: size, Ink: ink, Rune: runes[random.IntN(len(runes))]})
		if random.IntN(8) == 0 {
			rules = append(rules, paper.Box{X0: x, Y0: y + 1, X1: x + 5*float64(1+random.IntN(4)), Y1: y + 1.4})
		}
	}
	return glyphs, rules
}

// Whatever is drawn, the reader ends; and where it has no doubt, it has lost no digit, made up none,
// and left no sign of the page to be read as a command.
func TestScatteredGlyphsAreReadWholeOrDoubted(t *testing.T) {
	random, trusted := rand.New(rand.NewPCG(1, 2)), 0
	for range 6000 {
		glyphs, rules := scatter(random)
		var r reader
		rows := r.read(glyphs, rules)
		tex := r.rows(rows)
		if r.doubts != nil {
			continue
		}
		trusted++
		for _, digit := range "012" {
			want := len(slices.DeleteFunc(slices.Clone(glyphs), func(g pdf.Glyph) bool { return g.Rune != digit }))
			if got := strings.Count(tex, string(digit)); got != want {
				t.Fatalf("%s has %d of %c, not %d", tex, got, digit, want)
			}
		}
		if unescaped := strings.NewReplacer(`\%`, "", `\#`, "", `\$`, "").Replace(tex); strings.ContainsAny(unescaped, "%#$\uFFFD") || !isWellFormed(tex) {
			t.Fatalf("%s is not sound", tex)
		}
	}
	if trusted < 300 {
		t.Errorf("only %d formulas were trusted, too few to show anything", trusted)
	}
}
