package atomicfile

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
)

func TestNobodysWriteIsOverwritten(t *testing.T) {
	name := filepath.Join(t.TempDir(), "new", "note.md")
	if err := Write(name, []byte("theirs"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, err := range []error{Create(name, []byte("ours")), Swap(name, []byte("older"), []byte("ours")), Swap(name+"x", nil, []byte("ours"))} {
		if !errors.Is(err, ErrChanged) {
			t.Errorf("got %v", err)
		}
	}
	content, _ := os.ReadFile(name)
	if files, _ := os.ReadDir(filepath.Dir(name)); string(content) != "theirs" || len(files) != 1 {
		t.Errorf("the file holds %q, among %v", content, files)
	}
}

func TestSwapKeepsLinksAndModes(t *testing.T) {
	dir := t.TempDir()
	target, link := filepath.Join(dir, "target"), filepath.Join(dir, "link")
	if err := errors.Join(Write(target, []byte("old"), 0o640), os.Symlink(target, link), Swap(link, []byte("old"), []byte("new"))); err != nil {
		t.Fatal(err)
	}
	content, _ := os.ReadFile(target)
	if info, _ := os.Stat(target); string(content) != "new" || info.Mode() != 0o640 {
		t.Errorf("the target holds %q with mode %v", content, info.Mode())
	}
}
