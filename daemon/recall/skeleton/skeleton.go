// Package skeleton turns a paper's parts and settings into a config and the outline of a PyTorch model.
// It guesses nothing: what the paper does not state raises an error when it is run.
package skeleton

import (
	_ "embed" // for the template
	"fmt"
	"slices"
	"strings"
	"sync"
	"text/template"

	"pith/daemon/paper"
	"pith/daemon/recall/compare"
	"pith/vault-sync/escape"
)

// Code is a paper as a program.
type Code struct {
	Config []Setting `json:"config"`
	// Python is one module that holds the config and the model.
	Python string `json:"python"`
}

//go:embed skeleton.py.tmpl
var source string

var module = sync.OnceValue(func() *template.Template { return template.Must(template.New("").Parse(source)) })

// Generate writes the code of a paper.
func Generate(p *paper.Paper, citeKey string) Code {
	traits := compare.TraitsOf(p)
	config := configOf(traits)
	var python strings.Builder
	// The template has only fields of these types, and a strings.Builder takes everything.
	_ = module().Execute(&python, map[string]any{
		"Heading":   comment(citeKey + ": " + p.Title),
		"Config":    configLines(config),
		"Parts":     partLines(traits, config),
		"Omissions": omissions(p),
		"Loss":      lossLine(traits),
		"Optimiser": optimiserLines(traits, config),
	})
	return Code{config, python.String()}
}

// comment keeps a paper's text on one line, and from declaring the file's encoding.
func comment(text string) string {
	return "# " + strings.NewReplacer("coding:", "coding :", "coding=", "coding =").Replace(escape.Line(text))
}

// cited is a line of code with the page and the words that it rests on.
func cited(code string, page int, words string) string {
	return code + "  " + comment(fmt.Sprintf("p. %d: %s", page, strings.TrimSpace(words)))
}

func labelled(traits []compare.Trait, label string) []compare.Trait {
	return slices.DeleteFunc(slices.Clone(traits), func(trait compare.Trait) bool {
		return trait.Section != compare.MethodSection || trait.Label != label
	})
}

// omissions are the parts that the paper says it does without.
func omissions(p *paper.Paper) (lines []string) {
	for _, fact := range p.Facts {
		if fact.Negated && fact.Own && fact.Type == paper.Component {
			lines = append(lines, comment(fmt.Sprintf("p. %d: does not use %s", fact.Page, fact.Name)))
		}
	}
	return lines
}
