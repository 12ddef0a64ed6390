package vaultsync

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
)

// Find returns the vault that Obsidian had open last. If Obsidian knows of none, it makes a folder
// named "pith vault" among the user's documents.
func Find() (string, error) {
	if known := Known(); len(known) > 0 {
		return known[0], nil
	}
	parent, err := os.UserHomeDir()
	if err != nil {
		return "", fmt.Errorf("there is no place for a vault: %w", err)
	}
	if documents := filepath.Join(parent, "Documents"); isDir(documents) {
		parent = documents
	}
	dir := filepath.Join(parent, "pith vault")
	if err := os.MkdirAll(filepath.Join(dir, configFolder), dirMode); err != nil {
		return "", unwritable(dir, err)
	}
	return dir, nil
}

// configFolder is where Obsidian keeps a vault's settings and plugins.
const configFolder = ".obsidian"

type knownVault struct {
	Path     string `json:"path"`
	LastUsed int64  `json:"ts"`
	Open     bool   `json:"open"`
}

// Known lists the vaults that Obsidian knows and that exist: open ones first, then by last use.
// Obsidian follows an obsidian:// URI only into one of these.
func Known() []string {
	var vaults []knownVault
	for _, dir := range obsidianConfigDirs() {
		var list struct {
			Vaults map[string]knownVault `json:"vaults"`
		}
		data, err := os.ReadFile(filepath.Join(dir, "obsidian", "obsidian.json"))
		if err != nil || json.Unmarshal(data, &list) != nil {
			continue
		}
		for _, vault := range list.Vaults {
			vaults = append(vaults, vault)
		}
	}
	slices.SortFunc(vaults, func(a, b knownVault) int {
		switch {
		case a.Open == b.Open:
			return cmp.Or(cmp.Compare(b.LastUsed, a.LastUsed), cmp.Compare(a.Path, b.Path))
		case a.Open:
			return -1
		default:
			return 1
		}
	})
	var dirs []string
	for _, vault := range vaults {
		// The sandbox is Obsidian's demonstration vault, which it wipes when it closes.
		if isDir(vault.Path) && filepath.Base(vault.Path) != "Obsidian Sandbox" && !slices.Contains(dirs, vault.Path) {
			dirs = append(dirs, vault.Path)
		}
	}
	return dirs
}

// obsidianConfigDirs are the configuration folders of a native, a Flatpak and a Snap Obsidian.
func obsidianConfigDirs() []string {
	var dirs []string
	if config, err := os.UserConfigDir(); err == nil {
		dirs = append(dirs, config)
	}
	if home, err := os.UserHomeDir(); err == nil {
		dirs = append(dirs,
			filepath.Join(home, ".var", "app", "md.obsidian.Obsidian", "config"),
			filepath.Join(home, "snap", "obsidian", "current", ".config"))
	}
	return dirs
}

func isDir(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.IsDir()
}
