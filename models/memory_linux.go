package models

/*
#include <stdlib.h>
#ifdef __GLIBC__
#include <malloc.h>
static void trim(void) { malloc_trim(0); }
#else
static void trim(void) {}
#endif
*/
import "C"

import (
	"os"
	"runtime/debug"
	"syscall"
	"unsafe"
)

// TrimMemory returns to the system what loading the networks left behind: freed memory in Go's heap and in
// glibc's, which keeps it for good, and the pages of the embedded weights, of which the runtime has its own copy.
func TrimMemory() {
	debug.FreeOSMemory()
	C.trim()
	// Pages that were never written are read from the program's file again if they are needed.
	_ = syscall.Madvise(wholePages(encoderWeights), syscall.MADV_DONTNEED)
}

func wholePages(data []byte) []byte {
	size := os.Getpagesize()
	lead := int(-uintptr(unsafe.Pointer(unsafe.SliceData(data))) % uintptr(size))
	data = data[min(lead, len(data)):]
	return data[:len(data)-len(data)%size]
}
