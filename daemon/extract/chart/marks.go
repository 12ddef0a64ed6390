package chart

import (
	"cmp"
	"math"
	"slices"

	"pith/daemon/paper"
	"pith/daemon/pdf"
)

// trace is a series as it is drawn.
type trace struct {
	name   string
	kind   paper.SeriesKind
	style  style
	points []pdf.Point // X along the series and Y across, whichever way it lies
	// feet holds, for each bar that stands on another, where it starts.
	feet map[int]float64
}

// style is what a legend tells series apart by.
type style struct {
	color, dash uint32
	marker      marker
}

// marker sums up a small shape. It is the zero value for none.
type marker struct {
	color         uint32
	corners, arms int
	round, hollow bool
	// lean tells triangles apart by where they point, and a cross from a plus or a square from a diamond.
	lean [3]int
}

const (
	white         = 0xffffff
	largestMarker = 16 // points
)

type placedMarker struct {
	marker
	at pdf.Point
}

func (s *shape) isSmall() bool { return max(s.box.Width(), s.box.Height()) < largestMarker }

// markers joins the parts that are drawn in turn around one centre: a fill and its edge, or the arms of a cross.
func markers(shapes []*shape) (found []placedMarker) {
	shapes = filter(shapes, func(s *shape) bool { return s.isSmall() && (s.Closed || len(s.Points) == 2) })
	for len(shapes) > 0 {
		first, parts := shapes[0], 1
		at := centre(bounds(first.Points))
		for ; parts < len(shapes) && !shapes[parts].Filled; parts++ {
			next := shapes[parts]
			if !first.Closed && !next.Closed && distance(first.Points[0], next.Points[0]) < 0.01 {
				at = first.Points[0] // the rays of a star
			} else if next.Closed && !first.Closed || distance(centre(bounds(next.Points)), at) > hair {
				break
			}
		}
		if m, ok := markerOf(shapes[:parts]); ok {
			found = append(found, placedMarker{m, at})
		}
		shapes = shapes[parts:]
	}
	return found
}

func markerOf(parts []*shape) (marker, bool) {
	first, edge := parts[0], parts[len(parts)-1]
	var box paper.Box
	for _, part := range parts {
		box = box.Union(bounds(part.Points))
	}
	m := marker{color: first.Color, corners: len(first.Points), round: first.Curved, hollow: !first.Filled}
	if first.Filled && first.Color == white {
		m.color, m.hollow = edge.Color, true
	}
	corners := first.Points
	if last := len(corners) - 1; distance(corners[0], corners[last]) < 0.01 {
		corners = corners[:last]
	}
	for _, p := range corners {
		m.lean[0] += side(p.X-box.MidX(), box.Width())
		m.lean[1] += side(p.Y-box.MidY(), box.Height())
	}
	if first.isSquared() {
		m.lean[2] = 1
	}
	m.arms = len(filter(parts, func(s *shape) bool { return !s.Closed }))
	squat := min(box.Width(), box.Height()) > 0.5*max(box.Width(), box.Height())
	return m, squat && (first.Closed || len(parts) > 1) && m.color != white
}

func side(offset, size float64) int { return int(math.Round(2 * offset / max(size, hair) * 0.7)) }

// strokes lists the open lines, joining those that are drawn piece by piece.
func strokes(shapes []*shape) (lines []trace) {
	for _, s := range shapes {
		if s.Closed || s.Color == white {
			continue
		}
		own := style{color: s.Color, dash: s.Dash}
		if last := len(lines) - 1; last >= 0 && lines[last].style == own && distance(lines[last].points[len(lines[last].points)-1], s.Points[0]) < 0.02 {
			lines[last].points = append(lines[last].points, s.Points[1:]...)
		} else {
			lines = append(lines, trace{kind: paper.LineSeries, style: own, points: slices.Clone(s.Points)})
		}
	}
	return lines
}

// linesAndMarkers reads a panel's lines and scattered markers. plain is false if a line turns back, as contours do.
func (p *panel) linesAndMarkers(shapes []*shape) (traces []trace, plain bool) {
	plain = true
	for _, line := range strokes(shapes) {
		box := bounds(line.points)
		if box.Width() < max(largestMarker, 0.08*p.box.Width()) || p.isOutlinedBy(line) {
			continue
		}
		if line.points[0].X > line.points[len(line.points)-1].X {
			slices.Reverse(line.points)
		}
		if advances(line.points) {
			traces = append(traces, line)
		} else if len(line.points) > 6 {
			plain = false
		}
	}
	scatters := groupMarkers(markers(shapes))
	if len(traces)+len(scatters) > maxTraces {
		return nil, false
	}
	for _, scatter := range scatters {
		if line := carrier(traces, scatter); line != nil {
			line.style.marker = scatter.style.marker
		} else {
			traces = append(traces, scatter)
		}
	}
	return traces, plain
}

func advances(points []pdf.Point) bool {
	furthest := points[0].X
	for _, p := range points {
		if p.X < furthest-hair {
			return false
		}
		furthest = max(furthest, p.X)
	}
	return true
}

// isOutlinedBy reports a line that only runs along the panel's sides.
func (p *panel) isOutlinedBy(line trace) bool {
	b := p.box
	return !slices.ContainsFunc(line.points, func(at pdf.Point) bool {
		return !(near(at.X, b.X0) || near(at.X, b.X1)) || !(near(at.Y, b.Y0) || near(at.Y, b.Y1))
	}) && (len(line.points) > 2 || near(line.points[0].Y, line.points[1].Y))
}

func groupMarkers(found []placedMarker) (groups []trace) {
	index := map[marker]int{}
	for _, m := range found {
		if _, known := index[m.marker]; !known {
			index[m.marker] = len(groups)
			groups = append(groups, trace{kind: paper.ScatterSeries, style: style{color: m.color, marker: m.marker}})
		}
		groups[index[m.marker]].points = append(groups[index[m.marker]].points, m.at)
	}
	return groups
}

// carrier is the line that the markers sit on, if there is one.
func carrier(traces []trace, scatter trace) (best *trace) {
	const reach = 1.2
	least := reach
	for i := range traces {
		line := &traces[i]
		if line.kind != paper.LineSeries || line.style.marker != (marker{}) {
			continue
		}
		var mean float64
		for _, at := range scatter.points {
			mean += line.distanceTo(at) / float64(len(scatter.points))
		}
		if line.style.color == scatter.style.color {
			mean -= reach / 4
		} else if len(line.points) != len(scatter.points) {
			continue // a line fitted through measurements
		}
		if mean < least {
			best, least = line, mean
		}
	}
	return best
}

func (t trace) distanceTo(at pdf.Point) float64 {
	next, _ := slices.BinarySearchFunc(t.points, at.X, func(p pdf.Point, x float64) int { return cmp.Compare(p.X, x) })
	next = min(max(next, 1), len(t.points)-1)
	a, b := t.points[next-1], t.points[next]
	along := ((at.X-a.X)*(b.X-a.X) + (at.Y-a.Y)*(b.Y-a.Y)) / max(distance(a, b)*distance(a, b), 1e-9)
	along = min(max(along, 0), 1)
	return distance(at, pdf.Point{X: a.X + along*(b.X-a.X), Y: a.Y + along*(b.Y-a.Y)})
}

// needsName reports what is data only if the legend says so: a lone marker, dots along the frame, or a
// straight line with no markers, which may be a grid line, a guide or an arrow.
func (t trace) needsName(p *panel) bool {
	switch t.kind {
	case paper.ScatterSeries:
		within := func(at pdf.Point) bool { return encloses(p.box.Grow(-1), bounds([]pdf.Point{at})) }
		return len(filter(t.points, within)) < 3
	case paper.LineSeries:
		box := bounds(t.points)
		return t.style.marker == marker{} && (len(t.points) < 3 || box.Height() < hair || len(t.points) < 5 && box.Width() < 0.5*p.box.Width())
	default:
		return false
	}
}
