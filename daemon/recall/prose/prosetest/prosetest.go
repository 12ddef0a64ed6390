// Package prosetest plays an OpenAI-compatible server for tests.
package prosetest

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
)

// Model streams one reply to every request, a character at a time.
type Model struct {
	// URL is the setting llm_url.
	URL string
	// Ending is the reason that it gives for stopping.
	Ending   string
	Requests atomic.Int32
}

// NewModel starts a Model that lasts as long as the test.
func NewModel(t testing.TB, reply string) *Model {
	model, routes := &Model{Ending: "stop"}, http.NewServeMux()
	routes.HandleFunc("POST /v1/chat/completions", func(w http.ResponseWriter, _ *http.Request) {
		model.Requests.Add(1)
		for _, char := range reply {
			content, _ := json.Marshal(string(char))
			fmt.Fprintf(w, `data: {"choices":[{"delta":{"content":%s},"finish_reason":null}]}`+"\n\n", content)
		}
		fmt.Fprintf(w, `data: {"choices":[{"delta":{},"finish_reason":%q}]}`+"\n\ndata: [DONE]\n\n", model.Ending)
	})
	server := httptest.NewServer(routes)
	t.Cleanup(server.Close)
	model.URL = server.URL + "/v1"
	return model
}
