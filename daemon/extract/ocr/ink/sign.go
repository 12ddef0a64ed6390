package ink

import "slices"

// Role is the part that a mark plays in its line.
type Role uint8

// The roles. Tesseract's model knows no scripts, and reads these signs as digits or as other signs.
const (
	Plain Role = iota
	Raised
	Lowered
	PlusMinus
	AtMost
	AtLeast
	Bullet
)

// Roles returns the role of each mark of a line in the Latin alphabet.
func (l *Line) Roles() []Role {
	roles := make([]Role, len(l.Marks))
	for i, m := range l.Marks {
		top, foot := l.rise(m.Box, m.Box.Min.Y)/l.Tall, l.rise(m.Box, m.Box.Max.Y)/l.Tall
		body := float64(m.blobs[0].box.Dy()) / l.Tall
		switch {
		case i == 0 && m.IsBullet() && foot > 0.05 && top < 0.9 && body > 0.25:
			roles[i] = Bullet
		case i+1 < len(roles) && 6*overlapX(m.Box, l.Marks[i+1].Box) > m.Box.Dx() && l.Marks[i+1].Box.Dy() > m.Box.Dy()*4/3:
			// the upper ring of a per cent sign
		case foot > 0.3 && top > 0.9 && (body > 0.52 || body > 0.42 && float64(m.Box.Dx()) > 0.33*l.Tall && m.isSmallLetter()):
			roles[i] = Raised
		case foot < -0.12 && top < 0.56 && body > 0.56:
			roles[i] = Lowered
		case m.isPlusMinus():
			roles[i] = PlusMinus
		default:
			roles[i] = m.inequality()
		}
	}
	// A minus, a comma or a small letter is raised only beside a mark that plainly is.
	spread := func(from, to int) {
		m := l.Marks[to]
		if roles[from] == Raised && roles[to] == Plain && float64(-overlapX(m.Box, l.Marks[from].Box)) < 0.3*l.Tall &&
			l.rise(m.Box, m.Box.Max.Y) > 0.2*l.Tall && l.rise(m.Box, midY(m.Box)) > 0.47*l.Tall {
			roles[to] = Raised
		}
	}
	for i := 1; i < len(roles); i++ {
		spread(i-1, i)
	}
	for i := len(roles) - 1; i > 0; i-- {
		spread(i, i-1)
	}
	return roles
}

// isSmallLetter tells a raised a or c from quotes, which are solid, and from the ring of a degree sign.
func (m *Mark) isSmallLetter() bool {
	sides := 0
	for _, r := range m.blobs[0].runs {
		if r.y == midY(m.Box) {
			sides++
		}
	}
	return len(m.blobs) == 1 && m.blobs[0].fill() < 0.75 && (sides == 1 || m.Box.Dx() < m.Box.Dy()-1)
}

// isPlusMinus looks for a stem, a bar across it, and a second bar at the foot.
func (m *Mark) isPlusMinus() bool {
	size := m.Box.Size()
	if 3*size.X < 2*size.Y || 3*size.Y < 2*size.X {
		return false
	}
	rows := make([]byte, size.Y)
	for r := range runsIn([]Mark{*m}) {
		from, to, at := r.from-m.Box.Min.X, r.to-m.Box.Min.X, &rows[r.y-m.Box.Min.Y]
		switch {
		case 5*(to-from) >= 4*size.X:
			*at = '-'
		case 4*from >= size.X && 4*to <= 3*size.X+2 && *at == 0:
			*at = '|'
		default:
			*at = '?'
		}
	}
	// The edge of a bar may be ragged.
	ragged := len(rows)
	rows = slices.DeleteFunc(rows, func(kind byte) bool { return kind == '?' })
	if ragged -= len(rows); ragged > 3 || len(rows) < 2 || rows[1] != '|' {
		return false
	}
	shape := string(slices.Compact(slices.DeleteFunc(rows, func(kind byte) bool { return kind == 0 })))
	return shape == "|-|-"
}

// inequality looks for an angle above a bar.
func (m *Mark) inequality() Role {
	if len(m.blobs) != 2 {
		return Plain
	}
	angle, bar := m.blobs[0], m.blobs[1]
	width := angle.box.Dx()
	if !isDash(bar.box) || bar.box.Min.Y < angle.box.Max.Y-1 || 5*bar.box.Dx() < 4*width || 2*angle.box.Dy() < width || angle.fill() > 0.5 {
		return Plain
	}
	first, last := angle.runs[0], angle.runs[len(angle.runs)-1]
	switch middle := (angle.box.Min.X + angle.box.Max.X) / 2; {
	case first.from > middle && last.from > middle:
		return AtMost
	case first.to < middle && last.to < middle:
		return AtLeast
	}
	return Plain
}

// IsDash reports whether the mark is one flat stroke, and so no tilde.
func (m *Mark) IsDash() bool { return len(m.blobs) == 1 && isDash(m.Box) && m.blobs[0].fill() > 0.58 }

// OpensWithDash reports whether the mark is a dash, or one that has run into the digit after it.
func (l *Line) OpensWithDash(m Mark) bool {
	var start blob
	for r := range runsIn([]Mark{m}) {
		if float64(r.from-m.Box.Min.X) < 0.4*l.Tall {
			start.add(r)
		}
	}
	height := l.rise(m.Box, midY(start.box)) / l.Tall
	return m.IsDash() || float64(start.box.Dy()) < 0.2*l.Tall && height > 0.2 && height < 0.65 && float64(m.Box.Dx()) > l.Tall
}

// IsBullet reports whether the mark is one solid disc or square.
func (m *Mark) IsBullet() bool { return len(m.blobs) == 1 && isDisc(m.blobs[0]) }

// Points lists, for each dot on the baseline among the marks, how many full-height blobs come before
// it, and counts those blobs. A dot may be tucked under its neighbour, as in "7.4".
func (l *Line) Points(marks []Mark) (after []int, tall int) {
	var blobs []*blob
	for _, m := range marks {
		blobs = append(blobs, m.blobs...)
	}
	slices.SortFunc(blobs, func(a, b *blob) int { return a.box.Min.X + a.box.Max.X - b.box.Min.X - b.box.Max.X })
	for _, b := range blobs {
		foot, size := l.rise(b.box, b.box.Max.Y)/l.Tall, float64(max(b.box.Dx(), b.box.Dy()))/l.Tall
		if float64(b.box.Dy()) > 0.55*l.Tall {
			tall++
		} else if max(foot, -foot) < 0.11 && size > 0.09 && size < 0.33 && b.fill() > 0.6 && !isDash(b.box) {
			after = append(after, tall)
		}
	}
	return after, tall
}

// IsMu tells μ, which Tesseract's English model lacks, from the p or u that it reads instead: it has a
// tail and is open at the top.
func (l *Line) IsMu(m Mark) bool {
	top, foot := l.rise(m.Box, m.Box.Min.Y), l.rise(m.Box, m.Box.Max.Y)
	if foot > -0.2*top || float64(m.Box.Dx()) > 1.5*top {
		return false
	}
	// The gap between the arms is looked for row by row, because in italics it leans.
	arms := make([]int, int(max(1, 0.6*top)))
	for r := range runsIn([]Mark{m}) {
		if y := r.y - m.Box.Min.Y; y < len(arms) {
			arms[y]++
		}
	}
	return len(arms) > 3 && slices.Min(arms[1:]) == 2
}
