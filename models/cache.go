package models

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

// CacheDir holds downloaded models and the runtime: $PITH_CACHE, else pith in the user's cache folder.
var CacheDir = cmp.Or(os.Getenv("PITH_CACHE"), defaultCacheDir())

func defaultCacheDir() string {
	dir, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return filepath.Join(dir, "pith")
}

// Fetch downloads every file that is missing or damaged, showing progress on stderr.
func Fetch(ctx context.Context) error {
	library, err := runtimeLibrary()
	if err != nil {
		return err
	}
	for _, f := range []file{library, miniLM} {
		if f.check() != nil {
			if err := f.download(ctx); err != nil {
				return err
			}
		}
	}
	return nil
}

// Check names the files that are missing or damaged, and downloads nothing.
func Check() error {
	library, err := runtimeLibrary()
	if err != nil {
		return err
	}
	return errors.Join(library.check(), miniLM.check())
}

// find looks in the cache folder, then beside the program, where a release archive keeps its files.
func (f file) find() (string, bool) {
	program, _ := os.Executable()
	for _, dir := range []string{CacheDir, filepath.Dir(program)} {
		path := filepath.Join(dir, f.name)
		if _, err := os.Stat(path); err == nil && dir != "" && dir != "." {
			return path, true
		}
	}
	return "", false
}

// path returns where the file is, downloading it first if need be. Its checksum is checked when it
// is stored and by Check, not on every start.
func (f file) path(ctx context.Context) (string, error) {
	if path, ok := f.find(); ok {
		return path, nil
	}
	return filepath.Join(CacheDir, f.name), f.download(ctx)
}

func (f file) check() error {
	path, ok := f.find()
	if !ok {
		return fmt.Errorf("%s is not in %s", f.title, CacheDir)
	}
	stored, err := os.Open(path)
	if err != nil {
		return err
	}
	defer stored.Close()
	if err := f.copyChecked(io.Discard, stored); err != nil {
		return fmt.Errorf("%s is damaged: %w", path, err)
	}
	return nil
}

// store gives the file its name only once it is whole and right, so readers never see part of one.
func (f file) store(content io.Reader) error {
	temp, err := os.CreateTemp(CacheDir, ".download-*")
	if err != nil {
		return err
	}
	defer os.Remove(temp.Name())
	if err := errors.Join(f.copyChecked(temp, content), temp.Sync(), temp.Close()); err != nil {
		return err
	}
	return os.Rename(temp.Name(), filepath.Join(CacheDir, f.name))
}

// maxFileBytes is well above any pinned file; a longer reply fails its checksum.
const maxFileBytes = 512 << 20

func (f file) copyChecked(to io.Writer, from io.Reader) error {
	hash := sha256.New()
	if _, err := io.Copy(io.MultiWriter(to, hash), io.LimitReader(from, maxFileBytes)); err != nil {
		return err
	}
	if sum := hex.EncodeToString(hash.Sum(nil)); sum != f.sha256 {
		return fmt.Errorf("its SHA-256 is %s, not the pinned %s", sum, f.sha256)
	}
	return nil
}
