// Package merge brings a new rendering of a note into the file that the user has been writing in.
//
// The units are a property, a bullet with its block id, and each other block of a section: a table, a
// callout, a figure. A unit is replaced or removed only while it equals what pith last wrote. One that
// the user deleted stays away. Everything else in the file keeps its bytes.
package merge

import (
	"maps"
	"slices"
	"strings"
)

// Base is what pith last wrote to a note. With the zero Base, Merge replaces and removes nothing.
type Base struct {
	// Text is the last rendering.
	Text string `json:"text"`
	// Dismissed are the block ids of bullets that the user deleted.
	Dismissed []string `json:"dismissed,omitempty"`
	// Renamed maps the old names of linked files to their new ones, since Obsidian rewrites links when
	// a file is renamed and that is no edit by the user.
	Renamed map[string]string `json:"renamed,omitempty"`
}

// Merge returns the current text with the changes from base to next, and the base for the next merge.
func Merge(base Base, current, next string) (string, Base) {
	if current == base.Text && len(base.Dismissed) == 0 {
		return next, Base{Text: next}
	}
	was, is, will := split(base.Text), split(current), split(next)
	properties, understood := mergeProperties(was.properties, is.properties, will.properties, is.newline)
	body, dismissed := mergeBody(base, was.body, is.body, will.body, is.newline)
	if !understood {
		// Remembering the old properties has the change tried again once the user mends theirs.
		will.properties = was.properties
	}
	is.properties, is.body = properties, body
	return is.String(), Base{Text: will.String(), Dismissed: dismissed}
}

// HasBullet reports whether pith wrote a bullet with that block id and has not seen it deleted.
func (b Base) HasBullet(id string) bool {
	return strings.Contains(b.Text, " ^"+id+"\n") && !slices.Contains(b.Dismissed, id)
}

// PaperID is the pith_id that pith last wrote.
func (b Base) PaperID() string { return PaperID(b.Text) }

// Relink notes that a linked file has a new name.
func (b Base) Relink(from, to string) Base {
	if from == to {
		return b
	}
	renamed := map[string]string{}
	maps.Copy(renamed, b.Renamed)
	for old, name := range renamed {
		if name == from {
			renamed[old] = to
		}
	}
	renamed[from] = to
	b.Renamed = renamed
	return b
}
