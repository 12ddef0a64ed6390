// Command pith turns papers into notes of facts. This package holds flags and wiring only: one file
// for each command, named in newRootCommand.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"pith/daemon/config"
	"pith/daemon/pdf"
)

// errReported ends a command with status 1 after it has printed its own messages.
var errReported = errors.New("already reported")

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // A second signal ends the process at once.
	err := newRootCommand().ExecuteContext(ctx)
	pdf.StopWorkers()
	if err != nil {
		if !errors.Is(err, errReported) {
			fmt.Fprintln(os.Stderr, "pith:", err)
		}
		os.Exit(1)
	}
}

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "pith",
		Short:         "Turn papers into Obsidian notes of facts, each linked to its place on the page",
		Version:       config.Version,
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	root.AddCommand(
		newAddCommand(),
		newExtractCommand(),
		newInspectCommand(),
		newListCommand(),
		newShowCommand(),
		newOpenCommand(),
		newRemoveCommand(),
		newRefreshCommand(),
		newBibCommand(),
		newCorrectCommand(),
		newLearnCommand(),
		newStatsCommand(),
		newEvalCommand(),
		newSetupCommand(),
		newDoctorCommand(),
		newServeCommand(),
		newStopCommand(),
		newPairCommand(),
		newNativeHostCommand(),
	)
	return root
}
