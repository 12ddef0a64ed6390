package float_test

import (
	"math"
	"slices"
	"testing"

	"pith/daemon/extract/float"
	"pith/daemon/extract/habit"
	"pith/daemon/extract/text"
	"pith/daemon/paper"
	"pith/daemon/pdf/pdftest"
)

// plot draws axes, a curve and labels, and returns the box of it all.
func (s *sheet) plot() paper.Box {
	top, bottom := s.y, s.y+90
	s.Rule(150, top, 150, bottom).Rule(150, bottom, 300, bottom).Rule(150, bottom, 290, top+10)
	s.Text(138, top+8, pdftest.Sans, 7, "1.0").Text(210, bottom+12, pdftest.Sans, 7, "Days")
	s.Raw("BT /Helvetica 7 Tf 0 1 -1 0 134 %g Tm (Water) Tj ET", pdftest.Height-top-60)
	s.y = bottom + 18
	return paper.Box{X0: 129, Y0: top, X1: 300, Y1: bottom + 14}
}

func expectBox(t *testing.T, got, want paper.Box) {
	t.Helper()
	if math.Abs(got.X0-want.X0)+math.Abs(got.Y0-want.Y0)+math.Abs(got.X1-want.X1)+math.Abs(got.Y1-want.Y1) > 4 {
		t.Errorf("the box is %v, want %v", got, want)
	}
}

func TestFigureTakesItsLabelsButNoHeading(t *testing.T) {
	page := newSheet().prose().line(pdftest.Bold, 12, "3 Results").skip(10)
	want := page.plot()
	page.caption("Fig. 2", "Water by day. The line is the mean of all the plots that were").skip(-3).line(pdftest.Roman, 9, "read that week.").skip(14).prose()
	insets, left := extract(t, page)
	if len(insets) != 1 || !slices.Equal(left, []string{"3 Results"}) {
		t.Fatalf("%d floats, and %q left", len(insets), left)
	}
	block := insets[0].Block
	expectBox(t, block.Box, want)
	if block.Type != paper.FigureBlock || block.Label != "2" || block.Text != "Fig. 2 Water by day. The line is the mean of all the plots that were read that week." {
		t.Errorf("got %+v", block)
	}
}

func TestPictureOnAnySideOfItsCaption(t *testing.T) {
	for name, picture := range map[string]paper.Box{
		"above": {X0: 100, Y0: 190, X1: 400, Y1: 290}, "beside": {X0: 220, Y0: 298, X1: 480, Y1: 400}, "under": {X0: 100, Y0: 316, X1: 400, Y1: 420},
	} {
		t.Run(name, func(t *testing.T) {
			page := newSheet().prose().skip(110).caption("Figure 1", "The field.").skip(130).prose()
			page.Image(picture.X0, picture.Y0, picture.X1, picture.Y1)
			expectBox(t, extractAll(t, 1, page)[0].Block.Box, picture)
		})
	}
}

func TestFigureRightUnderATable(t *testing.T) {
	page := newSheet().prose().caption("Table 1", "Soils").table(three, soilRows...).skip(16)
	want := page.plot()
	insets := extractAll(t, 2, page.caption("Figure 1", "Water.").skip(14).prose())
	expectRows(t, insets[0].Block.Table, soilRows...)
	expectBox(t, insets[1].Block.Box, want)
}

func TestFigureLeavesTheTextBesideIt(t *testing.T) {
	page := newSheet()
	abstract := slices.Repeat([]string{"We read the water in the soil for a week"}, 12)
	page.Lines(90, 110, abstract...).Image(320, 100, 500, 200).Text(320, 215, pdftest.Bold, 9, "Figure 1: The field.")
	insets, left := extract(t, page.skip(170).prose().prose().prose())
	if len(insets) != 1 || !slices.Equal(left, abstract) {
		t.Fatalf("%d floats, and %q left", len(insets), left)
	}
	expectBox(t, insets[0].Block.Box, paper.Box{X0: 320, Y0: 100, X1: 500, Y1: 200})
}

func TestUncaptionedPictureTakesItsLabels(t *testing.T) {
	page := newSheet().prose()
	page.Image(150, 190, 400, 290).Text(200, 230, pdftest.Sans, 7, "north gate")
	if block := extractAll(t, 1, page.skip(120).prose())[0].Block; block.Type != paper.FigureBlock || block.Text != "" {
		t.Errorf("got %+v", block)
	}
}

func TestSentencesAreNoCaptions(t *testing.T) {
	for name, write := range map[string]func(*sheet){
		"a verb follows":    func(s *sheet) { s.line(pdftest.Roman, 10, "Table 2 shows the depth of each probe.") },
		"panels are named":  func(s *sheet) { s.line(pdftest.Roman, 10, "Figure 1a–c show the field.") },
		"a sentence ends":   func(s *sheet) { s.skip(-14).line(pdftest.Roman, 10, "Table 2. The probes were then dug up.") },
		"a list of figures": func(s *sheet) { s.line(pdftest.Roman, 10, "Figure 1: The field . . . . . . . . . . 12") },
	} {
		t.Run(name, func(t *testing.T) {
			page := newSheet().prose()
			write(page)
			if insets, left := extract(t, page.skip(14).prose()); len(insets) > 0 || len(left) != 1 {
				t.Errorf("%d floats, and %q left", len(insets), left)
			}
		})
	}
}

func TestAlgorithmSteps(t *testing.T) {
	page := newSheet().prose()
	rule := func() { page.Rule(margin, page.y+2, 500, page.y+2) }
	rule()
	page.caption("Algorithm 1", "Watering")
	rule()
	for i, step := range []struct {
		indent float64
		words  string
	}{{0, "for each plot do"}, {10, "read the probe"}, {0, "end for"}} {
		page.skip(12).Text(margin+4, page.y, pdftest.Roman, 10, string(rune('1'+i))+":").Text(margin+16+step.indent, page.y, pdftest.Roman, 10, step.words)
	}
	page.skip(3)
	rule()
	block := extractAll(t, 1, page.skip(16).prose())[0].Block
	var steps []string
	for _, step := range block.Steps {
		steps = append(steps, step.Text)
	}
	if block.Type != paper.AlgorithmBlock || !slices.Equal(steps, []string{"1: for each plot do", "2:   read the probe", "3: end for"}) {
		t.Errorf("a %s with the steps %q", block.Type, steps)
	}
}

// BenchmarkBusyPage is a page of 20,000 rules, boxes and curves, with and without a caption to claim them.
func BenchmarkBusyPage(b *testing.B) {
	for _, label := range []string{"Figure 1", "Table 1", "Plot"} {
		b.Run(label, func(b *testing.B) {
			page := newSheet().prose()
			for i := range 5000 {
				x, y := float64(80+i*37%330), 200+float64(i*53%4000)/10
				page.Rule(x, y, x+80, y).Rule(x, y, x, y+9).Rule(x, y, x+3, y+3).Fill(x, y, x+8, y+8, 0.5)
			}
			pages := readPages(b, page.skip(430).caption(label, "Noise."))
			habits, composer, lines := habit.Measure(pages), text.NewComposer(pages, nil), pages[0].Lines
			for b.Loop() {
				pages[0].Lines = slices.Clone(lines)
				float.Extract(pages, &habits, composer)
			}
		})
	}
}
