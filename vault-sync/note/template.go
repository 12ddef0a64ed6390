package note

import (
	_ "embed"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// DefaultTemplate is the template of a user who has not made their own.
//
//go:embed default.md
var DefaultTemplate string

// Template is Markdown with {{placeholders}}.
type Template struct {
	entries []templateProperty
	// parts each start at a heading, except the first.
	parts [][]string
}

var (
	placeholder = regexp.MustCompile(`\{\{ *([a-z_A-Z]+) *\}\}`)
	frontMatter = regexp.MustCompile(`(?s)\A---[ \t]*\n(.*?\n)??---[ \t]*(?:\n|\z)`)
	headingLine = regexp.MustCompile(`^(#{1,6}) `)
)

// ParseTemplate refuses a template that could not give a sound note, and says why.
func ParseTemplate(text string) (*Template, error) {
	text = strings.ReplaceAll(strings.TrimPrefix(text, "\uFEFF"), "\r\n", "\n")
	if strings.TrimSpace(text) == "" {
		return nil, errors.New("it is empty")
	}
	var front string
	if match := frontMatter.FindStringSubmatch(text); match != nil {
		front = match[1]
	}
	if err := checkPlaceholders(text); err != nil {
		return nil, err
	}
	entries, err := parseProperties(front)
	if err != nil {
		return nil, err
	}
	t := &Template{entries: entries, parts: [][]string{nil}}
	for line := range strings.SplitSeq(frontMatter.ReplaceAllString(text, ""), "\n") {
		if headingLine.MatchString(line) {
			t.parts = append(t.parts, nil)
		}
		t.parts[len(t.parts)-1] = append(t.parts[len(t.parts)-1], line)
	}
	return t, nil
}

func checkPlaceholders(text string) error {
	bodyStart := strings.Count(frontMatter.FindString(text), "\n")
	used := map[string]bool{}
	for i, line := range strings.Split(text, "\n") {
		for _, match := range placeholder.FindAllStringSubmatch(line, -1) {
			name := match[1]
			switch {
			case fields[name] != nil:
			case sections[name] == nil:
				known := slices.Concat(slices.Sorted(maps.Keys(fields)), slices.Sorted(maps.Keys(sections)))
				return fmt.Errorf("line %d: {{%s}} is not a placeholder; there are %s", i+1, name, strings.Join(known, ", "))
			case i < bodyStart || sectionOf(line) == "":
				return fmt.Errorf("line %d: {{%s}} must stand alone on a line below the properties", i+1, name)
			case used[name]:
				return fmt.Errorf("line %d: {{%s}} may be used only once", i+1, name)
			}
			used[name] = true
		}
	}
	return nil
}

// sectionOf names the section whose placeholder is all that the line holds, or is empty.
func sectionOf(line string) string {
	if match := placeholder.FindStringSubmatch(line); match != nil && match[0] == strings.TrimSpace(line) && sections[match[1]] != nil {
		return match[1]
	}
	return ""
}

var blankLines = regexp.MustCompile(`\n{3,}`)

func (t *Template) body(w *writer) string {
	var lines []string
	for _, part := range t.parts {
		lines = append(lines, renderPart(part, w)...)
	}
	return blankLines.ReplaceAllString(strings.Join(lines, "\n"), "\n\n")
}

// renderPart leaves out a heading that stands over nothing but empty sections.
func renderPart(part []string, w *writer) []string {
	var lines []string
	hasSection, hasContent := false, false
	for _, line := range part {
		isHeading := headingLine.MatchString(line)
		if name := sectionOf(line); name != "" {
			hasSection, line = true, sections[name](w)
			if len(lines) > 0 && (!strings.HasPrefix(line, "- ") || !headingLine.MatchString(lines[len(lines)-1])) {
				line = around("\n", line, "")
			}
			line = around("", line, "\n")
		} else {
			line = placeholder.ReplaceAllStringFunc(line, func(found string) string { return fieldOf(found, w).markdown() })
		}
		hasContent = hasContent || !isHeading && strings.TrimSpace(line) != ""
		lines = append(lines, line)
	}
	if hasSection && !hasContent {
		return nil
	}
	return lines
}
