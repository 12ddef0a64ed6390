package extract_test

import (
	"strings"
	"testing"

	"pith/daemon/extract"
	"pith/daemon/paper"
	"pith/daemon/pdf/pdftest"
)

// sheet sets made-up prose on a page, justified in columns of one width.
type sheet struct {
	*pdftest.Page
	width, x, y float64
}

func newSheet(width float64) *sheet { return &sheet{new(pdftest.Page), width, 54, 90} }

func (s *sheet) at(x, y float64) *sheet {
	s.x, s.y = x, y
	return s
}

// timesWidths holds the widths of ASCII from the space on, in hundredths of an em.
var timesWidths = []float64{
	25, 33, 41, 50, 50, 83, 78, 18, 33, 33, 50, 56, 25, 33, 25, 28, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 28, 28, 56, 56, 56, 44,
	92, 72, 67, 67, 72, 61, 56, 72, 72, 33, 39, 72, 61, 89, 72, 72, 56, 72, 67, 56, 61, 72, 72, 94, 72, 72, 61, 33, 28, 33, 47, 50,
	33, 44.4, 50, 44.4, 50, 44.4, 33.3, 50, 50, 27.8, 27.8, 50, 27.8, 77.8, 50, 50, 50, 50, 33.3, 38.9, 27.8, 50, 50, 72.2, 50, 50, 44.4,
}

func widthOf(s string) (points float64) {
	for _, c := range []byte(s) {
		points += timesWidths[c-' '] / 10
	}
	return points
}

// flow sets words from first points in, and later lines from rest points in. Text that ends in "..."
// fills its last line too, as a paragraph does that goes on elsewhere.
func (s *sheet) flow(first, rest float64, text string) *sheet {
	text, goesOn := strings.CutSuffix(text, "...")
	for words, indent := strings.Fields(text), first; len(words) > 0; indent = rest {
		count := 1
		for count < len(words) && widthOf(strings.Join(words[:count+1], " ")) < s.width-indent {
			count++
		}
		line, stretch := strings.Join(words[:count], " "), 0.0
		if words = words[count:]; count > 1 && (len(words) > 0 || goesOn) {
			stretch = (s.width - indent - widthOf(line)) / float64(count-1)
		}
		s.Raw("%.3f Tw", stretch).Text(s.x+indent, s.y, pdftest.Roman, 10, line).Raw("0 Tw")
		s.y += 12
	}
	return s
}

func (s *sheet) paragraphs(texts ...string) *sheet {
	for _, text := range texts {
		s.flow(12, 0, text)
	}
	return s
}

func (s *sheet) heading(font pdftest.Font, size float64, text string) *sheet {
	s.Text(s.x, s.y+12, font, size, text)
	s.y += 29
	return s
}

const (
	kiln   = "The kiln was lit at dawn and kept warm until the clay had lost its water, which took most of the day when the weather was damp. Nobody opened the door before the glaze had cooled to the touch."
	shards = "Shards from the lower shelf were washed, weighed and laid out on paper so that their colours could be compared in daylight. Most of them had turned a shade darker than the rest."
	ash    = "Wood ash was sieved twice and stirred into the slip by hand, a little at a time, until the mixture ran evenly from the ladle. What was left over went back into the barrel."
	// cutHead and cutTail are one paragraph.
	cutHead = "Cracks appeared only in the pots that had been stacked against the rear wall, where the flame came through the floor and the heat rose much faster than it did in the"
	cutTail = "middle of the chamber, and for that reason we moved the tall jars forward in every later firing of the season."
)

func structure(t *testing.T, sheets ...*sheet) *paper.Paper {
	t.Helper()
	var pages []*pdftest.Page
	for _, s := range sheets {
		pages = append(pages, s.Page)
	}
	p, err := extract.Structure(t.Context(), pdftest.Bytes(pages...))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func textsOf(p *paper.Paper, kinds ...paper.BlockType) (texts []string) {
	for _, block := range p.Blocks {
		for _, kind := range kinds {
			if block.Type == kind {
				texts = append(texts, block.Text)
			}
		}
	}
	return texts
}

// titled starts a paper, up to its first heading.
func titled(width float64) *sheet {
	s := newSheet(width)
	s.Text(54, 60, pdftest.Bold, 17, "Slow firing keeps tall earthenware jars whole").Text(54, 82, pdftest.Roman, 11, "Mina Aho, Luis Brandt")
	return s.at(54, 120).heading(pdftest.Bold, 12, "1 Introduction")
}
