package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"pith/daemon/library"
	"pith/daemon/service"
)

func newCodeCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "code PAPER",
		Short: "Print a config and a PyTorch skeleton from what a paper states, each line with its page",
		Args:  cobra.ExactArgs(1),
		RunE: withPaper(func(cmd *cobra.Command, _ []string, svc *service.Service, entry library.Entry) error {
			code, err := svc.Code(cmd.Context(), entry)
			if err != nil {
				return err
			}
			if asJSON {
				return printJSON(cmd.OutOrStdout(), code)
			}
			_, err = fmt.Fprint(cmd.OutOrStdout(), code.Python)
			return err
		}),
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the settings and the code as JSON")
	return cmd
}
