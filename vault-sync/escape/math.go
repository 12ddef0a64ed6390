package escape

import (
	"regexp"
	"strings"
)

// unsafeMath matches what would end the maths, run in a plugin, or make MathJax do more than draw.
var unsafeMath = regexp.MustCompile("[$`]|\\\\$|\\\\[<>()\\[\\]]|\\\\(?:href|url|require|style|class|cssId|data|unicode|mmlToken|bbox|html[A-Za-z]*|[egx]?def|let|(?:re)?new[A-Za-z]*|Declare[A-Za-z]*|input|include[A-Za-z]*)(?:[^A-Za-z]|$)")

// Math returns LaTeX as inline maths for a note, dollars included, or "" if it is not safe there and
// the printed text should be shown instead. No digit may follow the closing dollar.
func Math(latex string) string {
	latex = Line(latex)
	if latex == "" || unsafeMath.MatchString(latex) {
		return ""
	}
	var out strings.Builder
	depth := 0
	runes := []rune(latex)
	for i := 0; i < len(runes) && depth >= 0; i++ {
		token := string(runes[i])
		switch token {
		case `\`:
			i++
			token += string(runes[i])
		case "{":
			depth++
		case "}":
			depth--
		case "[", "]", ":", "=":
			if i > 0 && runes[i-1] == runes[i] {
				out.WriteByte(' ')
			}
		}
		if spelled, ok := mathSpellings[token]; ok {
			token = spelled
		}
		out.WriteString(token)
	}
	if depth != 0 {
		return ""
	}
	return "$" + strings.TrimSpace(out.String()) + "$"
}

// mathSpellings replace the characters that a table, HTML or a comment would take for its own.
var mathSpellings = map[string]string{
	"|": `\vert `, `\|`: `\Vert `, "<": `\lt `, ">": `\gt `, "%": `\%`, "#": `\# `, `\#`: `\# `,
}
