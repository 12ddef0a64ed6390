package fault

import (
	"fmt"
	"path"
	"runtime"
	"strings"
)

// Recover is deferred to turn a panic into an error of this kind, so that it costs one piece of work
// and not the process. The error says where it happened, for a report.
func (k Kind) Recover(err *error) {
	if cause := recover(); cause != nil {
		*err = k.New("pith met a fault of its own; please report it (%v, at %s)", cause, origin())
	}
}

// origin names pith's innermost lines on a panicking stack.
func origin() string {
	const shown, ownFrames = 3, 3
	callers := make([]uintptr, 32)
	frames := runtime.CallersFrames(callers[:runtime.Callers(ownFrames, callers)])
	var lines []string
	for more := true; more && len(lines) < shown; {
		var frame runtime.Frame
		if frame, more = frames.Next(); strings.HasPrefix(frame.Function, "pith/") {
			lines = append(lines, fmt.Sprintf("%s/%s:%d", path.Base(path.Dir(frame.File)), path.Base(frame.File), frame.Line))
		}
	}
	return strings.Join(lines, " < ")
}
