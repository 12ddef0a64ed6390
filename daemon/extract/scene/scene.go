// Package scene is a page as the float stages see it: which lines are running text, where the rules
// and drawings are, and what has been claimed so far.
package scene

import (
	"cmp"
	"slices"

	"pith/daemon/extract/habit"
	"pith/daemon/extract/text"
	"pith/daemon/paper"
)

// Scene is one view of a page. All its boxes are in that view.
type Scene struct {
	View   *text.Page
	Habits *habit.Habits
	// Em is the size of the paper's running text.
	Em float64
	// Lines are the unclaimed lines, from the top.
	Lines []*text.Line
	// Across and Down are the horizontal and vertical rules, from the top and from the left.
	Across, Down []Rule
	// Art is the pictures and curves; Shapes is the rectangles and straight lines.
	Art, Shapes []paper.Box
	// Taken is the room of the captions and floats found so far.
	Taken []paper.Box
	// Legends are the boxes of the figures' captions.
	Legends []paper.Box
	// Frame is the room between the page's running head and foot.
	Frame paper.Box

	prose map[*text.Line]bool
}

// Read returns a scene for every page, each followed by those of its views that hold sideways matter.
func Read(pages []*text.Page, h *habit.Habits) []*Scene {
	const leastSidewaysLines = 3
	var scenes []*Scene
	for _, page := range pages {
		scenes = append(scenes, newScene(page, h))
		for _, view := range page.Turned {
			if view.Angle%180 == 90 && (len(view.Lines) >= leastSidewaysLines || len(page.Lines) == 0) {
				scenes = append(scenes, newScene(view, h))
			}
		}
	}
	frame(scenes)
	for _, s := range scenes {
		s.readInk()
	}
	return scenes
}

func newScene(view *text.Page, h *habit.Habits) *Scene {
	s := &Scene{View: view, Habits: h, Em: h.Size, Lines: slices.Clone(view.Lines)}
	slices.SortStableFunc(s.Lines, func(a, b *text.Line) int { return cmp.Compare(a.Baseline, b.Baseline) })
	if view.Angle == 0 {
		s.markProse()
	}
	return s
}

// frame bounds the pages by how far their text ever reaches, which leaves out the rules and logos of
// running heads.
func frame(scenes []*Scene) {
	top, bottom := 0.11, 0.9
	for _, s := range scenes {
		for line := range s.prose {
			top, bottom = min(top, line.Box.Y0/s.View.Height), max(bottom, line.Box.Y1/s.View.Height)
		}
	}
	for _, s := range scenes {
		view := s.View
		s.Frame = paper.Box{X1: view.Width, Y1: view.Height}
		if view.Angle == 0 && len(s.Lines) > 0 {
			s.Frame.Y0 = min(top*view.Height, s.Lines[0].Box.Y0-s.Em) - 0.4*s.Em
			s.Frame.Y1 = max(bottom*view.Height, s.Lines[len(s.Lines)-1].Box.Y1) + s.Em
		} else if view.Angle == 0 {
			s.Frame.Y0, s.Frame.Y1 = top*view.Height, bottom*view.Height
		}
	}
}

// Between returns the unclaimed lines whose baselines lie from top to bottom. Claim invalidates it.
func (s *Scene) Between(top, bottom float64) []*text.Line {
	at := func(y float64) int {
		i, _ := slices.BinarySearchFunc(s.Lines, y, func(l *text.Line, y float64) int { return cmp.Compare(l.Baseline, y) })
		return i
	}
	return s.Lines[at(top):at(max(top, bottom))]
}

// Within returns the unclaimed lines whose centres lie in the box.
func (s *Scene) Within(box paper.Box) []*text.Line {
	var lines []*text.Line
	for _, line := range s.Between(box.Y0, box.Y1+2*s.Em) {
		if box.Holds(line.Box) {
			lines = append(lines, line)
		}
	}
	return lines
}

// Slanted returns the lines of other directions whose centres lie in the box.
func (s *Scene) Slanted(box paper.Box) []*text.Line {
	var lines []*text.Line
	for _, view := range s.View.Turned {
		for _, line := range view.Lines {
			if box.Holds(line.Place().Box) {
				lines = append(lines, line)
			}
		}
	}
	return lines
}

// Claim takes the lines, of any direction, off the page and reserves their room.
func (s *Scene) Claim(room paper.Box, lines []*text.Line) {
	claimed := make(map[*text.Line]bool, len(lines))
	for _, line := range lines {
		claimed[line] = true
	}
	isClaimed := func(line *text.Line) bool { return claimed[line] }
	s.Lines = slices.DeleteFunc(s.Lines, isClaimed)
	s.View.Lines = slices.DeleteFunc(s.View.Lines, isClaimed)
	for _, view := range s.View.Turned {
		view.Lines = slices.DeleteFunc(view.Lines, isClaimed)
	}
	s.Taken = append(s.Taken, room)
}

// IsTaken reports whether the box's centre lies in claimed room.
func (s *Scene) IsTaken(box paper.Box) bool {
	return slices.ContainsFunc(s.Taken, func(room paper.Box) bool { return room.Grow(1).Holds(box) })
}

// Column returns the box widened to the column of running text that holds it, short of anything
// that stands beside it.
func (s *Scene) Column(box paper.Box) paper.Box {
	wide := paper.Box{X0: 0, Y0: box.Y0, X1: s.View.Width, Y1: box.Y1}
	if s.View.Angle == 0 && len(s.Habits.Columns(s.View)) > 0 {
		column := s.Habits.Column(s.View, box)
		wide.X0, wide.X1 = min(box.X0, column.Left), max(box.X1, column.Right)
	}
	yield := func(other paper.Box, share float64) {
		switch gap := -other.OverlapX(box); {
		case gap <= 0:
		case other.X0 > box.X0:
			wide.X1 = min(wide.X1, other.X0-share*gap)
		default:
			wide.X0 = max(wide.X0, other.X1+share*gap)
		}
	}
	for _, room := range s.Taken {
		if room.OverlapY(box) > -2*s.Em {
			yield(room, 0.5)
		}
	}
	for _, line := range s.Between(box.Y0, box.Y1+s.Em) {
		if s.prose[line] {
			yield(line.Box, 0.1)
		}
	}
	return wide
}

// Bounds is the smallest box that holds the lines.
func Bounds(lines []*text.Line) (box paper.Box) {
	for _, line := range lines {
		box = box.Union(line.Box)
	}
	return box
}
