package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"pith/daemon/recall/lineage"
	"pith/daemon/service"
)

func newLineageCommand() *cobra.Command {
	var selection service.Selection
	var asText, asJSON bool
	cmd := &cobra.Command{
		Use:   "lineage [PAPER...]",
		Short: "Draw which papers build on, use, replace and outperform which, as an Obsidian canvas",
		Long: `Draw which papers build on, use, replace and outperform which, as an Obsidian canvas.

Without papers it draws the edges within the library, or within a tag. With papers it draws all that lies
around them, also works that the library lacks. It prints the canvas's file.`,
		RunE: withService(func(cmd *cobra.Command, papers []string, svc *service.Service) (err error) {
			if selection.Papers, err = paperIDs(cmd.Context(), svc, papers); err != nil {
				return err
			}
			graph, err := svc.Lineage(cmd.Context(), selection)
			switch {
			case err != nil:
				return err
			case asJSON:
				return printJSON(cmd.OutOrStdout(), graph)
			case asText:
				return printEdges(cmd.OutOrStdout(), graph)
			}
			file, err := svc.DrawLineage(cmd.Context(), selection, graph)
			if err == nil {
				_, err = fmt.Fprintln(cmd.OutOrStdout(), file)
			}
			return err
		}),
	}
	cmd.Flags().StringVar(&selection.Tag, "tag", "", "the papers added with this `tag`")
	cmd.Flags().BoolVar(&asText, "text", false, "print the edges with their evidence, and write no canvas")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the graph as JSON, and write no canvas")
	return cmd
}

func printEdges(w io.Writer, graph lineage.Graph) error {
	var out strings.Builder
	nodes := graph.ByID()
	for _, edge := range graph.Edges {
		to := nodes[edge.To].CiteKey
		if edge.Method != "" {
			to += " (" + edge.Method + ")"
		}
		fmt.Fprintln(&out, oneLine(nodes[edge.From].CiteKey+" "+edge.Kind.Words()+" "+to))
		if edge.Detail != "" {
			fmt.Fprintf(&out, "    %s\n", oneLine(edge.Detail))
		}
		for _, source := range edge.Evidence {
			fmt.Fprintf(&out, "    p. %d: %s\n", source.Page, oneLine(source.Quote))
		}
	}
	_, err := io.WriteString(w, out.String())
	return err
}
