// Package prose has a language model word an answer, and lets through only what the evidence bears out.
package prose

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"time"
)

// Server is an OpenAI-compatible one, such as llama.cpp's or Ollama.
type Server struct {
	// URL is the base of its API, as in http://127.0.0.1:11434/v1.
	URL, Model, Key string
	// Consent is the URL that the user lets questions and passages leave this machine for.
	Consent string
}

// Check refuses a server or a model that is not local, unless the user has agreed to that very server.
func (s Server) Check() error {
	address, err := url.Parse(s.URL)
	if err != nil || address.Host == "" || address.Scheme != "http" && address.Scheme != "https" {
		return errors.New("the setting llm_url is an address such as http://127.0.0.1:11434/v1")
	}
	if s.Consent == s.URL || s.isLocal() {
		return nil
	}
	return fmt.Errorf("the language model is not on this machine; to send it your questions and passages of your papers, set llm_consent = %q", address.Redacted())
}

func (s Server) isLocal() bool {
	address, _ := url.Parse(s.URL)
	ip, _ := netip.ParseAddr(address.Hostname())
	// Ollama passes a model with such a tag on to its own servers.
	model := strings.ToLower(s.Model)
	isCloud := strings.HasSuffix(model, ":cloud") || strings.HasSuffix(model, "-cloud")
	return (ip.IsLoopback() || address.Hostname() == "localhost") && !isCloud
}

const (
	// patience allows for loading a model and running it without a GPU.
	patience      = 5 * time.Minute
	maxTokens     = 1024
	maxReplyBytes = 4 << 20
)

// client follows no redirect, which could lead off the machine. Go uses no proxy for a loopback address.
var client = &http.Client{Timeout: patience, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}

type message struct {
	Role    string `json:"role"`
	Content string `json:"content"`
}

// chat calls hear with each piece of the reply as it comes. It reports whether the model came to its own end.
func (s Server) chat(ctx context.Context, messages []message, hear func(string)) (whole bool, err error) {
	if err := s.Check(); err != nil {
		return false, err
	}
	body, err := json.Marshal(map[string]any{"model": s.Model, "messages": messages, "stream": true, "temperature": 0, "max_tokens": maxTokens})
	if err != nil {
		return false, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, strings.TrimRight(s.URL, "/")+"/chat/completions", bytes.NewReader(body))
	if err != nil {
		return false, err
	}
	request.Header.Set("Content-Type", "application/json")
	if s.Key != "" {
		request.Header.Set("Authorization", "Bearer "+s.Key)
	}
	response, err := client.Do(request)
	if err != nil {
		return false, fmt.Errorf("cannot reach the language model: %w", err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		detail, _ := io.ReadAll(io.LimitReader(response.Body, 300))
		return false, fmt.Errorf("the language model's server answered %s: %s", response.Status, bytes.TrimSpace(detail))
	}
	return readEvents(io.LimitReader(response.Body, maxReplyBytes), hear)
}

func readEvents(stream io.Reader, hear func(string)) (whole bool, err error) {
	lines := bufio.NewScanner(stream)
	for lines.Scan() {
		var event struct {
			Choices []struct {
				Delta        message `json:"delta"`
				FinishReason string  `json:"finish_reason"`
			} `json:"choices"`
		}
		data, isData := bytes.CutPrefix(lines.Bytes(), []byte("data:"))
		if !isData || json.Unmarshal(data, &event) != nil || len(event.Choices) == 0 {
			continue
		}
		choice := event.Choices[0]
		if hear(choice.Delta.Content); choice.FinishReason != "" {
			return choice.FinishReason == "stop", nil
		}
	}
	return false, errors.Join(errors.New("the language model's reply broke off"), lines.Err())
}
