package launch

import (
	"os"
	"strings"

	"pith/daemon/config"
)

const maxLogBytes = 1 << 20

// openLog opens the log for appending, after setting a long one aside.
func openLog(s *config.Settings) (*os.File, error) {
	if err := os.MkdirAll(s.Home, 0o700); err != nil {
		return nil, err
	}
	if info, err := os.Stat(LogFile(s)); err == nil && info.Size() > maxLogBytes {
		_ = os.Rename(LogFile(s), LogFile(s)+".old") // If it fails, the log only grows.
	}
	return os.OpenFile(LogFile(s), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
}

// lastLine is what a daemon said as it ended.
func lastLine(file string) string {
	data, err := os.ReadFile(file)
	if err != nil {
		return err.Error()
	}
	text := strings.TrimSpace(string(data))
	return strings.TrimPrefix(text[strings.LastIndexByte(text, '\n')+1:], "pith: ")
}
