// Package atomicfile writes a file whole or not at all, and durably.
package atomicfile

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// TempPattern names the temporary files. The dot makes Obsidian and sync tools pass them by.
const TempPattern = ".pith-*.tmp"

// ErrChanged says that someone else wrote the file first.
var ErrChanged = errors.New("the file changed while it was being written")

// Write replaces or creates a file. Missing folders are made, as private as the file is.
func Write(name string, data []byte, mode fs.FileMode) error {
	return write(name, data, mode, func() bool { return true })
}

// Create makes a file for the user to read, or fails with ErrChanged if there is one.
func Create(name string, data []byte) error {
	return write(name, data, 0o644, func() bool {
		_, err := os.Lstat(name)
		return errors.Is(err, fs.ErrNotExist)
	})
}

// Swap replaces a file and keeps its mode, or fails with ErrChanged if it no longer holds old. That
// is checked last, just before the rename.
func Swap(name string, old, data []byte) error {
	info, err := os.Stat(name)
	if errors.Is(err, fs.ErrNotExist) {
		return ErrChanged
	} else if err != nil {
		return err
	}
	return write(name, data, info.Mode().Perm(), func() bool {
		current, err := os.ReadFile(name)
		return err == nil && bytes.Equal(current, old)
	})
}

func write(name string, data []byte, mode fs.FileMode, asExpected func() bool) error {
	// Renaming over a link would cut it from its target.
	if target, err := filepath.EvalSymlinks(name); err == nil {
		name = target
	}
	dir := filepath.Dir(name)
	if err := os.MkdirAll(dir, mode|0o700|(mode&0o044)>>2); err != nil {
		return err
	}
	temp, err := os.CreateTemp(dir, TempPattern)
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(temp.Name()) }()
	if err := fill(temp, data, mode); err != nil {
		return err
	}
	if !asExpected() {
		return ErrChanged
	}
	if err := os.Rename(temp.Name(), name); err != nil {
		return err
	}
	syncDir(dir)
	return nil
}

func fill(file *os.File, data []byte, mode fs.FileMode) error {
	_ = file.Chmod(mode) // FAT and some network disks have no modes
	_, err := file.Write(data)
	if err == nil {
		err = file.Sync()
	}
	if closeErr := file.Close(); err == nil {
		err = closeErr
	}
	return err
}

// syncDir makes a rename durable. Windows and some file systems cannot, which is no fault.
func syncDir(name string) {
	if dir, err := os.Open(name); err == nil {
		_ = dir.Sync()
		_ = dir.Close()
	}
}
