package main

import (
	"context"
	"fmt"
	"os"

	"golang.org/x/term"

	"pith/daemon/extract/ocr"
)

// withScanProgress counts the pages of scans on the terminal, because they take seconds each.
func withScanProgress(ctx context.Context) context.Context {
	if !term.IsTerminal(int(os.Stderr.Fd())) {
		return ctx
	}
	return ocr.WithProgress(ctx, func(done, total int) {
		const clearLine = "\r\x1b[K"
		if done == total {
			fmt.Fprint(os.Stderr, clearLine)
		} else {
			fmt.Fprintf(os.Stderr, "%sreading a scan: %d of %d pages\r", clearLine, done, total)
		}
	})
}
