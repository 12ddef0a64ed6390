package texgen

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"pith/daemon/eval/truth"
)

// work is something that the paper cites.
type work struct {
	authors []person
	title   string
	year    int
}

// inventWorks lists works by first author, no two with the same. Every BibTeX style then numbers
// them alike, whether it sorts or not, so the text can print a citation's number itself.
func (w *writer) inventWorks(count int) {
	leads := w.people(min(count, len(w.grammar["family"])))
	slices.SortFunc(leads, func(a, b person) int { return strings.Compare(a.Family, b.Family) })
	for _, lead := range leads {
		cited := work{[]person{lead}, w.expand("<Work>"), w.between(1988, 2014)}
		for range pick(w.dice, 0, 1, 1, 2, 2, 3, 5) {
			cited.authors = append(cited.authors, person{w.expand("<given>"), w.expand("<family>")})
		}
		for slices.ContainsFunc(w.works, func(other work) bool { return other.label() == cited.label() }) {
			cited.year++
		}
		w.works = append(w.works, cited)
		entry := truth.Reference{Title: plain(cited.title), Year: strconv.Itoa(cited.year), FirstAuthor: lead.Family}
		if w.style.noTitles {
			entry.Title = ""
		}
		w.truth.References = append(w.truth.References, entry)
	}
}

// label is the work's label in BibTeX's alpha style.
func (k work) label() string {
	letters := k.authors[0].Family[:min(3, len(k.authors[0].Family))]
	if len(k.authors) > 1 {
		letters = ""
		for _, author := range k.authors {
			letters += author.Family[:1]
		}
	}
	if len(k.authors) > 4 {
		letters = letters[:3] + `\textsuperscript{+}`
	}
	return fmt.Sprintf("%s%02d", letters, k.year%100)
}

func (k work) names() string {
	switch len(k.authors) {
	case 1:
		return k.authors[0].Family
	case 2:
		return k.authors[0].Family + " and " + k.authors[1].Family
	default:
		return k.authors[0].Family + " et~al."
	}
}

// cite cites one work or a run of them, with the space that goes before the citation.
func (w *writer) cite() string {
	count := pick(w.dice, 1, 1, 1, 2, 3, 4)
	return w.citation(w.IntN(len(w.works)-count+1), count)
}

func (w *writer) citation(first, count int) string {
	var numbers, names, labels []string
	for i := first; i < first+count; i++ {
		w.truth.Citations = append(w.truth.Citations, i)
		numbers = append(numbers, strconv.Itoa(i+1))
		names = append(names, fmt.Sprintf("%s, %d", w.works[i].names(), w.works[i].year))
		labels = append(labels, w.works[i].label())
	}
	if count > 2 {
		numbers = []string{numbers[0] + "--" + numbers[count-1]}
	}
	return map[citationStyle]string{
		bracketed:  "~[" + strings.Join(numbers, ", ") + "]",
		raised:     `\textsuperscript{` + strings.Join(numbers, ",") + "}",
		authorYear: " (" + strings.Join(names, "; ") + ")",
		alphabetic: "~[" + strings.Join(labels, ", ") + "]",
	}[w.style.citations]
}

// citeByName cites a work as the subject of a sentence.
func (w *writer) citeByName() string {
	i := w.IntN(len(w.works))
	citation := w.citation(i, 1)
	if w.style.citations == authorYear {
		citation = fmt.Sprintf(" (%d)", w.works[i].year)
	}
	return w.works[i].names() + citation
}

func (w *writer) bibliography() string {
	var bib strings.Builder
	for i, cited := range w.works {
		var authors []string
		for _, author := range cited.authors {
			authors = append(authors, author.Family+", "+author.Given)
		}
		kind, where := "article", w.expand("journal={<journal>},volume={<int>},number={<digit>}")
		if !w.style.noTitles && w.chance(0.4) {
			kind, where = "inproceedings", w.expand("booktitle={<conference>}")
		}
		first := w.between(1, 2000)
		where += fmt.Sprintf(",pages={%d--%d}", first, first+w.between(3, 20))
		if w.chance(0.25) {
			where += fmt.Sprintf(",doi={10.5555/j.%d.%d}", cited.year, first)
		}
		fmt.Fprintf(&bib, "@%s{w%d,author={%s},title={{%s}},year={%d},%s}\n",
			kind, i, strings.Join(authors, " and "), cited.title, cited.year, where)
	}
	return bib.String()
}
