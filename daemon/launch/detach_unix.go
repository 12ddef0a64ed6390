//go:build unix

package launch

import "syscall"

// detached lets the daemon outlive the terminal or the browser that started it.
func detached() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }
