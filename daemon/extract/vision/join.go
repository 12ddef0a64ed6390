package vision

import (
	"image"
	"slices"
)

// narrowest is the width, on the sheet, under which a region is a number or a mark and no block.
const narrowest = 20

func (r Region) isSliver() bool { return r.Box.Dx() < narrowest }

// oneLine is the most that a line of running text is high.
const oneLine = 16

// dropRunningHeads leaves out the single lines that stand apart at the top or the very foot of the sheet.
func (s sheet) dropRunningHeads(regions []Region) []Region {
	const apart = 9
	height := s.Rect.Dy()
	blocks := slices.Clone(regions)
	return slices.DeleteFunc(regions, func(r Region) bool {
		outer := image.Rect(0, 0, s.Rect.Dx(), r.Box.Max.Y+apart)
		if r.Box.Min.Y > height*9/10 {
			outer = image.Rect(0, r.Box.Min.Y-apart, s.Rect.Dx(), height)
		} else if r.Box.Max.Y > height/7 {
			return false
		}
		crowds := func(other Region) bool {
			return other.Box.Overlaps(outer) && !other.Box.In(outer.Inset(apart/2).Union(r.Box))
		}
		return r.Box.Dy() <= oneLine && (r.Kind != Heading || r.Confidence < 0.8) && !slices.ContainsFunc(blocks, crowds)
	})
}

// join merges the regions that are parts of one. The larger part gives the kind.
func join(regions []Region) []Region {
	slices.SortStableFunc(regions, func(a, b Region) int { return area(b.Box) - area(a.Box) })
	for i := 0; i < len(regions); i++ {
		for j := i + 1; j < len(regions); j++ {
			if regions[i].absorbs(regions[j]) {
				regions[i].Box = regions[i].Box.Union(regions[j].Box)
				regions, j = slices.Delete(regions, j, j+1), i
			}
		}
	}
	return regions
}

// reaches says how far apart, across and down, two parts of one kind may lie.
var reaches = map[Kind]image.Point{
	Figure: {12, 12}, Table: {0, 8}, References: {0, 14}, Formula: {12, 4}, Heading: {10, 2}, Caption: {6, 1},
}

func (r Region) absorbs(smaller Region) bool {
	a, b := r.Box, smaller.Box
	within := func(reach image.Point) bool { return b.Overlaps(image.Rectangle{a.Min.Sub(reach), a.Max.Add(reach)}) }
	switch reach, joins := reaches[r.Kind]; {
	case r.Kind == Other:
		return false
	case 2*area(a.Intersect(b)) > area(b):
		return true
	case r.Kind == smaller.Kind && joins:
		return within(reach)
	case b.Dy() <= oneLine && b.Min.Y >= a.Min.Y-2 && b.Max.Y <= a.Max.Y+2 && within(image.Pt(5, 0)): // the rest of a line
		return true
	case smaller.Kind != Other:
		return false
	case r.Kind == Heading: // its number
		return smaller.isSliver() && b.Min.X < a.Min.X && b.Dy() <= a.Dy()+2 && within(image.Pt(16, 0))
	case r.Kind == Formula, r.Kind == Figure: // a limit or a label, but not a formula's number at its side
		return b.Min.X >= a.Min.X && b.Max.X <= a.Max.X && within(image.Pt(0, 6))
	default:
		return false
	}
}

func area(box image.Rectangle) int { return box.Dx() * box.Dy() }
