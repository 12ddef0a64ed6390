package main

import (
	"fmt"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"pith/daemon/library"
	"pith/daemon/recall/compare"
	"pith/daemon/service"
)

func newChangesCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "changes PAPER",
		Short: "List the results that differ from the arXiv version that you added before",
		Args:  cobra.ExactArgs(1),
		RunE: withPaper(func(cmd *cobra.Command, _ []string, svc *service.Service, entry library.Entry) error {
			changes, err := svc.Changes(cmd.Context(), entry)
			switch {
			case err != nil:
				return err
			case asJSON:
				return printJSON(cmd.OutOrStdout(), changes)
			case changes.From == 0:
				return fmt.Errorf("the library has no earlier arXiv version of %s; add one by its id with v1 at the end", entry.CiteKey)
			case len(changes.Results) == 0:
				_, err := fmt.Fprintf(cmd.OutOrStdout(), "No result that pith has read differs between v%d and v%d.\n", changes.From, changes.To)
				return err
			}
			table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
			fmt.Fprintf(table, "\t\tv%d\tv%d\n", changes.From, changes.To)
			for _, change := range changes.Results {
				fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", oneLine(change.Method), oneLine(change.Title()), onPage(change.Was), onPage(change.Now))
			}
			return table.Flush()
		}),
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}

func onPage(value *compare.Value) string {
	if value == nil {
		return "–"
	}
	return fmt.Sprintf("%s [p. %d]", oneLine(value.Text), value.Page)
}
