package texgen

import (
	"fmt"
	"slices"

	"pith/daemon/paper"
)

// front is the matter before the first section.
type front struct {
	Title, Abstract, Keywords, Journal, DOI string
	Year                                    int
	Authors                                 []author
	Institutes                              []institute
}

type author struct {
	person
	Institute institute
}

type person struct{ Given, Family string }

type institute struct {
	Number              int
	Name, City, Country string
}

func (w *writer) inventFront() front {
	f := front{
		Title: w.expand("<Title>"), Abstract: w.sentences("summary", w.between(4, 7)),
		Keywords: w.expand("<Task>, <thing>, <quality>"), Journal: w.expand("<journal>"), Year: w.between(2015, 2025),
	}
	f.DOI = fmt.Sprintf("10.5555/%d.%d", f.Year, w.between(10000, 99999))
	people := w.people(w.between(1, 5))
	for i := range min(len(people), w.between(1, 3)) {
		f.Institutes = append(f.Institutes, institute{i + 1, w.expand("<institute>"), w.expand("<city>"), w.expand("<country>")})
	}
	for i, p := range people {
		f.Authors = append(f.Authors, author{p, f.Institutes[i%len(f.Institutes)]})
		w.truth.Authors = append(w.truth.Authors, p.Family)
	}
	if w.style.printsDOI {
		w.truth.DOI = f.DOI
	}
	w.truth.Title = w.record(paper.TitleBlock, f.Title)
	w.truth.Abstract = w.record(paper.AbstractBlock, f.Abstract)
	return f
}

// people invents persons with different family names.
func (w *writer) people(count int) []person {
	var people []person
	for len(people) < count {
		next := person{w.expand("<given>"), w.expand("<family>")}
		if !slices.ContainsFunc(people, func(p person) bool { return p.Family == next.Family }) {
			people = append(people, next)
		}
	}
	return people
}
