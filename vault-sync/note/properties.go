package note

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"pith/vault-sync/escape"
)

const idProperty = "pith_id"

// templateProperty is one key of a template's front matter.
type templateProperty struct {
	// fixed is the YAML of a property with no placeholder.
	fixed string
	key   string
	// values hold placeholders. There is one unless the property is a list.
	values []string
	list   bool
}

// Braces mean a mapping to YAML, so placeholders are spelled with private characters while it parses.
var (
	hiddenPlaceholder = "\uE000$1\uE001"
	revealer          = strings.NewReplacer("\uE000", "{{", "\uE001", "}}")
	plainKey          = regexp.MustCompile(`^\pL[\pL\pN_ -]*$`)
)

// parseProperties adds pith_id if the template lacks it, since that is how a moved note is found.
func parseProperties(front string) ([]templateProperty, error) {
	var root yaml.Node
	if err := yaml.Unmarshal([]byte("\n"+placeholder.ReplaceAllString(front, hiddenPlaceholder)), &root); err != nil {
		return nil, fmt.Errorf("its properties cannot be read: %w", err)
	}
	var pairs []*yaml.Node
	if len(root.Content) > 0 {
		if root.Content[0].Kind != yaml.MappingNode {
			return nil, errors.New(`its properties must be lines of "name: value"`)
		}
		pairs = root.Content[0].Content
	}
	var entries []templateProperty
	has := func(key string) bool {
		return slices.ContainsFunc(entries, func(entry templateProperty) bool { return entry.key == key })
	}
	for pair := range slices.Chunk(pairs, 2) {
		if has(pair[0].Value) {
			return nil, fmt.Errorf("line %d: the property %q is given twice", pair[0].Line, pair[0].Value)
		}
		entry, err := parseProperty(pair[0], pair[1])
		if err != nil {
			return nil, err
		}
		entries = append(entries, entry)
	}
	if !has(idProperty) {
		entries = append(entries, paperIDProperty())
	}
	return entries, nil
}

func paperIDProperty() templateProperty {
	return templateProperty{key: idProperty, values: []string{"{{" + idProperty + "}}"}}
}

func parseProperty(key, value *yaml.Node) (templateProperty, error) {
	if key.Value == idProperty {
		return paperIDProperty(), nil
	}
	entry := templateProperty{key: key.Value, list: value.Kind == yaml.SequenceNode}
	items := []*yaml.Node{value}
	if entry.list {
		items = value.Content
	}
	for _, item := range items {
		if item.Kind != yaml.ScalarNode {
			return entry, fmt.Errorf("line %d: the property %q is nested, which Obsidian does not allow; put a [[link]] in quotes", key.Line, key.Value)
		}
		entry.values = append(entry.values, revealer.Replace(item.Value))
	}
	if slices.ContainsFunc(entry.values, placeholder.MatchString) {
		return entry, nil
	}
	fixed, err := yaml.Marshal(&yaml.Node{Kind: yaml.MappingNode, Content: []*yaml.Node{key, value}})
	entry.fixed = string(fixed)
	return entry, err
}

func (t *Template) properties(w *writer) string {
	var out strings.Builder
	for _, entry := range t.entries {
		out.WriteString(entry.render(w))
	}
	return "---\n" + out.String() + "---\n"
}

// render leaves out a property that the paper has no value for.
func (p templateProperty) render(w *writer) string {
	if p.fixed != "" {
		return p.fixed
	}
	var scalars []string
	list := p.list
	for _, text := range p.values {
		field := expand(text, w)
		scalars, list = append(scalars, field.yaml()...), list || field.list
	}
	key := p.key
	if !plainKey.MatchString(key) {
		key = escape.YAML(key)
	}
	if list {
		return around(key+": [", strings.Join(scalars, ", "), "]\n")
	}
	return around(key+": ", strings.Join(scalars, ""), "\n")
}

// expand keeps the type of a placeholder that stands alone, and makes text of anything else.
func expand(text string, w *writer) field {
	if placeholder.FindString(text) == text && text != "" {
		return fieldOf(text, w)
	}
	return textField(placeholder.ReplaceAllStringFunc(text, func(found string) string {
		return strings.Join(fieldOf(found, w).values, ", ")
	}))
}
