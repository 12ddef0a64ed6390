package recall

import (
	"context"
	"fmt"
	"strconv"

	"pith/daemon/extract/cue"
	"pith/daemon/fault"
)

// itemID names a hint or a check by the paper's words alone, so that it outlasts a new reading and holds
// nothing of the draft.
func itemID(paper int64, words string) string { return fmt.Sprintf("%d-%016x", paper, hashOf(words)) }

var itemPattern = cue.Pattern(`^(\d{1,18})-([0-9a-f]{16})$`)

func parseItemID(id string) (paper int64, item string, err error) {
	match := itemPattern().FindStringSubmatch(id)
	if match == nil {
		return 0, "", fault.InvalidParams.New("%.60q is not the id of a hint or a check", id)
	}
	paper, err = strconv.ParseInt(match[1], 10, 64)
	return paper, match[2], err
}

// Dismiss keeps the hint or check with that id away for good, or with undo lets it come back.
func (x *Index) Dismiss(ctx context.Context, id string, undo bool) error {
	paper, item, err := parseItemID(id)
	if err != nil {
		return err
	}
	if undo {
		return x.library.Undismiss(ctx, paper, item)
	}
	return x.library.Dismiss(ctx, paper, item)
}

func (x *Index) isDismissed(ctx context.Context, id string) (bool, error) {
	paper, item, err := parseItemID(id)
	if err != nil {
		return false, err
	}
	return x.library.IsDismissed(ctx, paper, item)
}
