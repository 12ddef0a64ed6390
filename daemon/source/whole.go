package source

import (
	"bytes"
	"os"
	"regexp"
	"strconv"
)

// unfinished are the endings of the file that a download keeps beside its PDF while it runs.
var unfinished = []string{".part", ".crdownload", ".download", ".aria2"}

// statedLength is in the first object of a linearised PDF, which has an early end mark besides its last.
var statedLength = regexp.MustCompile(`/Linearized[^>]*?/L\s+(\d+)`)

// edge is how near the ends of a PDF its marks must be.
const edge = 2048

// IsWhole says that a PDF has been written to its end. The reader would mend half of one into half a paper.
func IsWhole(path string) bool {
	for _, ending := range unfinished {
		if _, err := os.Lstat(path + ending); err == nil {
			return false
		}
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return false
	}
	// A short read leaves zeros, which hold no mark.
	head, tail := make([]byte, edge), make([]byte, edge)
	_, _ = file.ReadAt(head, 0)
	_, _ = file.ReadAt(tail, max(info.Size()-edge, 0))
	if match := statedLength.FindSubmatch(head); match != nil {
		if length, _ := strconv.ParseInt(string(match[1]), 10, 64); info.Size() < length {
			return false
		}
	}
	return bytes.Contains(tail, []byte("%%EOF"))
}
