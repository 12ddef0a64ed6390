package vaultsync

import (
	"net/url"
	"strings"
)

// URI opens the note in Obsidian, at the fact's bullet if factID has one. It is empty when there is
// no note. The absolute path is used because two vaults may share a name.
func (v *Vault) URI(record Record, factID string) string {
	file := v.File(record)
	if file == "" {
		return ""
	}
	// Obsidian decodes as JavaScript does, where "+" is not a space.
	return "obsidian://open?path=" + strings.ReplaceAll(url.QueryEscape(file+record.anchor(factID)), "+", "%20")
}
