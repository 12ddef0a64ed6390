package lsp

import (
	"context"
	"regexp"
	"strings"

	"github.com/sourcegraph/jsonrpc2"

	"pith/daemon/recall/draft"
	"pith/daemon/service"
	"pith/vault-sync/escape"
)

const quickFix = "quickfix"

// plainNumber needs no escaping in any syntax.
var plainNumber = regexp.MustCompile(`^-?\d[\d.,]*$`)

// actions are what can be done about the checks and hints of the sentence at the caret.
func (s *server) actions(ctx context.Context, doc *document, offset int) ([]codeAction, error) {
	actions := []codeAction{}
	sentence, advice, err := s.advise(ctx, doc, offset)
	if err != nil {
		return nil, err
	}
	for _, check := range advice.Checks {
		if check.Start < sentence.Start || check.End > sentence.End {
			continue
		}
		if replaceable(doc.text[check.Start:], check) {
			actions = append(actions, doc.edit("Use the paper's value, "+check.Value, spanOf(check), check.Value))
		}
		actions = append(actions, dismissal("Keep "+check.Claimed+" and dismiss the check", check.ID))
	}
	for _, hint := range advice.Hints {
		insertions, err := s.insertions(ctx, doc, sentence, hint)
		if err != nil {
			return nil, err
		}
		actions = append(append(actions, insertions...), dismissal("Dismiss the hint from "+hint.CiteKey, hint.ID))
	}
	return actions, nil
}

// replaceable reports whether the paper's number can stand where the claimed one does, which it cannot
// if one is a fraction and the other a percentage, or their units differ.
func replaceable(fromClaim string, check service.Check) bool {
	claimed := fromClaim[:check.End-check.Start]
	following := strings.TrimLeft(fromClaim[len(claimed):], ` ~\,`)
	return plainNumber.MatchString(check.Value) && plainNumber.MatchString(claimed) && strings.HasPrefix(following, check.Unit) &&
		strings.HasPrefix(claimed, "0.") == strings.HasPrefix(check.Value, "0.")
}

// insertions cite the paper before the sentence's full stop, or quote it after.
func (s *server) insertions(ctx context.Context, doc *document, sentence draft.Sentence, hint service.Hint) ([]codeAction, error) {
	request := service.CiteRequest{Paper: hint.PaperID, Syntax: doc.syntax}
	citation, err := s.service.Cite(ctx, request)
	if err != nil {
		return nil, err
	}
	request.Quote, request.Page = hint.Quote, hint.Page
	quote, err := s.service.Cite(ctx, request)
	quoting := doc.edit("Quote "+hint.CiteKey, draft.Span{Start: sentence.End, End: sentence.End}, " "+quote)
	if hint.Cited {
		return []codeAction{quoting}, err
	}
	end := len(strings.TrimRight(doc.text[:sentence.End], ".!?。！？"))
	return []codeAction{doc.edit("Cite "+hint.CiteKey, draft.Span{Start: end, End: end}, " "+citation), quoting}, err
}

func (d *document) edit(title string, span draft.Span, text string) codeAction {
	changes := map[string][]textEdit{d.uri: {{d.textRange(span), text}}}
	return codeAction{Title: escape.Line(title), Kind: quickFix, Edit: &workspaceEdit{changes}}
}

func dismissal(title, id string) codeAction {
	return codeAction{Title: title, Kind: quickFix, Command: &command{title, dismissCommand, []string{id}}}
}

func (s *server) dismiss(ctx context.Context, cmd command) error {
	if cmd.Command != dismissCommand || len(cmd.Arguments) != 1 {
		return &jsonrpc2.Error{Code: jsonrpc2.CodeInvalidParams, Message: "the one command is " + dismissCommand + ", with the id of a hint"}
	}
	return s.service.Dismiss(ctx, cmd.Arguments[0], false)
}
