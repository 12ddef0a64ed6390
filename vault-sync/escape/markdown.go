// Package escape keeps text from a paper or a user plain text in each format that pith writes.
package escape

import (
	"regexp"
	"strings"
	"unicode"
)

// Line makes text one line of valid UTF-8 with single spaces, free of control characters and of the
// marks that reorder what is displayed. Every escaper starts with it.
func Line(text string) string {
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		switch {
		case r >= ' ' && r <= '~':
		case unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Bidi_Control), r == '\uFEFF', r == '\uFFFE', r == '\uFFFF':
			return -1
		}
		return r
	}, text)), " ")
}

var listNumber = regexp.MustCompile(`^(\d+)([.)](?: |$))`)

// Markdown returns one line that reads as text anywhere in an Obsidian note: in a paragraph, a bullet
// or a table cell. It cannot form a link, tag, comment, block id or maths, a Templater command or a
// Dataview query or field, even when joined to another escaped text. Characters that are harmless
// where they stand are left alone, so that the source stays readable.
func Markdown(text string) string {
	runes := []rune(Line(text))
	var out strings.Builder
	out.Grow(len(text) + len(text)/16)
	for i, r := range runes {
		if (r < 'a' || r > 'z') && special(runes[:i], r, runes[i+1:]) {
			out.WriteByte('\\')
		}
		out.WriteRune(r)
	}
	if len(runes) == 0 || !unicode.IsDigit(runes[0]) {
		return out.String()
	}
	return listNumber.ReplaceAllString(out.String(), `$1\$2`)
}

// special judges a character by its neighbours; at either end it assumes the worst of them.
func special(before []rune, r rune, after []rune) bool {
	var previous, next rune
	if len(before) > 0 {
		previous = before[len(before)-1]
	}
	if len(after) > 0 {
		next = after[0]
	}
	first := len(before) == 0
	switch r {
	case '\\', '`', '*', '[', ']', '|', '$', '^', '~':
		return true
	case '_':
		return !inWord(previous) || !inWord(next)
	case '#':
		return first || next != ' '
	case '<':
		return next != ' '
	case '&':
		return next != ' '
	case '>':
		return first || previous == '%'
	case '-', '+':
		return first && !unicode.IsDigit(next)
	case '%':
		return first || previous == '%' || previous == '<'
	case '=', ':':
		return first || previous == r
	case '/':
		return previous == ':' && next == '/' && !webScheme(before)
	}
	return false
}

func inWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// webScheme tells a web address, which may become a link, from obsidian:// or file://, which act.
func webScheme(before []rune) bool {
	tail := string(before[max(0, len(before)-len("https:")):])
	return strings.HasSuffix(tail, "https:") || strings.HasSuffix(tail, "http:")
}

// URL returns a web address fit for a Markdown link or a BibTeX field, or "" for any other scheme.
func URL(address string) string {
	if !strings.HasPrefix(address, "https://") && !strings.HasPrefix(address, "http://") {
		return ""
	}
	const hex = "0123456789ABCDEF"
	var out strings.Builder
	for i := range len(address) {
		c := address[i]
		lonePercent := c == '%' && (i+2 >= len(address) || strings.Trim(strings.ToUpper(address[i+1:i+3]), hex) != "")
		repeated := i > 0 && c == address[i-1] && (c == ':' || c == '=')
		if c <= ' ' || c > '~' || lonePercent || repeated || strings.IndexByte("\"$()*<>[\\]^`{|}", c) >= 0 {
			out.Write([]byte{'%', hex[c>>4], hex[c&15]})
		} else {
			out.WriteByte(c)
		}
	}
	return out.String()
}
