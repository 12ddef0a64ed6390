package launch

import (
	"syscall"

	"golang.org/x/sys/windows"
)

// detached lets the daemon outlive the terminal or the browser that started it.
func detached() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW | windows.CREATE_NEW_PROCESS_GROUP | windows.CREATE_BREAKAWAY_FROM_JOB}
}
