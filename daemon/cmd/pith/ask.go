package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"pith/daemon/service"
)

// conversation is the questions of one run of pith ask.
type conversation struct {
	request service.AskRequest
	asJSON  bool
}

func newAskCommand() *cobra.Command {
	var c conversation
	cmd := &cobra.Command{
		Use:   "ask [QUESTION]",
		Short: "Answer a question from the papers, with the passages it rests on",
		Long: `Answer a question in English or Chinese from the papers, with the passages it rests on, or say that they do not.

Without QUESTION it answers each line of standard input, and a question may go on from the one before.`,
		Example: `  pith ask "What learning rate?" --paper Aho2024`,
		RunE: withScope(&c.request.Scope, func(cmd *cobra.Command, question string, svc *service.Service) error {
			if question != "" {
				return c.ask(cmd, svc, question)
			}
			return c.converse(cmd, svc)
		}),
	}
	scopeFlags(cmd, &c.request.Scope)
	cmd.Flags().BoolVar(&c.request.Extractive, "extractive", false, "quote the papers, even if a language model is set")
	cmd.Flags().BoolVar(&c.asJSON, "json", false, "print a line of JSON for each question")
	return cmd
}

func (c *conversation) converse(cmd *cobra.Command, svc *service.Service) error {
	lines := bufio.NewScanner(transform.NewReader(cmd.InOrStdin(), unicode.BOMOverride(transform.Nop)))
	for {
		if term.IsTerminal(int(os.Stdin.Fd())) {
			fmt.Fprint(cmd.ErrOrStderr(), "ask> ")
		}
		if !lines.Scan() {
			return lines.Err()
		}
		if question := strings.TrimSpace(lines.Text()); question != "" {
			if err := c.ask(cmd, svc, question); err != nil {
				return err
			}
		}
	}
}

func (c *conversation) ask(cmd *cobra.Command, svc *service.Service, question string) error {
	out, streamed := cmd.OutOrStdout(), false
	c.request.Question = question
	answer, err := svc.Ask(cmd.Context(), c.request, func(sentence string) {
		if streamed = true; !c.asJSON {
			fmt.Fprintln(out, oneLine(sentence))
		}
	})
	if err != nil {
		return err
	}
	if c.request.Follows = &answer.Turn; c.asJSON {
		return printJSON(out, answer)
	}
	if answer.Warning != "" {
		fmt.Fprintln(cmd.ErrOrStderr(), "pith: warning:", oneLine(answer.Warning))
	}
	if answer.Dropped > 0 {
		fmt.Fprintf(cmd.ErrOrStderr(), "pith: left out %s that the evidence does not bear out\n", counted(answer.Dropped, "sentence"))
	}
	if streamed {
		answer.Answer = ""
	}
	return printAnswer(out, answer)
}

func printAnswer(w io.Writer, answer service.Answer) error {
	var text strings.Builder
	text.WriteString(indented(answer.Answer, ""))
	for i, e := range answer.Evidence {
		fmt.Fprintf(&text, "\n[%d] %s, p. %d  %s\n%s", i+1, e.CiteKey, e.Page, oneLine(e.Section), indented(e.Text, "    "))
	}
	_, err := fmt.Fprintln(w, text.String())
	return err
}

func indented(text, margin string) string {
	var lines strings.Builder
	for line := range strings.Lines(text) {
		lines.WriteString(margin + oneLine(line) + "\n")
	}
	return lines.String()
}
