package cite

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"pith/daemon/extract/person"
	"pith/daemon/paper"
)

// entry is a reference with the details that matching a citation needs.
type entry struct {
	paper.Reference
	names  []person.Name
	suffix string // the "a" of 2016a
}

// readings are the author lists that a text starts with, in each style.
type readings [person.Styles]person.List

func readBibliography(blocks []paper.Block) []entry {
	var entries []entry
	var lists []readings
	for _, block := range blocks {
		if block.Type != paper.ReferenceBlock {
			continue
		}
		label, text := splitLabel(block)
		entries = append(entries, entry{Reference: paper.Reference{Label: label, Text: text, SourceBlock: block.ID}})
		var read readings
		for style := range person.Styles {
			read[style] = person.ReadList(firstWork(text), style)
		}
		lists = append(lists, read)
	}
	habit := commonStyle(lists)
	var previous []person.Name
	for i := range entries {
		entries[i].parse(lists[i].choose(habit, firstWork(entries[i].Text)), previous)
		previous = entries[i].names
	}
	entries = slices.DeleteFunc(entries, isStray)
	assignKeys(entries)
	return entries
}

// isStray recognises a notice or a caption that stood among the references.
func isStray(e entry) bool {
	return e.Label == "" && e.Year == 0 && e.DOI == "" && len(e.names) < 2 && !strings.Contains(e.Text, "http") &&
		(len(e.names) == 0 || !strings.Contains(e.names[0].Given, "."))
}

// splitLabel also finds a label such as "[AB20]" that was left in the text.
func splitLabel(block paper.Block) (label, text string) {
	const longest = 64 // Some styles print "[Aho and Brandt2020]".
	label, text = block.Label, strings.Join(strings.Fields(block.Text), " ")
	if inside, rest, closed := strings.Cut(text, "]"); label == "" && closed && len(inside) <= longest && strings.HasPrefix(inside, "[") {
		label, text = inside, strings.TrimSpace(rest)
	}
	return strings.Trim(label, "[](). "), text
}

// firstWork is the first part of an entry that lists several, as chemists do with "a) ...; b) ...".
func firstWork(text string) string {
	for _, opening := range [...]string{"a) ", "(a) "} {
		if rest, found := strings.CutPrefix(text, opening); found {
			first, _, _ := strings.Cut(rest, strings.Replace(opening, "a", "b", 1))
			return first
		}
	}
	return text
}

// longest is the style that reads furthest; of equals, the strictest.
func (r *readings) longest() person.Style {
	var best person.Style
	for style := range person.Styles {
		if len(r[style].Names) > len(r[best].Names) || len(r[style].Names) == len(r[best].Names) && r[style].End > r[best].End {
			best = style
		}
	}
	return best
}

func commonStyle(lists []readings) person.Style {
	var votes [person.Styles]int
	for i := range lists {
		if style := lists[i].longest(); lists[i][style].End > 0 {
			votes[style]++
		}
	}
	return person.Style(slices.Index(votes[:], slices.Max(votes[:])))
}

// choose keeps to the bibliography's habit unless another style plainly reads this entry better.
func (r *readings) choose(habit person.Style, text string) person.List {
	usual, longest := r[habit], r[r.longest()]
	better := len(longest.Names) > len(usual.Names)+1 || longest.Closed && !usual.Closed
	// In "M. Aho, Gates and Doors (Northmere Press)" the longer list is a title.
	if len(usual.Names) == 0 || better && (habit != person.InitialsFirst || !strings.HasPrefix(text[longest.End:], " (")) {
		return longest
	}
	return usual
}

// assignKeys keeps a printed suffix, and gives the next free one to a key that is taken.
func assignKeys(entries []entry) {
	const letters = 26
	taken := map[string]bool{}
	tried := map[string]int{}
	for i := range entries {
		stem := entries[i].keyStem()
		key := stem + entries[i].suffix
		for taken[key] {
			tried[stem]++
			if key = stem + "-" + strconv.Itoa(tried[stem]+1); tried[stem] < letters {
				key = stem + string(rune('a'+tried[stem]))
			}
		}
		taken[key], entries[i].Key = true, key
	}
}

func (e *entry) keyStem() string {
	const maxName = 24
	name, _, _ := strings.Cut(e.Title, " ")
	if len(e.names) > 0 {
		name = e.names[0].Family
	}
	letters := []rune(cmp.Or(person.Letters(name), "Ref"))
	letters[0] = unicode.ToUpper(letters[0])
	stem := string(letters[:min(len(letters), maxName)])
	if e.Year == 0 {
		return stem
	}
	return stem + strconv.Itoa(e.Year)
}
