package texgen

import (
	"fmt"
	"strings"
)

// journalStyle makes up a house style, as varied as those of journals that are not set in LaTeX:
// headings in any face, case and colour, numbered or not, and paragraphs parted by indent or by space.
func journalStyle(d dice) style {
	return articleWith(d, func() string { return houseStyle(d) })
}

func houseStyle(d dice) string {
	preamble := `\usepackage{titlesec,xcolor}`
	preamble += fmt.Sprintf(`\definecolor{house}{rgb}{%s}\setcounter{secnumdepth}{%d}`, pick(d, "0,0,0", "0,0,0", "0,.3,.6", ".7,.1,.1"), pick(d, 0, 0, 3))
	preamble += pick(d, "", "", `\linespread{1.08}`, `\linespread{1.5}`) + pick(d, "", "", `\raggedbottom`, `\parskip=4pt`)

	family, dot := pick(d, "", `\sffamily`)+`\color{house}`, pick(d, "", ".")
	var headings strings.Builder
	for level, command := range []string{"section", "subsection", "subsubsection"} {
		shape, face := "hang", pick(d, headingFaces[level]...)
		before, after := pick(d, "1ex", "2.6ex", "3.5ex"), pick(d, "0pt", "0pt", "0.8ex", "2ex")
		stop := ""
		if d.chance(0.3 * float64(level)) {
			shape, stop, after = "runin", pick(d, "[.]", "[.]", "[:]", ""), pick(d, "0.3em", "0.6em", "1em")
			before, face = pick(d, "0pt", "2.6ex"), pick(d, `\bfseries`, `\itshape`, `\bfseries\itshape`)
			if stop == "" {
				after = "1em"
			}
		}
		fmt.Fprintf(&headings, `\titleformat{\%[1]s}[%[2]s]{\normalfont %[3]s}{\the%[1]s%[4]s}{0.5em}{%[5]s}%[6]s\titlespacing%[7]s{\%[1]s}{0pt}{%[8]s}{%[9]s}`,
			command, shape, family+face, dot, pick(d, headingCases[level]...), stop, pick(d, "", "*"), before, after)
	}
	return preamble + headings.String()
}

var (
	headingFaces = [][]string{
		{`\large\bfseries`, `\bfseries`, `\Large`, `\large`, `\bfseries\filcenter`, `\scshape\filcenter`, `\small\bfseries`, `\small\filcenter`},
		{`\bfseries`, `\itshape`, `\bfseries\itshape`, `\small\bfseries`, `\itshape\filcenter`, `\large`, `\sffamily`},
		{`\itshape`, `\bfseries\itshape`, `\small\bfseries`, `\small\itshape`, `\sffamily\itshape`},
	}
	headingCases = [][]string{{"", `\MakeUppercase`}, {""}, {""}}
)
