//go:build !linux

package models

import "runtime/debug"

// TrimMemory returns to the system what loading the networks left behind in Go's heap.
func TrimMemory() { debug.FreeOSMemory() }
