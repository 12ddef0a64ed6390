package extract_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"

	"pith/daemon/extract"
	"pith/daemon/extract/results"
	"pith/daemon/extract/verify"
	"pith/daemon/paper"
	"pith/daemon/pdf"
	"pith/daemon/pdf/pdftest"
)

func TestRandomPagesGiveASoundPaper(t *testing.T) {
	for seed := range uint64(150) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) { readRandomPages(t, seed, "") })
	}
}

func FuzzStructure(f *testing.F) {
	f.Add(uint64(1), "Table 1: (a) 1.5 \xb1 0.2 [3]")
	for _, seed := range []uint64{507, 1336, 1802} { // A word of a cell lies left of the one before it.
		f.Add(seed, "")
	}
	f.Fuzz(readRandomPages)
}

func readRandomPages(t *testing.T, seed uint64, phrase string) {
	p, err := extract.Structure(t.Context(), randomPDF(seed, phrase))
	if errors.Is(err, pdf.ErrUnreadable) && strings.Contains(err.Error(), "no text") {
		return
	} else if err != nil {
		t.Fatal(err)
	}
	for i := range p.Blocks {
		checkBlock(t, p, &p.Blocks[i])
	}
	p.Facts = verify.Check(p, results.Extract(p, nil, nil), func(paper.Place) string { return "" })
	if _, err := json.Marshal(p); err != nil {
		t.Error(err)
	}
	if !utf8.ValidString(extract.Markdown(p)) {
		t.Error("the Markdown is not UTF-8")
	}
}

func checkBlock(t *testing.T, p *paper.Paper, b *paper.Block) {
	t.Helper()
	name := fmt.Sprintf("%s %s", b.Type, b.ID)
	if b.Page < 1 || b.Page > len(p.Pages) || b.Box.Width() < 0 || b.Box.Height() < 0 || b.Confidence < 0 || b.Confidence > 1 {
		t.Errorf("%s is at %v with confidence %v", name, b.Place, b.Confidence)
	}
	for _, line := range b.Lines {
		if !isSpan(b.Text, line.Start, line.End) {
			t.Errorf("%s: line %+v is not within %q", name, line, b.Text)
		}
	}
	texts := append([]paper.Rich{b.Rich}, b.Steps...)
	if table := b.Table; table != nil {
		for _, c := range table.Cells {
			if c.Row < 0 || c.Column < 0 || min(c.RowSpan, c.ColumnSpan) < 1 || c.Row+c.RowSpan > table.Rows || c.Column+c.ColumnSpan > table.Columns {
				t.Errorf("%s: cell %+v is not within %d rows and %d columns", name, c, table.Rows, table.Columns)
			}
			texts = append(texts, c.Rich)
		}
	}
	for _, rich := range texts {
		if !utf8.ValidString(rich.Text) {
			t.Errorf("%s: %q is not UTF-8", name, rich.Text)
		}
		for _, mark := range rich.Marks {
			if !isSpan(rich.Text, mark.Start, mark.End) {
				t.Errorf("%s: mark %+v is not within %q", name, mark, rich.Text)
			}
		}
	}
}

func isSpan(text string, start, end int) bool {
	isBoundary := func(at int) bool { return at == len(text) || utf8.RuneStart(text[at]) }
	return 0 <= start && start <= end && end <= len(text) && isBoundary(start) && isBoundary(end)
}

// Pieces of what the stages look for, and of what trips them. They are Windows-1252 bytes.
var (
	openers = strings.Split("Abstract|Abstract.|Abstract\x97|References|1 Introduction|2.1|II.|A.|Appendix|Keywords:|Acknowledgments|"+
		"Table 1:|TABLE II|Table 1 (continued)|Table|Figure 2.|Fig.|Algorithm 1|Note:|[1]|[2]|1.|2.|(a)|(1)|1:|\x95|-|*|\x86|\xa9|"+
		"arXiv:2401.01234v2|doi:10.1234/a|Aho, M. (2020).|M. Aho and L. Brandt,|Theorem 1.|Proof.", "|")
	words = strings.Split("the|we|of|and|method|accuracy|improves|Ours|Model|F1|BLEU (%)|University|et al.,|(Aho, 2020)|[1]|[1\x963]|"+
		"Table 1|Fig. 2|Eq. (1)|exam-|-|\xad|\xb4|\xa8|^|\xe9t\xe9|\xc9|x|I|=|+|(|)|[|]|{|,|.|;|:|\xa0| |$|https://a.example/b|a@b.example", "|")
	numbers = strings.Split("1|2|12|0|0.5|91.2|\x960.40|1,200|3 \xd7 10|8 \xb1 1|\xb1|(0.3)|45%|%|<0.01|1e999|\x96|n/a|2020|12 (34.5)|1.|.|5\x967", "|")
	fonts   = []pdftest.Font{pdftest.Bold, pdftest.Italic, pdftest.Sans, pdftest.SansBold, pdftest.Mono, pdftest.Symbol}
)

// scribbler fills a page with things that are nearly prose, tables and formulas.
type scribbler struct {
	*rand.Rand
	*pdftest.Page
	phrase      string
	x, y, width float64
}

func randomPDF(seed uint64, phrase string) []byte {
	s := scribbler{Rand: rand.New(rand.NewPCG(seed, 1)), phrase: phrase}
	pages := make([]*pdftest.Page, 1+s.IntN(3))
	for i := range pages {
		s.Page = new(pdftest.Page)
		pages[i] = s.Page
		s.Lines(72, 70, "Enough text to be no scan.")
		columns := float64(1 + s.IntN(2))
		s.width = 480/columns - 12
		for s.x = 72; s.x < 500; s.x += 480 / columns {
			for s.y = 90; s.y < 700 && !s.oneIn(15); s.y += s.upTo(20) {
				pick(&s, s.prose, s.prose, s.prose, s.heading, s.heading, s.table, s.table, s.formula, s.litter)()
			}
		}
		if s.oneIn(5) {
			s.x, s.y = 100, 500
			s.Sideways(s.table)
		}
	}
	return pdftest.Bytes(pages...)
}

func pick[T any](s *scribbler, choices ...T) T { return choices[s.IntN(len(choices))] }

func (s *scribbler) oneIn(n int) bool          { return s.IntN(n) == 0 }
func (s *scribbler) upTo(most float64) float64 { return math.Round(s.Float64()*most*10) / 10 }

// line sets count pieces, the first from its own list, some in another font or as scripts.
func (s *scribbler) line(x, y, size float64, first, rest []string, count int) {
	s.Raw("BT %.1f %.1f Td", x, pdftest.Height-y)
	for from := first; count > 0; count, from = count-1, rest {
		piece, font, scale, rise := pick(s, from...), pdftest.Roman, 1.0, 0.0
		if s.phrase != "" && s.oneIn(6) {
			piece = s.phrase
		}
		if s.oneIn(6) {
			font = pick(s, fonts...)
		}
		if s.oneIn(12) {
			scale, rise = 0.7, pick(s, 0.4, -0.2)
		}
		s.Raw("/%s %.1f Tf %.1f Ts <%x> Tj", font, scale*size, rise*size, piece+pick(s, " ", " ", " ", ""))
	}
	s.Raw("ET")
}

func (s *scribbler) prose() {
	for i := range 1 + s.IntN(6) {
		s.y += 12
		first := words
		if i == 0 || s.oneIn(4) {
			first = openers
		}
		s.line(s.x+pick(s, 0.0, 0, 0, 12), s.y, 10, first, pick(s, words, words, numbers), pick(s, 1, 3, int(s.width/24), int(s.width/24)))
	}
}

func (s *scribbler) heading() {
	s.y += 18
	s.line(s.x, s.y, pick(s, 8.0, 10, 12, 18, 30), openers, words, 1+s.IntN(3))
}

func (s *scribbler) table() {
	s.y += 14
	if !s.oneIn(4) {
		s.line(s.x, s.y, 9, []string{"Table 1: ", "Table 2. Accuracy ", "Algorithm 1 "}, words, 1+s.IntN(4))
	}
	columns, rows, ruling, top := 1+s.IntN(6), 1+s.IntN(7), s.IntN(4), s.y+4
	step := s.width / float64(columns)
	for row := range rows + 1 {
		if ruling == 3 || ruling > 0 && (row < 2 || row == rows) || s.oneIn(10) {
			s.Rule(s.x+pick(s, 0, 0, 0, step), s.y+4, s.x+s.width, s.y+4)
		}
		s.y += pick(s, 13.0, 13, 13, 10, 6)
		for column := 0; column < columns && row < rows; column++ {
			from := numbers
			if row == 0 || column == 0 {
				from = words
			}
			s.line(s.x+2+step*float64(column)+pick(s, 0, 0, 0, 0, step/2), s.y, 9, from, from, pick(s, 0, 1, 1, 1, 1, 2, 4))
		}
	}
	for column := 0; column <= columns && ruling > 1; column++ {
		s.Rule(s.x+step*float64(column), top, s.x+step*float64(column), s.y-9)
	}
}

func (s *scribbler) formula() {
	const signs = "=+-()[]{}|ab12\xe5\xf2\xd6\xe6\xe7\xe8\xf6\xf7\xf8\xec\xed\xee\x60"
	s.y += 26
	x := s.x + 40
	for range 1 + s.IntN(16) {
		y := s.y + pick(s, 0.0, 0, 0, -7, 7, -4, 12)
		if s.oneIn(6) {
			s.Rule(x, y-3, x+s.upTo(30), y-3)
		}
		if size := pick(s, 10.0, 10, 7, 5, 18); s.oneIn(3) {
			s.Text(x, y, pdftest.Italic, size, pick(s, "x", "i", "^", "log"))
		} else {
			s.Text(x, y, pdftest.Symbol, size, pick(s, strings.Split(signs, "")...))
		}
		x += pick(s, 0.0, 4, 7, 9, 20)
	}
	s.line(s.x+s.width-14, s.y, 10, []string{"(1)", "(2a)", "()", " "}, nil, 1)
	s.y += 14
}

// litter draws what no typesetter means: lone glyphs at any size, angle and stretch, and stray shapes.
func (s *scribbler) litter() {
	for range 1 + s.IntN(6) {
		x, y := s.upTo(pdftest.Width), s.upTo(pdftest.Height)
		switch s.IntN(8) {
		case 0:
			s.Image(x, y, x+s.upTo(200), y+s.upTo(200))
		case 1:
			s.Fill(x, y, x+s.upTo(200), y+s.upTo(100), s.upTo(1))
		case 2:
			s.Rule(x, y, x+pick(s, 0.0, 50, 900000), y+pick(s, 0.0, 50))
		default:
			sin, cos := math.Sincos(pick(s, 0, 0, 0.03, 0.8, math.Pi/2, math.Pi))
			s.Raw("q %.3f %.3f %.3f %.3f %.1f %.1f cm %s Tz", cos, sin, -sin, cos, x, y, pick(s, "100", "100", "0.001", "-100", "9000"))
			s.line(0, pdftest.Height, pick(s, 1.6, 10, 10, 60, 900), pick(s, openers, words, numbers), words, 1+s.IntN(2))
			s.Raw("Q")
		}
	}
}
