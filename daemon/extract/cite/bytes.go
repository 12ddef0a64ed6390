package cite

import "strings"

const dashes = "-–—−‐‑"

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

func isLower(b byte) bool { return 'a' <= b && b <= 'z' }

func isUpper(b byte) bool { return 'A' <= b && b <= 'Z' }

func isLetter(b byte) bool { return isLower(b) || isUpper(b) }

func isAlphanumeric(b byte) bool { return isLetter(b) || isDigit(b) }

func startsWithDash(text string) bool { return strings.TrimLeft(text, dashes) != text }

func endsWithDash(text string) bool { return strings.TrimRight(text, dashes) != text }

// lastWord is the run of ASCII letters that a text ends with.
func lastWord(text string) string {
	start := len(text)
	for start > 0 && isLetter(text[start-1]) {
		start--
	}
	return text[start:]
}

// hasAnyPrefix reports whether the text starts with one of the prefixes.
func hasAnyPrefix(text string, prefixes ...string) bool {
	for _, prefix := range prefixes {
		if strings.HasPrefix(text, prefix) {
			return true
		}
	}
	return false
}
