package config

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"pith/vault-sync/atomicfile"
)

func (s *Settings) tokenFile() string { return filepath.Join(s.Home, "token") }

// Token returns the secret that lets a caller use the daemon, or "" if no daemon has run yet.
func (s *Settings) Token() (string, error) {
	text, err := os.ReadFile(s.tokenFile())
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	return strings.TrimSpace(string(text)), err
}

// EnsureToken returns the token, making one if there is none. Only the daemon calls it, under its lock.
func (s *Settings) EnsureToken() (string, error) {
	token, err := s.Token()
	if err != nil || token != "" {
		return token, err
	}
	token = rand.Text()
	return token, atomicfile.Write(s.tokenFile(), []byte(token), 0o600)
}
