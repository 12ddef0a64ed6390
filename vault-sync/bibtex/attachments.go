package bibtex

import (
	"cmp"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"pith/daemon/paper"
)

// attachment finds a PDF and its folder in a file field, which Zotero writes as "Title:path:type" and Better BibTeX
// as "path", with ";" between several. Those two tell a file, since each of Zotero's has a folder of its own.
var attachment = regexp.MustCompile(`(?i)([^/:;]+)/([^/]+?\.pdf)(?:$|[:;])`)

var pathEscapes = strings.NewReplacer(`\\`, "/", `\:`, ":", `\;`, ";", `\_`, "_", `\&`, "&", `\$`, "$", `\{`, "{", `\}`, "}", `\`, "/")

func (e Entry) attachments() []string {
	var names []string
	for _, match := range attachment.FindAllStringSubmatch(pathEscapes.Replace(e.Fields["file"]), -1) {
		names = append(names, attachmentName(match[1], match[2]))
	}
	return names
}

func attachmentName(folder, file string) string { return norm.NFC.String(folder + "/" + file) }

// Attached returns the record of the entry that lists a PDF as its file, or an empty one.
func (k Keys) Attached(file string) paper.Record {
	file, _ = filepath.Abs(file)
	if entries := k.byFile[attachmentName(filepath.Base(filepath.Dir(file)), filepath.Base(file))]; len(entries) == 1 {
		return entries[0].record()
	}
	return paper.Record{}
}

var (
	yearDigits = regexp.MustCompile(`\d{4}`)
	authorsAnd = regexp.MustCompile(`\s+and\s+`)
)

func (e Entry) record() paper.Record {
	r := paper.Record{Title: printed(e.Fields["title"]), ArxivID: e.arxivID(), DOI: e.doi()}
	r.Year, _ = strconv.Atoi(yearDigits.FindString(e.Fields["year"] + " " + e.Fields["date"]))
	r.Venue = printed(cmp.Or(e.Fields["journal"], e.Fields["journaltitle"], e.Fields["booktitle"]))
	if r.ArxivID != "" && strings.HasPrefix(r.DOI, "10.48550/") { // It only repeats the id.
		r.DOI = ""
	}
	for _, author := range authorsAnd.Split(e.Fields["author"], -1) {
		// "Family, Given" or "Family, Jr, Given".
		parts := strings.Split(author, ",")
		if name := printed(parts[len(parts)-1] + " " + strings.Join(parts[:len(parts)-1], " ")); name != "" && name != "others" {
			r.Authors = append(r.Authors, name)
		}
	}
	return r
}

var (
	accented = regexp.MustCompile("\\\\(?:([`'^\"~=.])|([cHkruv])\\b) ?\\{?(\\\\?[A-Za-z])\\}?")
	accents  = map[string]string{
		"`": "\u0300", "'": "\u0301", "^": "\u0302", "~": "\u0303", "=": "\u0304", "u": "\u0306", ".": "\u0307",
		`"`: "\u0308", "r": "\u030a", "H": "\u030b", "v": "\u030c", "c": "\u0327", "k": "\u0328",
	}
	named   = regexp.MustCompile(`\\(?:[oOlLi]|ss|ae|AE|oe|OE|aa|AA|textendash|textemdash)\b ?`)
	letters = map[string]string{
		"o": "ø", "O": "Ø", "l": "ł", "L": "Ł", "i": "ı", "ss": "ß", "ae": "æ", "AE": "Æ", "oe": "œ", "OE": "Œ", "aa": "å", "AA": "Å",
		"textendash": "–", "textemdash": "—",
	}
	signs = strings.NewReplacer("{", "", "}", "", `\&`, "&", `\%`, "%", `\_`, "_", `\#`, "#", `\$`, "$", "---", "—", "--", "–", "~", " ")
)

// printed is the text that a field's LaTeX prints. Mathematics stays as it is written.
func printed(latex string) string {
	text := accented.ReplaceAllStringFunc(latex, func(command string) string {
		match := accented.FindStringSubmatch(command)
		return strings.TrimPrefix(match[3], `\`) + accents[match[1]+match[2]]
	})
	text = named.ReplaceAllStringFunc(text, func(command string) string { return letters[strings.Trim(command, `\ `)] })
	return norm.NFC.String(strings.Join(strings.Fields(signs.Replace(markup.ReplaceAllString(text, ""))), " "))
}
