package lsp

import (
	"context"
	"fmt"
	"maps"
	"time"

	"github.com/sourcegraph/jsonrpc2"

	"pith/daemon/recall"
	"pith/daemon/recall/draft"
	"pith/daemon/service"
	"pith/vault-sync/escape"
)

// pause is how long the user must have stopped typing.
const pause = 400 * time.Millisecond

// publish keeps the editor's diagnostics current until ctx ends.
func (s *server) publish(ctx context.Context, conn *jsonrpc2.Conn) {
	published := map[string]*document{}
	lastFailure := ""
	for s.awaitPause(ctx) {
		open, stale := s.snapshot()
		for uri := range published {
			if open[uri] == nil {
				_ = conn.Notify(ctx, "textDocument/publishDiagnostics", diagnosticsParams{URI: uri, Diagnostics: []diagnostic{}})
			}
		}
		for uri, doc := range open {
			if doc == published[uri] && !stale {
				continue
			}
			found, err := s.diagnose(ctx, doc)
			if err != nil && err.Error() != lastFailure {
				lastFailure = err.Error()
				_ = conn.Notify(ctx, "window/showMessage", messageParams{warningMessage, "pith: " + lastFailure})
			}
			// Ranges in a text that has changed again would mark the wrong words.
			if s.document(uri) == doc {
				_ = conn.Notify(ctx, "textDocument/publishDiagnostics", diagnosticsParams{uri, doc.version, found})
			}
		}
		published = open
	}
}

// awaitPause waits for a change and then for the changes to stop. It reports false when ctx ends.
func (s *server) awaitPause(ctx context.Context) bool {
	var paused <-chan time.Time
	for {
		select {
		case <-s.changed:
			paused = time.After(pause)
		case <-paused:
			return true
		case <-ctx.Done():
			return false
		}
	}
}

func (s *server) snapshot() (open map[string]*document, stale bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	stale, s.stale = s.stale, false
	return maps.Clone(s.documents), stale
}

// diagnose checks every number, and gives hints on the sentence last edited. Checks need no model, so
// they are returned even if the hints fail.
func (s *server) diagnose(ctx context.Context, doc *document) ([]diagnostic, error) {
	found := []diagnostic{}
	checks, err := s.service.CheckClaims(ctx, doc.text, doc.syntax)
	for _, check := range checks {
		found = append(found, diagnostic{doc.textRange(spanOf(check)), warningSeverity, "pith", escape.Line(check.Message())})
	}
	if err != nil || doc.caret < 0 {
		return found, err
	}
	sentence, advice, err := s.advise(ctx, doc, doc.caret)
	for _, hint := range advice.Hints {
		if !hint.Cited {
			message := fmt.Sprintf("%s: “%s” (p. %d)", hint.Why(), hint.Quote, hint.Page)
			found = append(found, diagnostic{doc.textRange(sentence.Span), hintSeverity, "pith", escape.Line(message)})
		}
	}
	return found, err
}

// advise returns the sentence at a byte of the document with its advice, or neither.
func (s *server) advise(ctx context.Context, doc *document, offset int) (draft.Sentence, service.Advice, error) {
	sentence, found := doc.sentenceAt(offset)
	if !found {
		return sentence, service.Advice{}, nil
	}
	advice, err := s.service.Advise(ctx, recall.Draft{Before: doc.text[:offset], After: doc.text[offset:], Syntax: doc.syntax})
	return sentence, advice, err
}

func spanOf(check service.Check) draft.Span { return draft.Span{Start: check.Start, End: check.End} }
