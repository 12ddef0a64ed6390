package main

import (
	"cmp"
	"fmt"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"pith/daemon/service"
)

func newSuggestCommand() *cobra.Command {
	var limit int
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "suggest",
		Short: "List the papers that the library cites most and lacks, with an id for pith add where one is known",
		Args:  cobra.NoArgs,
		RunE: withService(func(cmd *cobra.Command, _ []string, svc *service.Service) error {
			suggestions, err := svc.Suggest(cmd.Context(), limit)
			if err != nil {
				return err
			}
			if asJSON {
				return printJSON(cmd.OutOrStdout(), suggestions)
			}
			if len(suggestions) == 0 {
				fmt.Fprintln(cmd.ErrOrStderr(), "The library cites nothing that it lacks.")
			}
			table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
			for _, s := range suggestions {
				fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", counted(len(s.CitedBy), "paper"), oneLine(s.Key), oneLine(cmp.Or(s.Source, "–")), oneLine(s.Title))
			}
			return table.Flush()
		}),
	}
	cmd.Flags().IntVar(&limit, "limit", service.DefaultSuggestions, "list this `number` of papers")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print a JSON array")
	return cmd
}
