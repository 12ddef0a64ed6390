package main

import (
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"pith/daemon/service"
)

func newStatsCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "stats",
		Short: "Show confidence and correction rates by month and by field, and say when they drift",
		Args:  cobra.NoArgs,
		RunE: withService(func(cmd *cobra.Command, _ []string, svc *service.Service) error {
			stats, err := svc.Stats(cmd.Context())
			if err != nil {
				return err
			}
			if asJSON {
				return printJSON(cmd.OutOrStdout(), stats)
			}
			return printStats(cmd.OutOrStdout(), stats)
		}),
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}

func printStats(w io.Writer, stats service.Stats) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	printGroups(table, "month", append(stats.Months, stats.Total))
	printGroups(table, "field", stats.Fields)
	for _, sentence := range stats.Drift {
		fmt.Fprintln(table, oneLine(sentence))
	}
	if len(stats.Drift) == 0 {
		fmt.Fprintln(table, "No drift shows in these figures.")
	}
	return table.Flush()
}

func printGroups(w io.Writer, heading string, groups []service.Group) {
	fmt.Fprintf(w, "%s\tpapers\tfacts\tconfidence\twrong\tunimportant\tmissing\tcorrected\n", heading)
	for _, g := range groups {
		fmt.Fprintf(w, "%.40s\t%d\t%d\t%.2f\t%d\t%d\t%d\t%.1f%%\n",
			oneLine(g.Name), g.Papers, g.Facts, g.Confidence, g.Wrong, g.Unimportant, g.Missing, 100*g.CorrectionRate())
	}
	fmt.Fprintln(w)
}
