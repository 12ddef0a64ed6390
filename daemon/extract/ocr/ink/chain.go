package ink

import (
	"image"
	"slices"
)

// wordReach is the widest space between words, in heights of their letters.
const wordReach = 0.7

// chain is blobs that stand side by side: a line in the making.
type chain struct {
	blobs []*blob
	box   image.Rectangle
}

func (c *chain) add(blobs ...*blob) {
	for _, b := range blobs {
		c.blobs, c.box = append(c.blobs, b), c.box.Union(b.box)
	}
}

// end is the box of the last few blobs, so that a chain follows a line that bends.
func (c *chain) end() (box image.Rectangle) {
	for _, b := range c.blobs[max(0, len(c.blobs)-4):] {
		box = box.Union(b.box)
	}
	return box
}

// findChains groups blobs into lines, which end at any gap of nearly an em. A dash or a bullet on its
// own is a line too; other dust that is near no letter is dropped.
func findChains(blobs []*blob, unit int) []*chain {
	var letters []*blob
	var dust []*chain
	for _, b := range clearGutter(blobs, unit) {
		if !isDust(b, unit) {
			letters = append(letters, b)
		} else {
			dust = append(dust, &chain{[]*blob{b}, b.box})
		}
	}
	lines := chainUp(letters, unit, wordReach)
	for range 3 { // each round may bridge a gap for the next
		lines = mergeChains(lines, unit)
		index := newShelves(lines)
		dust = slices.DeleteFunc(dust, func(c *chain) bool { return index.absorb(c, unit) })
	}
	lines = shareBridges(mergeChains(lines, unit))
	for _, c := range dust {
		if isDash(c.box) && 2*c.box.Dx() > unit && c.box.Dx() < 3*unit || isDisc(c.blobs[0]) && 3*c.box.Dx() > unit {
			lines = append(lines, c)
		}
	}
	return lines
}

func isDust(b *blob, unit int) bool { return 2*b.box.Dy() < unit }

func isDash(box image.Rectangle) bool { return 2*box.Dx() >= 5*box.Dy() }

func isDisc(b *blob) bool {
	return b.fill() > 0.7 && 5*min(b.box.Dx(), b.box.Dy()) >= 4*max(b.box.Dx(), b.box.Dy())
}

// chainUp links each letter to the chain on its left that is level with it and within reach, in heights.
func chainUp(letters []*blob, unit int, reach float64) (all []*chain) {
	type tip struct {
		*chain
		end image.Rectangle
	}
	var open []tip
	for i, b := range slices.SortedFunc(slices.Values(letters), func(a, b *blob) int { return a.box.Min.X - b.box.Min.X }) {
		if i%32 == 0 {
			open = slices.DeleteFunc(open, func(t tip) bool { return b.box.Min.X-t.end.Max.X > 2*t.end.Dy() })
		}
		best, most, height := -1, 0, b.box.Dy()
		for j := range open {
			end := open[j].end
			shared := overlapY(end, b.box)
			if shared <= most || 2*shared < min(height, end.Dy()) || 10*height > 17*max(end.Dy(), unit*4/3) || 3*height < end.Dy() {
				continue
			}
			if float64(b.box.Min.X-end.Max.X) <= reach*float64(max(height, end.Dy())) && (len(open[j].blobs) > 1 || 9*height > 4*end.Dy()) {
				best, most = j, shared
			}
		}
		if best < 0 {
			all = append(all, new(chain))
			best, open = len(open), append(open, tip{chain: all[len(all)-1]})
		}
		open[best].add(b)
		open[best].end = open[best].chain.end()
	}
	return all
}

// mergeChains lets the longer chains take in the shorter ones on their line.
func mergeChains(chains []*chain, unit int) []*chain {
	slices.SortStableFunc(chains, func(a, b *chain) int { return b.box.Dx() - a.box.Dx() })
	index := shelves{}
	return slices.DeleteFunc(chains, func(c *chain) bool {
		if index.absorb(c, unit) {
			return true
		}
		index.put(c)
		return false
	})
}

// shelves finds chains by their height on the page.
type shelves map[int][]*chain

const shelfHeight = 16

func newShelves(chains []*chain) shelves {
	s := shelves{}
	for _, c := range chains {
		s.put(c)
	}
	return s
}

func (s shelves) put(c *chain) {
	margin := c.box.Dy() / 2
	for shelf := (c.box.Min.Y - margin) / shelfHeight; shelf <= (c.box.Max.Y+margin)/shelfHeight; shelf++ {
		s[shelf] = append(s[shelf], c)
	}
}

// absorb adds the guest to the chain whose line it is most nearly on, if there is one.
func (s shelves) absorb(guest *chain, unit int) bool {
	var best *chain
	distance := func(host *chain) int {
		return max(0, -overlapX(host.box, guest.box)) + 2*max(midY(host.box)-midY(guest.box), midY(guest.box)-midY(host.box))
	}
	for _, host := range s[midY(guest.box)/shelfHeight] {
		if belongs(guest.box, host.box, unit) && (best == nil || distance(host) < distance(best)) {
			best = host
		}
	}
	if best != nil {
		best.add(guest.blobs...)
	}
	return best != nil
}

func belongs(guest, host image.Rectangle, unit int) bool {
	gap, height := -overlapX(guest, host), max(host.Dy(), guest.Dy(), 3*unit/2)
	switch {
	case 10*gap > 8*height:
		return false
	case 2*guest.Dy() > host.Dy() || guest.Dx() > 2*host.Dy():
		low := min(guest.Dy(), host.Dy())
		return 10*overlapY(guest, host) >= 5*low && (height < 2*max(low, unit) || gap < 0 && guest.Dy() < host.Dy())
	case gap < 0: // a dot or an accent may stand clear above the small letters
		return guest.Max.Y > host.Min.Y-height/4 && midY(guest) < host.Max.Y+height/8
	}
	return guest.Max.Y > host.Min.Y-height/8 && guest.Min.Y < host.Max.Y && (5*gap < 2*height || isDash(guest) || 6*guest.Dy() >= height)
}

// shareBridges cuts each blob in which letters of two lines have run together, and gives each line its part.
func shareBridges(chains []*chain) []*chain {
	index := newShelves(chains)
	return slices.DeleteFunc(chains, func(bridge *chain) bool {
		if len(bridge.blobs) > 1 {
			return false
		}
		lineAt := func(y int) *chain {
			for _, c := range index[y/shelfHeight] {
				if len(c.blobs) > 4 && image.Pt(bridge.box.Min.X, y).In(c.box) {
					return c
				}
			}
			return nil
		}
		upper, lower := lineAt(bridge.box.Min.Y+bridge.box.Dy()/5), lineAt(bridge.box.Max.Y-bridge.box.Dy()/5)
		if upper == nil || lower == nil || upper == lower {
			return false
		}
		var above, below blob
		for _, r := range bridge.blobs[0].runs {
			if 2*r.y < upper.box.Max.Y+lower.box.Min.Y {
				above.add(r)
			} else {
				below.add(r)
			}
		}
		if above.area == 0 || below.area == 0 {
			return false
		}
		upper.add(&above)
		lower.add(&below)
		return true
	})
}
