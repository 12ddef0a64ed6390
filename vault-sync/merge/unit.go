package merge

import (
	"fmt"
	"path"
	"regexp"
	"strings"
)

type kind int

const (
	heading kind = iota
	bullet
	block
)

// unit is a heading, a bullet with whatever hangs under it, or lines between blank ones.
type unit struct {
	kind  kind
	lines []string
	// gap is the blank lines before it.
	gap []string
	// section is the print of the heading it stands under, or its own.
	section string
	// print is its text, less the differences that are not edits.
	print string
	// id is a bullet's block id.
	id string
	// key names the same unit in two renderings.
	key string
	// claimed marks a unit of the note that was matched to one of pith's.
	claimed bool
	// unspaced marks one with a new neighbour above, from which it may need a blank line.
	unspaced bool
}

var (
	headingLine = regexp.MustCompile(`^#{1,6}[ \t]`)
	bulletLine  = regexp.MustCompile(`^[-*+][ \t]`)
	fenceLine   = regexp.MustCompile("^ {0,3}(```+|~~~+)")
	blockID     = regexp.MustCompile(`\s\^([A-Za-z0-9-]+)`)
	linkTarget  = regexp.MustCompile(`\[\[[^\[\]#|\\]+`)
	tableRule   = regexp.MustCompile(`-{3,}`)
)

// parseUnits also returns the blank lines at the end.
func parseUnits(lines []string, renamed map[string]string) (units []*unit, tail []string) {
	section := ""
	counts := map[string]int{}
	for len(lines) > 0 {
		if isBlank(lines[0]) {
			tail, lines = append(tail, lines[0]), lines[1:]
			continue
		}
		kind, length := extent(lines)
		u := &unit{kind: kind, lines: lines[:length], gap: tail, print: fingerprint(lines[:length], renamed)}
		if kind == heading {
			section = u.print
		}
		if ids := blockID.FindAllStringSubmatch(lines[0], -1); kind == bullet && ids != nil {
			u.id = ids[len(ids)-1][1]
		}
		u.section = section
		u.key = u.family()
		if counts[u.key]++; counts[u.key] > 1 {
			u.key += fmt.Sprint("\n", counts[u.key])
		}
		units, tail, lines = append(units, u), nil, lines[length:]
	}
	return units, tail
}

// extent measures the unit that starts at the first line.
func extent(lines []string) (kind, int) {
	if headingLine.MatchString(lines[0]) {
		return heading, 1
	}
	if fence := fenceLine.FindStringSubmatch(lines[0]); fence != nil {
		for i, line := range lines[1:] {
			if closing := strings.TrimSpace(line); strings.HasPrefix(closing, fence[1]) && strings.Trim(closing, fence[1][:1]) == "" {
				return block, i + 2
			}
		}
	}
	isBullet := bulletLine.MatchString(lines[0])
	length := 1
	for i, line := range lines[1:] {
		if isBlank(line) {
			continue
		}
		child := isBullet && (line[0] == ' ' || line[0] == '\t')
		if afterBlank := length <= i; !child && (afterBlank || startsUnit(line)) {
			break
		}
		length = i + 2
	}
	if isBullet {
		return bullet, length
	}
	return block, length
}

func startsUnit(line string) bool {
	return headingLine.MatchString(line) || bulletLine.MatchString(line) || fenceLine.MatchString(line)
}

// family is what stays the same when pith rewords a unit: a bullet's id, a callout's title, a
// figure's file, or else what sort of block it is in which section.
func (u *unit) family() string {
	first, _, _ := strings.Cut(u.print, "\n")
	switch {
	case u.id != "":
		return "^" + u.id
	case u.kind == heading:
		return first
	case u.kind == bullet, strings.HasPrefix(first, "> [!"), strings.HasPrefix(first, "![["):
		return u.section + "\n" + first
	case strings.HasPrefix(first, "|"), strings.HasPrefix(first, "```"):
		return u.section + "\n" + first[:1]
	}
	return u.section + "\n"
}

// fingerprint drops what editors change of their own accord: line endings, the padding of tables, and
// the folder or old name in a link.
func fingerprint(lines []string, renamed map[string]string) string {
	prints := make([]string, len(lines))
	for i, line := range lines {
		line = strings.TrimRight(line, " \t\r\n")
		if strings.HasPrefix(strings.TrimLeft(line, "> "), "|") {
			line = tableRule.ReplaceAllString(strings.Join(strings.Fields(line), " "), "---")
		}
		prints[i] = linkTarget.ReplaceAllStringFunc(line, func(link string) string {
			name := link[len("[["):]
			if ext := path.Ext(name); ext == ".pdf" || ext == ".png" {
				name = path.Base(name)
			}
			if current, ok := renamed[name]; ok {
				name = current
			}
			return "[[" + name
		})
	}
	return strings.Join(prints, "\n")
}
