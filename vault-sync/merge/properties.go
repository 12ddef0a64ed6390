package merge

import (
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"pith/vault-sync/escape"
)

// property is one key of the front matter, on the lines [start, end).
type property struct {
	key        string
	value      *yaml.Node
	start, end int
	comments   []string
}

type properties struct {
	lines []string
	list  []property
}

// misleading matches what would put the parser's line numbers out: a line break that is none in a note,
// or the end of a YAML document, after which it stops reading.
var misleading = regexp.MustCompile(`(?m)\r[^\n]|[\x{85}\x{2028}\x{2029}]|^(?:---|\.\.\.|%)`)

// parseProperties fails on anything but a block mapping whose keys each start a line.
func parseProperties(lines []string) (properties, bool) {
	parsed := properties{lines: lines}
	if len(lines) == 0 {
		return parsed, true
	}
	text := strings.Join(lines[1:len(lines)-1], "")
	var root yaml.Node
	if misleading.MatchString(text) || yaml.Unmarshal([]byte(text), &root) != nil {
		return parsed, false
	}
	if len(root.Content) == 0 {
		return parsed, true
	}
	mapping := root.Content[0]
	if mapping.Kind != yaml.MappingNode || mapping.Style&yaml.FlowStyle != 0 {
		return parsed, false
	}
	for i := 0; i < len(mapping.Content); i += 2 {
		key, value := mapping.Content[i], mapping.Content[i+1]
		if key.Column != 1 || parsed.find(key.Value) != nil {
			return parsed, false
		}
		end := len(lines) - 1
		if i+2 < len(mapping.Content) {
			end = mapping.Content[i+2].Line
		}
		for end > key.Line+1 && (isBlank(lines[end-1]) || strings.HasPrefix(strings.TrimSpace(lines[end-1]), "#")) {
			end--
		}
		parsed.list = append(parsed.list, property{key.Value, value, key.Line, end, comments(lines[key.Line:end], value)})
	}
	return parsed, true
}

// comments returns what follows a "#" on the property's lines and is no part of its value.
func comments(lines []string, value *yaml.Node) []string {
	var found []string
	for _, line := range lines {
		for at, c := range line {
			rest := strings.TrimSpace(line[at:])
			if c == '#' && (at == 0 || line[at-1] == ' ' || line[at-1] == '\t') && !insideValue(lines, line, at, value) {
				found = append(found, rest)
				break
			}
		}
	}
	return found
}

// insideValue reports whether cutting a line short at a "#" would change the value.
func insideValue(lines []string, line string, at int, value *yaml.Node) bool {
	var root yaml.Node
	cut := strings.Replace(strings.Join(lines, ""), line, line[:at]+"\n", 1)
	if yaml.Unmarshal([]byte(cut), &root) != nil || len(root.Content) == 0 || len(root.Content[0].Content) < 2 {
		return true
	}
	return !sameValue(root.Content[0].Content[1], value)
}

func (p properties) find(key string) *property {
	if at := slices.IndexFunc(p.list, func(candidate property) bool { return candidate.key == key }); at >= 0 {
		return &p.list[at]
	}
	return nil
}

// sameValue ignores quoting and layout, which Obsidian changes whenever any property is edited.
func sameValue(a, b *yaml.Node) bool {
	return a.Kind == b.Kind && a.Value == b.Value && a.Anchor == b.Anchor && slices.EqualFunc(a.Content, b.Content, sameValue)
}

// mergeProperties reports false, and changes nothing, if it does not understand the user's.
func mergeProperties(base, current, next []string, newline string) ([]string, bool) {
	was, _ := parseProperties(base)
	will, _ := parseProperties(next)
	is, understood := parseProperties(current)
	if !understood || len(current) == 0 && len(base) > 0 {
		// With no properties at all, they were deleted, or pushed down by text typed above them.
		return current, false
	}
	if len(current) == 0 {
		return withNewline(next, newline), true
	}
	var merged []string
	copied := 0
	for _, mine := range is.list {
		if lines, changed := mergeProperty(was.find(mine.key), mine, will); changed {
			merged = slices.Concat(merged, current[copied:mine.start], withNewline(slices.Concat(lines, mine.comments), newline))
			copied = mine.end
		}
	}
	merged = append(merged, current[copied:len(current)-1]...)
	for _, added := range will.list {
		if is.find(added.key) == nil {
			merged = append(merged, withNewline(newProperty(was.find(added.key), added, will), newline)...)
		}
	}
	merged = append(merged, current[len(current)-1])
	if _, valid := parseProperties(merged); !valid {
		return current, false
	}
	return merged, true
}

// mergeProperty returns the lines that take the place of a property that the note has.
func mergeProperty(old *property, mine property, will properties) (lines []string, changed bool) {
	next := will.find(mine.key)
	untouched := old != nil && sameValue(old.value, mine.value)
	switch {
	case next == nil:
		return nil, untouched
	case sameValue(next.value, mine.value):
		return nil, false
	case untouched:
		return will.lines[next.start:next.end], true
	case isSet(mine.key):
		return mergeSet(old, mine, *next)
	}
	return nil, false
}

// newProperty returns the lines for a property that the note lacks: none if the user deleted it.
func newProperty(old *property, next property, will properties) []string {
	if old == nil {
		return will.lines[next.start:next.end]
	}
	if !isSet(next.key) {
		return nil
	}
	lines, _ := mergeSet(old, property{key: next.key, value: &yaml.Node{Kind: yaml.SequenceNode}}, next)
	return lines
}

// isSet names the lists that the user and pith both add to, and that are merged item by item.
func isSet(key string) bool { return key == "tags" || key == "aliases" }

func mergeSet(old *property, mine, next property) (lines []string, changed bool) {
	var before []string
	if old != nil {
		before, _ = items(*old)
	}
	wanted, _ := items(next)
	had, plain := items(mine)
	if !plain {
		return nil, false
	}
	merged := slices.DeleteFunc(slices.Clone(had), func(item string) bool { return hasItem(before, item) && !hasItem(wanted, item) })
	for _, item := range wanted {
		if !hasItem(before, item) && !hasItem(merged, item) {
			merged = append(merged, item)
		}
	}
	if slices.Equal(merged, had) {
		return nil, false
	}
	lines = []string{mine.key + ":"}
	for _, item := range merged {
		lines = append(lines, "  - "+escape.YAML(item))
	}
	return lines, true
}

// items reads a list however the user wrote it; plain is false if it holds more than text.
func items(p property) (list []string, plain bool) {
	nodes := p.value.Content
	if p.value.Kind != yaml.SequenceNode {
		nodes = []*yaml.Node{p.value}
	}
	for _, node := range nodes {
		switch {
		case node.Kind != yaml.ScalarNode || node.Anchor != "" || node.Style&yaml.TaggedStyle != 0:
			return nil, false
		case p.key == "tags" && node == p.value:
			list = strings.FieldsFunc(node.Value, func(r rune) bool { return r == ',' || r == ' ' })
		case node.Value != "":
			list = append(list, node.Value)
		}
	}
	return list, p.value.Anchor == ""
}

func hasItem(list []string, item string) bool {
	return slices.ContainsFunc(list, func(other string) bool {
		return strings.EqualFold(strings.TrimPrefix(other, "#"), strings.TrimPrefix(item, "#"))
	})
}
