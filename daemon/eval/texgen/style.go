package texgen

import (
	"maps"
	"slices"
	"strings"
	"text/template"
)

type citationStyle int

const (
	bracketed citationStyle = iota
	raised
	authorYear
	alphabetic
)

// style is how a paper is typeset. The exported fields are for the class's template.
type style struct {
	Options      string
	Preamble     string
	Bibliography string // a BibTeX style
	Variant      bool   // the class's second look, such as IEEE's conference layout
	citations    citationStyle
	twoColumns   bool
	romanTables  bool
	figureName   string
	noTitles     bool // in the bibliography
	noAlgorithms bool
	printsDOI    bool
}

var styles = map[string]func(dice) style{
	"article": articleStyle, "ieee": ieeeStyle, "acm": acmStyle,
	"revtex": revtexStyle, "lncs": lncsStyle, "elsevier": elsevierStyle, "journal": journalStyle,
}

// Classes names the document classes that Generate knows.
func Classes() []string { return slices.Sorted(maps.Keys(styles)) }

func anyFont(d dice) string {
	return pick(d, "", `\usepackage{mathptmx}`, `\usepackage{times}`, `\usepackage{mathpazo}`, `\usepackage{lmodern}`,
		`\usepackage{charter}`, `\usepackage{txfonts}`, `\usepackage{helvet}\renewcommand\familydefault{\sfdefault}`)
}

func articleStyle(d dice) style {
	return articleWith(d, func() string {
		return pick(d, "", `\usepackage[small]{titlesec}`, `\usepackage[tiny,sf,bf]{titlesec}`, `\setcounter{secnumdepth}{0}`)
	})
}

// articleWith sets the standard article class, with the preamble that headings gives.
func articleWith(d dice, headings func() string) style {
	s := style{twoColumns: d.chance(0.6), Variant: d.chance(0.5), figureName: "Figure"}
	s.Options = pick(d, "10pt", "10pt,a4paper", "11pt")
	s.printsDOI = s.Variant
	if s.twoColumns {
		s.Options += ",twocolumn"
	}
	s.citations = pick(d, bracketed, raised, authorYear, authorYear, alphabetic)
	s.Bibliography = pick(d, map[citationStyle][]string{
		bracketed:  {"plain", "abbrv", "siam", "acm", "vancouver"},
		raised:     {"naturemag", "vancouver"},
		authorYear: {"plainnat", "abbrvnat", "apalike"},
		alphabetic: {"alpha"},
	}[s.citations]...)
	s.Preamble = anyFont(d) + pick(d, "", `\usepackage[parfill]{parskip}`, `\usepackage{microtype}`, `\raggedright\parindent=1.5em`) +
		pick(d, "", `\usepackage[font=small,labelfont=bf]{caption}`, `\usepackage[font={footnotesize,sf},labelsep=period]{caption}`) +
		headings()
	switch s.citations {
	case authorYear:
		s.Preamble += `\usepackage{natbib}`
	case raised:
		s.Preamble += `\makeatletter\renewcommand\@biblabel[1]{#1.}\makeatother`
	}
	return s
}

func ieeeStyle(d dice) style {
	s := style{Options: "journal", Bibliography: "IEEEtran", twoColumns: true, romanTables: true, figureName: "Fig."}
	if s.Variant = d.chance(0.5); s.Variant {
		s.Options = "conference"
	}
	return s
}

func acmStyle(d dice) style {
	s := style{Options: pick(d, "sigconf", "sigconf", "acmsmall"), Bibliography: "ACM-Reference-Format", printsDOI: true, figureName: "Figure"}
	if s.twoColumns = s.Options == "sigconf"; !s.twoColumns {
		s.citations, s.Preamble, s.figureName = authorYear, `\citestyle{acmauthoryear}`, "Fig."
	}
	return s
}

func revtexStyle(d dice) style {
	s := style{Bibliography: "apsrev4-2", twoColumns: true, romanTables: true, figureName: "FIG.", noTitles: true, noAlgorithms: true}
	s.Options, s.Preamble = pick(d, "aps,pra,reprint", "aps,prd,reprint"), pick(d, "", `\usepackage{mathptmx}`)
	if d.chance(0.35) {
		s.Options, s.Bibliography, s.citations = "aip,apl,reprint", "aipnum4-2", raised
	}
	return s
}

func lncsStyle(d dice) style {
	return style{Options: "runningheads", Preamble: pick(d, "", `\usepackage{mathptmx}`), Bibliography: "splncs04", figureName: "Fig."}
}

func elsevierStyle(d dice) style {
	s := style{Options: pick(d, "5p,times", "3p,twocolumn", "3p,times", "preprint"), Bibliography: "elsarticle-num", figureName: "Figure"}
	s.twoColumns = s.Options == "5p,times" || s.Options == "3p,twocolumn"
	if s.Options == "preprint" {
		s.Preamble = `\usepackage{lineno}\linenumbers`
	}
	if d.chance(0.5) {
		s.Options, s.Bibliography, s.citations = s.Options+",authoryear", "elsarticle-harv", authorYear
	}
	return s
}

// page is what a class's template is filled with.
type page struct {
	front
	style
	Body string
}

func render(class string, content page) (string, error) {
	templates, err := template.New("").Delims("<<", ">>").ParseFS(files, "classes/*.tex")
	if err != nil {
		return "", err
	}
	var tex strings.Builder
	err = templates.ExecuteTemplate(&tex, class+".tex", content)
	return tex.String(), err
}
