package escape

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// maxNameBytes leaves room, within the 255 of most file systems, for a number, an extension and the
// suffix that a sync tool gives a conflicting copy.
const maxNameBytes = 120

// unlinkable breaks a wikilink, or is forbidden in a file name on some system.
const unlinkable = "#|^:%[]<>\"/\\?*`$"

var windowsDevice = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³])( *(?:\.|$))`)

// FileName returns a name, without extension, that every system accepts and a wikilink can hold. It
// is the same on all systems, because vaults travel.
func FileName(text string) string {
	name := strings.Map(func(r rune) rune {
		if strings.ContainsRune(unlinkable, r) {
			return '-'
		}
		return r
	}, norm.NFC.String(Line(text)))
	name = strings.TrimLeft(name, ". ")
	name = strings.TrimRight(strings.ToValidUTF8(name[:min(len(name), maxNameBytes)], ""), ". ")
	if name == "" {
		return "untitled"
	}
	return windowsDevice.ReplaceAllString(name, "${1}_$2")
}

// Linkable reports whether a file's name, as the user chose it, can stand in a wikilink.
func Linkable(name string) bool {
	return name != "" && name == Line(name) && !strings.ContainsAny(name, unlinkable)
}

// Tag returns an Obsidian tag without its "#", or "" if the text holds nothing to make one of.
// Slashes nest; anything else that a tag cannot hold becomes a hyphen.
func Tag(text string) string {
	var levels []string
	for level := range strings.SplitSeq(norm.NFC.String(text), "/") {
		words := strings.FieldsFunc(level, func(r rune) bool {
			return r != '_' && !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark, unicode.So) || r == unicode.ReplacementChar
		})
		if len(words) > 0 {
			levels = append(levels, strings.Join(words, "-"))
		}
	}
	tag := strings.Join(levels, "/")
	if tag != "" && strings.TrimFunc(tag, unicode.IsDigit) == "" {
		return "_" + tag // a tag may not be all digits
	}
	return tag
}
