package formula

import "strings"

// isWellFormed reports whether the groups of LaTeX that this package wrote nest, and no script, limit,
// fraction or root is empty.
func isWellFormed(tex string) bool {
	var groups []string
	last := ""
	for rest := tex; rest != ""; {
		var token string
		token, rest = nextToken(rest)
		switch token {
		case " ":
			continue
		case "{", `\left`, `\begin`:
			if token == "{" && strings.HasPrefix(rest, "}") && (last == "_" || last == "^" || last == `\frac` || last == `\sqrt`) {
				return false
			}
			groups = append(groups, groupEnds[token])
		case "}", `\right`, `\end`:
			if len(groups) == 0 || groups[len(groups)-1] != token || last == "_" || last == "^" {
				return false
			}
			groups = groups[:len(groups)-1]
		}
		last = token
	}
	return last != "" && last != "_" && last != "^" && last != `\` && len(groups) == 0
}

// isBalanced reports whether the LaTeX prints as many closing brackets as opening ones. They may differ
// in kind, as in [0, 1), and a bar may stand for an angle, as in |x⟩.
func isBalanced(tex string) bool {
	brackets, angles, hasBar := 0, 0, false
	for rest := tex; rest != ""; {
		var token string
		switch token, rest = nextToken(rest); token {
		case "(", "[", `\{`, `\lfloor`, `\lceil`:
			brackets++
		case ")", "]", `\}`, `\rfloor`, `\rceil`:
			brackets--
		case `\langle`:
			angles++
		case `\rangle`:
			angles--
		case "|", `\mid`:
			hasBar = true
		}
	}
	return brackets == 0 && (angles == 0 || hasBar)
}

var groupEnds = map[string]string{"{": "}", `\left`: `\right`, `\begin`: `\end`}

// nextToken cuts a command or one byte off tex.
func nextToken(tex string) (token, rest string) {
	end := 1
	if tex[0] == '\\' && len(tex) > 1 {
		end = max(2, len(tex)-len(strings.TrimLeftFunc(tex[1:], isASCIILetter)))
	}
	return tex[:end], tex[end:]
}
