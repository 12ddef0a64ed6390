package config

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func load(t *testing.T, text string) (*Settings, error) {
	t.Helper()
	home := t.TempDir()
	for name, value := range map[string]string{"HOME": home, "PITH_HOME": home, "PITH_VAULT": "", "PITH_PORT": ""} {
		t.Setenv(name, value)
	}
	if err := os.WriteFile(filepath.Join(home, "settings.toml"), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return Load()
}

func TestSettingsAsAnEditorSavesThem(t *testing.T) {
	s, err := load(t, "\uFEFFvault = '~/My Vault/'\r\nport = 9000\r\n")
	if err != nil || s.Vault != filepath.Join(s.Home, "My Vault") || s.Port != 9000 {
		t.Errorf("got %+v, %v", s, err)
	}
}

func TestMistakesAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		`valut = "/x"`: `no setting "valut"`, `vault = "x"`: "full path", "\nvault = /x": "line 2", "port = 70000": "70000",
	} {
		if _, err := load(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %q", text, err, want)
		}
	}
}

func TestSaveVaultKeepsTheRest(t *testing.T) {
	for _, text := range []string{"# mine\nfolder = 'Reading'\n", "\uFEFF# mine\r\n vault = '/old'\r\nfolder = 'Reading'"} {
		s, err := load(t, text)
		if err != nil {
			t.Fatal(err)
		}
		vault := filepath.Join(s.Home, `a "$1" \ 笔记`)
		if err := s.SaveVault(vault); err != nil {
			t.Fatal(err)
		}
		saved, _ := os.ReadFile(s.File())
		if s, err = Load(); err != nil || s.Vault != vault || s.Folder != "Reading" || !strings.Contains(string(saved), "# mine") {
			t.Errorf("got %+v, %v from %s", s, err, saved)
		}
	}
}
