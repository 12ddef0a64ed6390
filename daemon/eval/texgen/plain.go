package texgen

import (
	"regexp"
	"strings"
)

var (
	symbols = strings.NewReplacer(
		`\alpha`, "α", `\beta`, "β", `\gamma`, "γ", `\lambda`, "λ", `\sigma`, "σ", `\theta`, "θ", `\tau`, "τ",
		`\times`, "×", `\pm`, "±", `\leq`, "≤", `\in`, "∈", `\approx`, "≈",
		`\%`, "%", `\&`, "&", `\,`, " ", "---", "—", "--", "–", "~", " ", "``", "“", "''", "”", "$-", "−",
	)
	markup = regexp.MustCompile(`\\[a-zA-Z]+|[${}^_]`)
)

// plain is the text that the LaTeX of the grammar prints, with scripts flattened.
func plain(tex string) string {
	return markup.ReplaceAllString(symbols.Replace(tex), "")
}
