package extract

import (
	"context"

	"pith/daemon/paper"
)

// Paper reads everything that pith can from a PDF.
func Paper(ctx context.Context, data []byte) (*paper.Paper, error) { return Structure(ctx, data) }

// Stages returns the version of each stage, as Paper records them.
func Stages() map[string]int { return map[string]int{"structure": StructureVersion} }

// Refresh reads a PDF again, reusing from an earlier reading the stages that are still current.
func Refresh(ctx context.Context, data []byte, old *paper.Paper) (*paper.Paper, error) {
	if old.Metadata.Stages["structure"] == StructureVersion {
		return old, nil
	}
	return Paper(ctx, data)
}
