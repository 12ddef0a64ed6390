package escape

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// LaTeX returns one line of LaTeX that prints the text. Its braces balance without counting on
// backslashes, as BibTeX needs. Accents, Greek letters and common symbols are spelled as commands,
// which pdfLaTeX and BibTeX both understand; other scripts stay as they are.
func LaTeX(text string) string {
	var out strings.Builder
	for _, r := range norm.NFC.String(Line(text)) {
		out.WriteString(latexRune(r))
	}
	return out.String()
}

func latexRune(r rune) string {
	if spelled, ok := latexText[r]; ok {
		return spelled
	}
	if command, ok := latexMath[r]; ok {
		return `{\ensuremath{` + command + `}}`
	}
	if r <= unicode.MaxASCII {
		return string(r)
	}
	if parts := []rune(norm.NFD.String(string(r))); len(parts) > 1 && parts[0] <= unicode.MaxASCII && unicode.IsLetter(parts[0]) {
		return accented(r, parts[0], parts[1:])
	}
	plain := norm.NFKC.String(string(r))
	switch {
	case plain == string(r) || strings.HasPrefix(plain, " "):
		return string(r)
	case strings.ContainsRune("¹²³ⁱ⁰⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁿ", r):
		return `{\textsuperscript{` + LaTeX(plain) + `}}`
	case '₀' <= r && r <= 'ₜ':
		return `{\textsubscript{` + LaTeX(plain) + `}}`
	}
	return LaTeX(plain) // ligatures, and letters in mathematical styles
}

func accented(whole, letter rune, marks []rune) string {
	spelled := string(letter)
	for _, mark := range marks {
		accent, ok := latexAccents[mark]
		if !ok {
			return string(whole)
		}
		spelled = `\` + accent + "{" + spelled + "}"
	}
	return "{" + spelled + "}"
}

var latexAccents = map[rune]string{
	0x300: "`", 0x301: "'", 0x302: "^", 0x303: "~", 0x304: "=", 0x306: "u", 0x307: ".", 0x308: `"`,
	0x30A: "r", 0x30B: "H", 0x30C: "v", 0x323: "d", 0x327: "c",
}

var latexText = map[rune]string{
	'\\': `\textbackslash{}`, '{': `\textbraceleft{}`, '}': `\textbraceright{}`, '~': `\textasciitilde{}`,
	'^': `\textasciicircum{}`, '`': `\textasciigrave{}`, '<': `\textless{}`, '>': `\textgreater{}`, '|': `\textbar{}`,
	'#': `\#`, '$': `\$`, '%': `\%`, '&': `\&`, '_': `\_`, '"': "''",
	'–': "--", '—': "---", '‐': "-", '‘': "`{}", '’': "'", '“': `\textquotedblleft{}`, '”': "''", '°': `\textdegree{}`,
	'ß': `{\ss}`, 'ø': `{\o}`, 'Ø': `{\O}`, 'ł': `{\l}`, 'Ł': `{\L}`, 'æ': `{\ae}`, 'Æ': `{\AE}`, 'œ': `{\oe}`, 'Œ': `{\OE}`,
	'ı': `{\i}`, unicode.ReplacementChar: "?",
}

var latexMath = map[rune]string{
	'α': `\alpha`, 'β': `\beta`, 'γ': `\gamma`, 'δ': `\delta`, 'ε': `\varepsilon`, 'ϵ': `\epsilon`, 'ζ': `\zeta`,
	'η': `\eta`, 'θ': `\theta`, 'ι': `\iota`, 'κ': `\kappa`, 'λ': `\lambda`, 'μ': `\mu`, 'ν': `\nu`, 'ξ': `\xi`,
	'π': `\pi`, 'ρ': `\rho`, 'σ': `\sigma`, 'τ': `\tau`, 'υ': `\upsilon`, 'φ': `\varphi`, 'ϕ': `\phi`, 'χ': `\chi`,
	'ψ': `\psi`, 'ω': `\omega`, 'Γ': `\Gamma`, 'Δ': `\Delta`, 'Θ': `\Theta`, 'Λ': `\Lambda`, 'Ξ': `\Xi`, 'Π': `\Pi`,
	'Σ': `\Sigma`, 'Υ': `\Upsilon`, 'Φ': `\Phi`, 'Ψ': `\Psi`, 'Ω': `\Omega`, 'ℓ': `\ell`,
	'−': `-`, '±': `\pm`, '×': `\times`, '·': `\cdot`, '⋅': `\cdot`, '∗': `\ast`, '′': `{}^\prime`, '√': `\surd`,
	'≤': `\leq`, '≥': `\geq`, '≠': `\neq`, '≈': `\approx`, '∼': `\sim`, '≃': `\simeq`, '≡': `\equiv`, '∝': `\propto`,
	'≪': `\ll`, '≫': `\gg`, '∈': `\in`, '∞': `\infty`, '∂': `\partial`, '∇': `\nabla`, '∑': `\sum`, '⊙': `\odot`,
	'→': `\rightarrow`, '←': `\leftarrow`, '↔': `\leftrightarrow`, '↑': `\uparrow`, '↓': `\downarrow`,
}
