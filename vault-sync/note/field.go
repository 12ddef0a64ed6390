package note

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"pith/daemon/paper"
	"pith/vault-sync/escape"
)

// field is the value of a placeholder that may stand in a property or inside a line.
type field struct {
	values       []string
	list, number bool
	// written is how it appears in the body, where that is not just its escaped text.
	written string
}

var fields = map[string]func(*writer) field{
	"title":    func(w *writer) field { return textField(w.Paper.Title) },
	"authors":  func(w *writer) field { return field{values: w.Paper.Authors, list: true} },
	"year":     (*writer).year,
	"venue":    func(w *writer) field { return textField(w.Paper.Venue) },
	"citekey":  func(w *writer) field { return textField(w.CiteKey) },
	idProperty: func(w *writer) field { return textField(w.Paper.ID) },
	"arxiv":    func(w *writer) field { return textField(w.Paper.ArxivID) },
	"doi":      func(w *writer) field { return textField(w.Paper.DOI) },
	"url":      func(w *writer) field { return markupField(escape.URL(w.Paper.Record().URL())) },
	"pdf":      func(w *writer) field { return markupField(around("[[", w.PDF, "]]")) },
	"tags":     (*writer).tags,
}

func fieldOf(found string, w *writer) field {
	return fields[strings.Trim(found, "{ }")](w)
}

func textField(text string) field { return field{values: []string{text}} }

func markupField(markup string) field { return field{values: []string{markup}, written: markup} }

func (f field) markdown() string {
	if f.written != "" {
		return f.written
	}
	return escape.Markdown(strings.Join(f.values, ", "))
}

func (f field) yaml() []string {
	if f.number {
		return f.values
	}
	var scalars []string
	for _, value := range f.values {
		if escape.Line(value) != "" {
			scalars = append(scalars, escape.YAML(value))
		}
	}
	return scalars
}

func (w *writer) year() field {
	if w.Paper.Year <= 0 {
		return field{}
	}
	return field{values: []string{strconv.Itoa(w.Paper.Year)}, number: true}
}

const (
	maxTopics     = 6
	maxTopicWords = 4
)

// tags says what kinds of fact the note has, then the paper's topics, then what the user chose.
func (w *writer) tags() field {
	names := []string{"paper"}
	if len(w.digest.method) > 0 {
		names = append(names, "algorithm")
	}
	if len(w.digest.own(paper.Result)) > 0 {
		names = append(names, "performance")
	}
	var tags []string
	for _, name := range slices.Concat(names, w.topics(), w.Tags) {
		tag := escape.Tag(name)
		if tag != "" && !slices.ContainsFunc(tags, func(other string) bool { return strings.EqualFold(tag, other) }) {
			tags = append(tags, tag)
		}
	}
	return field{values: tags, list: true, written: "#" + strings.Join(tags, " #")}
}

// topics are arXiv's categories, nested as cs/CL, the task that the paper names, and the authors' own keywords.
func (w *writer) topics() []string {
	var topics []string
	for _, category := range w.Paper.Categories {
		topics = append(topics, strings.ReplaceAll(category, ".", "/"))
	}
	var phrases []string
	if tasks := w.digest.withRole(paper.TaskRole); len(tasks) > 0 {
		phrases = []string{cmp.Or(tasks[0].Expansion, tasks[0].Name)}
	}
	for _, keyword := range append(phrases, w.Paper.Keywords...) {
		keyword = parenthesis.ReplaceAllString(keyword, "")
		if len(strings.Fields(keyword)) <= maxTopicWords {
			topics = append(topics, strings.ToLower(strings.ReplaceAll(keyword, "/", " ")))
		}
	}
	return topics[:min(len(topics), maxTopics)]
}
