package service

import (
	"errors"
	"strings"
	"testing"

	"pith/daemon/fault"
)

func TestAPanicFailsOnlyItsJob(t *testing.T) {
	d := newDesk(t)
	err := d.hold(t.Context(), nil, func() error { panic("odd page") })
	if !errors.Is(err, fault.Internal) || !strings.Contains(err.Error(), "odd page, at service/jobs_test.go:") {
		t.Errorf("got %v", err)
	}
}
