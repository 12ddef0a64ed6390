package layout

import (
	"cmp"
	"math"
	"slices"
	"unicode"
	"unicode/utf8"

	"pith/daemon/extract/habit"
	"pith/daemon/extract/text"
	"pith/daemon/paper"
	"pith/daemon/pdf"
)

// row is a whole printed line, or a display formula, at its place in the reading order.
type row struct {
	*text.Line        // nil for a formula
	formula    *Inset // nil for a line
	box        paper.Box
	// drawn is the row's place in the page's drawing order.
	drawn int
	// index is its place in the paper's reading order.
	index int
	// above and below are its neighbours in the same column, or nil.
	above, below *row
	// edges are those of the text around it.
	edges habit.Column
	// labelGap is the space, in ems, after the first word.
	labelGap  float64
	paragraph *paragraph
}

func (r *row) place() paper.Place {
	if r.Line == nil {
		return r.formula.Block.Place
	}
	return r.Place()
}

// orderRows fills l.rows and sets the floats aside.
func (l *Layout) orderRows(pages []*text.Page, insets []Inset) {
	formulas := map[int][]*row{}
	for i := range insets {
		if inset := &insets[i]; inset.Block.Type == paper.FormulaBlock {
			formulas[inset.Block.Page] = append(formulas[inset.Block.Page], &row{formula: inset, box: inset.Block.Box, drawn: -1})
		} else {
			l.floats = append(l.floats, inset)
		}
	}
	for _, page := range pages {
		l.addColumns(page, append(rowsOf(page, l.habits), formulas[page.Number]...))
		for _, view := range page.Turned {
			if holdsProse(view) {
				l.addColumns(view, rowsOf(view, l.habits))
			}
		}
	}
}

// holdsProse tells a page printed sideways from a stray turned label.
func holdsProse(view *text.Page) bool {
	long := 0
	for _, line := range view.Lines {
		if len(line.Words) >= 5 {
			long++
		}
	}
	return view.Angle%90 == 0 && long >= 3
}

func (l *Layout) addColumns(page *text.Page, rows []*row) {
	for _, column := range columnsOf(rows, l.habits.Size) {
		for i, r := range column {
			r.index = len(l.rows) + i
			if i > 0 {
				r.above, column[i-1].below = column[i-1], r
			}
		}
		for _, r := range column {
			if r.Line != nil {
				r.edges = edgesAround(r, page, l.habits)
			}
		}
		l.rows = append(l.rows, column...)
	}
}

// edgesAround measures the stack of like lines that r is in, which may be narrower than its column.
// A short stack says too little, and gets the column's edges.
func edgesAround(r *row, page *text.Page, h *habit.Habits) habit.Column {
	const reach = 6
	box, count := r.box, 1
	for _, step := range []func(*row) *row{func(o *row) *row { return o.above }, func(o *row) *row { return o.below }} {
		for at, n := r, 0; n < reach; at, n = step(at), n+1 {
			next := step(at)
			if next == nil || next.Line == nil || !sameSize(next, r, 0.06) ||
				math.Abs(next.Baseline-at.Baseline) > 1.6*max(h.Leading*r.Size/h.Size, 1.2*r.Size) {
				break
			}
			box, count = box.Union(next.box), count+1
		}
	}
	column := h.Column(page, box)
	if count < 3 || column.Width()-box.Width() < 1.2*r.Size || count < 5 && box.Width() < 0.7*column.Width() {
		return habit.Column{Left: min(column.Left, box.X0), Right: column.Right}
	}
	return habit.Column{Left: box.X0, Right: box.X1}
}

func sameSize(a, b *row, tolerance float64) bool {
	if a.Page.Scanned {
		tolerance = 0.3
	}
	return math.Abs(a.Size-b.Size) <= tolerance*max(a.Size, b.Size)
}

// rowsOf joins the pieces of each printed line.
func rowsOf(page *text.Page, h *habit.Habits) []*row {
	pieces := make([]*row, len(page.Lines))
	for i, line := range page.Lines {
		pieces[i] = &row{Line: line, box: line.Box, drawn: i}
	}
	slices.SortStableFunc(pieces, func(a, b *row) int { return cmp.Compare(a.Baseline, b.Baseline) })
	pieces = attachDropCaps(pieces)
	var rows []*row
	for from := 0; from < len(pieces); {
		to := from + 1
		for to < len(pieces) && pieces[to].Baseline-pieces[from].Baseline < 0.45*max(pieces[from].Size, pieces[to].Size) {
			to++
		}
		const nearby = 24
		level, around := pieces[from:to], pieces[max(0, from-nearby):min(len(pieces), to+nearby)]
		slices.SortStableFunc(level, func(a, b *row) int { return cmp.Compare(a.box.X0, b.box.X0) })
		for start, i := 0, 1; i <= len(level); i++ {
			if i == len(level) || !sameLine(level[start], level[i-1], level[i], around, h) {
				rows, start = append(rows, joinPieces(level[start:i])), i
			}
		}
		from = to
	}
	return rows
}

func joinPieces(pieces []*row) *row {
	lines, joined := make([]*text.Line, len(pieces)), &row{drawn: pieces[0].drawn}
	for i, piece := range pieces {
		lines[i], joined.box = piece.Line, joined.box.Union(piece.box)
	}
	joined.Line = text.Join(lines)
	if words := joined.Words; len(words) > 1 {
		joined.labelGap = (words[1].Box.X0 - words[0].Box.X1) / joined.Size
	}
	return joined
}

// sameLine reports whether b goes on with the pieces from first to a, or a gutter parts them.
func sameLine(first, a, b *row, around []*row, h *habit.Habits) bool {
	size := max(a.Size, b.Size)
	gap := (b.box.X0 - a.box.X1) / size
	if gap < 0.4 {
		return gap > -1
	}
	spanned, aligned := 0, 0
	for _, o := range around {
		switch distance := math.Abs(o.Baseline-b.Baseline) / size; {
		case distance < 0.6 || distance > 5:
		case distance < 2.6 && sameSize(o, b, 0.1) && o.box.X0 < a.box.X1 && o.box.X1 > b.box.X0:
			spanned++
		case math.Abs(o.box.X0-b.box.X0) < 2*size && o.box.X0 > a.box.X1 && o.box.Width() > 5*size:
			aligned++
		}
	}
	inTurn := b.drawn-a.drawn == 1
	if isLabel := first == a && len(a.Words) <= 2 && a.box.Width() < 3.5*size; isLabel && gap < 4.5 && (inTurn || isMarker(a.Text)) {
		return true
	}
	startsColumn := slices.ContainsFunc(h.Columns(b.Page), func(c habit.Column) bool {
		return a.box.X1 < c.Left-0.4*size && b.box.X0 > c.Left-2 && first.box.X0 < c.Left-8*size && b.box.X0 < c.Left+3*size
	})
	if startsColumn && spanned == 0 || aligned >= 2 && aligned > 2*spanned && b.box.X0-first.box.X0 > 9*size {
		return false
	}
	return inTurn && (gap < 6 || spanned > 0) || spanned > 0 && gap < 3
}

// attachDropCaps makes a large initial the first letter of the top line beside it. The pieces are
// sorted by baseline.
func attachDropCaps(pieces []*row) []*row {
	for at := 0; at < len(pieces); at++ {
		initial := pieces[at]
		letter, _ := utf8.DecodeLastRuneInString(initial.Text)
		if len(initial.Glyphs) > 2 || !unicode.IsUpper(letter) {
			continue
		}
		ink := initial.Glyphs[len(initial.Glyphs)-1].Ink
		var beside []*row
		for _, o := range pieces[max(0, at-16):min(len(pieces), at+8)] {
			gap := o.box.X0 - initial.box.X1
			if o.Size < 0.6*initial.Size && gap > -o.Size && gap < 1.5*o.Size && o.box.MidY() > ink.Y0-0.2*o.Size && o.box.MidY() < ink.Y1 {
				beside = append(beside, o)
			}
		}
		if len(beside) == 0 || len(beside[0].Words) < 2 {
			continue
		}
		beside[0].Line = withInitial(beside[0].Line, initial.Line)
		for _, o := range beside {
			o.box.X0 = initial.box.X0
		}
		pieces = slices.Delete(pieces, at, at+1)
		at--
	}
	return pieces
}

func withInitial(line, initial *text.Line) *text.Line {
	moved := *initial
	moved.Glyphs = slices.Clone(initial.Glyphs)
	for i := range moved.Glyphs {
		g := &moved.Glyphs[i]
		*g = pdf.Glyph{X: line.Box.X0, Y: line.Baseline, Size: line.Size, Rune: g.Rune, ID: g.ID, Font: line.Font, Color: line.Color}
	}
	moved.Box.X1 = line.Box.X0
	// "A" and "I" may be words of their own; then the line is set off by a space.
	if (initial.Text == "A" || initial.Text == "I") && line.Box.X0-initial.Box.X1 > 0.55*line.Size {
		moved.Box.X1 -= line.Size
	}
	return text.Join([]*text.Line{&moved, line})
}
