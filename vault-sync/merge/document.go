package merge

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

const byteOrderMark = "\uFEFF"

// document is a note cut into its parts. Lines keep their endings, so String gives back its bytes.
type document struct {
	mark string
	// properties are the lines of the front matter, both fences included.
	properties []string
	body       []string
	newline    string
}

func split(text string) document {
	doc := document{newline: "\n"}
	if strings.HasPrefix(text, byteOrderMark) {
		doc.mark, text = byteOrderMark, text[len(byteOrderMark):]
	}
	doc.body = slices.Collect(strings.Lines(text))
	if len(doc.body) == 0 {
		return doc
	}
	if strings.HasSuffix(doc.body[0], "\r\n") {
		doc.newline = "\r\n"
	}
	if isFence(doc.body[0]) {
		if closing := slices.IndexFunc(doc.body[1:], isFence); closing >= 0 {
			doc.properties, doc.body = doc.body[:closing+2], doc.body[closing+2:]
		}
	}
	return doc
}

func (d document) String() string {
	var out strings.Builder
	out.WriteString(d.mark)
	lines := slices.Concat(d.properties, d.body)
	for i, line := range lines {
		out.WriteString(line)
		if i < len(lines)-1 && !strings.HasSuffix(line, "\n") {
			out.WriteString(d.newline)
		}
	}
	return out.String()
}

func isFence(line string) bool { return strings.TrimRight(line, " \t\r\n") == "---" }

func isBlank(line string) bool { return strings.TrimSpace(line) == "" }

// withNewline gives pith's lines the endings that the user's file has.
func withNewline(lines []string, newline string) []string {
	ended := make([]string, len(lines))
	for i, line := range lines {
		ended[i] = strings.TrimRight(line, "\r\n") + newline
	}
	return ended
}

// PaperID returns a note's pith_id property, or "". It parses that line alone, so that a slip
// elsewhere in the properties does not hide the note.
func PaperID(text string) string {
	if !strings.Contains(text, "pith_id") {
		return ""
	}
	for _, line := range split(text).properties {
		var property struct {
			ID string `yaml:"pith_id"`
		}
		if strings.HasPrefix(strings.TrimLeft(line, `"'`), "pith_id") && yaml.Unmarshal([]byte(line), &property) == nil && property.ID != "" {
			return property.ID
		}
	}
	return ""
}
