// Package fault names the kinds of failure that callers tell apart. They are the error codes of
// docs/protocol.md, so they are only ever added to.
package fault

import (
	"errors"
	"fmt"
)

// Kind is a class of failure. errors.Is(err, kind) finds it.
type Kind struct {
	Code int
	Name string
	// Retry says that the same request may work later.
	Retry bool
}

// The kinds.
var (
	ParseError        = Kind{-32700, "parse_error", false}
	InvalidRequest    = Kind{-32600, "invalid_request", false}
	UnknownMethod     = Kind{-32601, "unknown_method", false}
	InvalidParams     = Kind{-32602, "invalid_params", false}
	Internal          = Kind{-32603, "internal", false}
	Unauthorized      = Kind{1001, "unauthorized", false}
	ProtocolMismatch  = Kind{1002, "protocol_mismatch", false}
	BadCode           = Kind{1003, "bad_code", false}
	DaemonUnavailable = Kind{1004, "daemon_unavailable", true}
	BadSource         = Kind{1005, "bad_source", false}
	NotFound          = Kind{1006, "not_found", false}
	NoPDF             = Kind{1007, "no_pdf", false}
	RateLimited       = Kind{1008, "rate_limited", true}
	Network           = Kind{1009, "network", true}
	UnreadablePDF     = Kind{1010, "unreadable_pdf", false}
	TooLarge          = Kind{1011, "too_large", false}
	Vault             = Kind{1012, "vault", true}
	OCRMissing        = Kind{1013, "ocr_missing", true}
)

func (k Kind) Error() string { return k.Name }

// New returns an error of this kind, formatted as by fmt.Errorf. Its text is for the user.
func (k Kind) New(format string, args ...any) error {
	return failure{k, fmt.Errorf(format, args...)}
}

// Of returns the outermost kind in err, or Internal.
func Of(err error) Kind {
	if kind, ok := errors.AsType[Kind](err); ok {
		return kind
	}
	return Internal
}

type failure struct {
	kind  Kind
	cause error
}

func (f failure) Error() string   { return f.cause.Error() }
func (f failure) Unwrap() []error { return []error{f.kind, f.cause} }
