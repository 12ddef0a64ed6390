package service

import (
	"context"
	"time"

	"pith/daemon/library"
)

// changePoll is how often changes are looked for. It also keeps a long import from flooding an editor.
const changePoll = 500 * time.Millisecond

// OnChange calls changed, until ctx ends, whenever advice may have become different: a paper has become
// searchable or was removed, in any process, or a hint was dismissed in this one. The first call may be needless.
func (s *Service) OnChange(ctx context.Context, changed func()) {
	var seenStamp library.CardStamp
	var seenDismissals int64
	for sleep(ctx, changePoll) {
		stamp, err := s.library.CardStamp(ctx)
		if dismissals := s.dismissals.Load(); err == nil && (stamp != seenStamp || dismissals != seenDismissals) {
			seenStamp, seenDismissals = stamp, dismissals
			changed()
		}
	}
}
