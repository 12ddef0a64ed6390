package bibtex

import (
	"fmt"
	"hash/crc32"
	"regexp"
	"strings"

	"pith/daemon/paper"
)

const header = "% pith keeps this file up to date. An entry that you change or add here stays as you wrote it.\n"

// Work is a paper under its cite key.
type Work struct {
	Key    string
	Record paper.Record
}

// stamped matches an entry under the checksum that tells whether it still is as pith wrote it.
var stamped = regexp.MustCompile(`(?m)^% pith [0-9a-f]{8}\n@.*\n(?:  .*\n)*\}\n\n?`)

// Update returns the library's .bib with an entry for each work. Whatever the user wrote or changed in
// the current text stays, ahead of pith's entries, and holds its key.
func Update(current string, works []Work) string {
	users := stamped.ReplaceAllStringFunc(strings.ReplaceAll(current, "\r\n", "\n"), func(found string) string {
		if _, entry, _ := strings.Cut(found, "\n"); !strings.HasPrefix(found, stamp(strings.TrimSpace(entry)+"\n")) {
			return entry
		}
		return ""
	})
	users = strings.TrimSpace(strings.Replace(strings.TrimPrefix(users, "\uFEFF"), header, "", 1))
	var out strings.Builder
	out.WriteString(header)
	if users != "" {
		out.WriteString("\n" + users + "\n")
	}
	keys := NewKeys(Parse(users))
	for _, work := range works {
		if !keys.Taken(work.Key) {
			out.WriteString("\n" + stamp(Format(work.Record, work.Key)))
		}
	}
	return out.String()
}

func stamp(entry string) string {
	return fmt.Sprintf("%% pith %08x\n%s", crc32.ChecksumIEEE([]byte(entry)), entry)
}
