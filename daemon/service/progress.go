package service

import "time"

// Stage is a step in adding a paper.
type Stage string

// The stages, in order.
const (
	Queued   Stage = "queued"
	Fetching Stage = "fetching"
	Reading  Stage = "reading"
	Writing  Stage = "writing"
)

// Progress says how far the adding of a paper has come.
type Progress struct {
	Stage Stage `json:"stage"`
	Bytes int64 `json:"bytes,omitempty"`
	Total int64 `json:"total,omitempty"`
	// PagesRead and Pages count those that need OCR.
	PagesRead int `json:"pages_read,omitempty"`
	Pages     int `json:"pages,omitempty"`
}

const progressInterval = 100 * time.Millisecond

// reporter passes on every stage, and a download's count a few times a second.
type reporter struct {
	report func(Progress) // may be nil
	last   time.Time
}

func (r *reporter) stage(stage Stage) { r.send(Progress{Stage: stage}) }

func (r *reporter) bytes(bytes, total int64) {
	if time.Since(r.last) >= progressInterval {
		r.send(Progress{Stage: Fetching, Bytes: bytes, Total: total})
	}
}

func (r *reporter) pages(read, all int) {
	r.send(Progress{Stage: Reading, PagesRead: read, Pages: all})
}

func (r *reporter) send(progress Progress) {
	r.last = time.Now()
	if r.report != nil {
		r.report(progress)
	}
}
