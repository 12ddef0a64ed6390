package merge

import (
	"slices"
	"strings"
)

// body is the note's text below its properties while it is being merged.
type body struct {
	units   []*unit
	newline string
	// before holds the units of the base by key.
	before map[string]*unit
	// home maps a heading of the note to the heading that pith wrote there, if the user reworded it.
	home map[string]string
	// placed maps a key to where that unit stands in the note, whether or not the user changed it.
	placed map[string]*unit
}

// mergeBody also returns the block ids that the user has deleted so far.
func mergeBody(base Base, was, is, will []string, newline string) (lines, dismissed []string) {
	old, _ := parseUnits(was, base.Renamed)
	next, _ := parseUnits(will, base.Renamed)
	current, tail := parseUnits(is, base.Renamed)
	b := &body{units: current, newline: newline, before: byKey(old), placed: map[string]*unit{}}
	dismissed = b.deleted(base.Dismissed, next)
	// An untouched body also takes the new order of its units.
	if len(dismissed) == 0 && slices.Equal(withNewline(was, "\n"), withNewline(is, "\n")) && !slices.Equal(was, will) {
		return withNewline(will, newline), nil
	}
	next = slices.DeleteFunc(next, func(u *unit) bool { return slices.Contains(dismissed, u.id) })
	b.findHomes(old)
	wanted := byKey(next)
	for _, u := range old {
		b.update(u, wanted[u.key])
	}
	for i, u := range next {
		b.add(u, next[:i], next[i+1:], base.Text != "")
	}
	for _, u := range slices.Backward(old) {
		if u.kind == heading && wanted[u.key] == nil {
			b.removeIfEmpty(b.placed[u.key], u)
		}
	}
	return append(b.lines(), tail...), dismissed
}

func byKey(units []*unit) map[string]*unit {
	keyed := make(map[string]*unit, len(units))
	for _, u := range units {
		keyed[u.key] = u
	}
	return keyed
}

// deleted adds the newly missing ids to those dismissed, and drops any that the user has put back.
// A bullet that the next rendering lacks as well may have been removed by pith on another machine.
func (b *body) deleted(dismissed []string, next []*unit) []string {
	ids := slices.Clone(dismissed)
	for _, u := range next {
		if u.id != "" && b.before[u.key] != nil && !slices.Contains(ids, u.id) {
			ids = append(ids, u.id)
		}
	}
	if ids = slices.DeleteFunc(ids, func(id string) bool { return b.holding(id) != nil }); len(ids) > 0 {
		return ids
	}
	return nil
}

// holding finds the unit with that block id anywhere in it, as when the user typed after the id or
// indented the bullet under another.
func (b *body) holding(id string) *unit {
	return b.first(func(u *unit) bool {
		return strings.Contains(u.print, "^"+id) && slices.ContainsFunc(blockID.FindAllStringSubmatch(u.print, -1),
			func(match []string) bool { return strings.HasPrefix(match[1], id) })
	})
}

func (b *body) first(matches func(*unit) bool) *unit {
	if at := slices.IndexFunc(b.units, matches); at >= 0 {
		return b.units[at]
	}
	return nil
}

// findHomes takes a heading that pith did not write for a reworded one when it stands over a unit of
// a section whose own heading is gone.
func (b *body) findHomes(old []*unit) {
	b.home = map[string]string{}
	for _, u := range old {
		if u.kind == heading || u.section == "" || b.heading(u.section) != nil {
			continue
		}
		mine := b.first(func(candidate *unit) bool { return candidate.print == u.print })
		if mine != nil && mine.section != "" && b.before[mine.section] == nil {
			b.home[mine.section] = u.section
		}
	}
}

func (b *body) within(u *unit, section string) bool {
	return u.section == section || section != "" && b.home[u.section] == section
}

func (b *body) heading(section string) *unit {
	return b.first(func(u *unit) bool { return u.kind == heading && b.within(u, section) })
}

// update replaces or removes what pith wrote, if it stands unchanged in its own section. A copy that
// the user made or moved elsewhere is theirs.
func (b *body) update(old, next *unit) {
	if old.kind == heading {
		b.placed[old.key] = b.heading(old.section)
		return
	}
	mine := b.first(func(u *unit) bool { return !u.claimed && u.print == old.print && b.within(u, old.section) })
	switch {
	case mine == nil:
		b.placed[old.key] = b.edited(old)
	case next == nil:
		b.remove(mine)
	case next.section != old.section:
		b.remove(mine)
		delete(b.before, old.key)
	default:
		if !slices.Equal(next.lines, old.lines) {
			mine.lines, mine.print = withNewline(next.lines, b.newline), next.print
		}
		mine.claimed, b.placed[old.key] = true, mine
	}
}

// edited finds the user's version of a unit in its section, to serve as a landmark for new ones.
func (b *body) edited(u *unit) *unit {
	if u.id == "" {
		return b.first(func(mine *unit) bool { return mine.key == u.key })
	}
	if mine := b.holding(u.id); mine != nil && b.within(mine, u.section) {
		return mine
	}
	return nil
}

// add inserts a unit that is new in this rendering after the nearest one that precedes it there.
func (b *body) add(u *unit, preceding, following []*unit, haveBase bool) {
	if b.before[u.key] != nil {
		return
	}
	if mine, there := b.already(u, haveBase); there {
		b.placed[u.key] = mine
		return
	}
	at, ok := b.position(u, preceding, following)
	if !ok {
		return
	}
	added := &unit{kind: u.kind, lines: withNewline(u.lines, b.newline), print: u.print, section: u.section, claimed: true, unspaced: true}
	b.units = slices.Insert(b.units, at, added)
	if at+1 < len(b.units) && len(b.units[at+1].gap) == 0 {
		b.units[at+1].unspaced = true
	}
	b.placed[u.key] = added
}

// already finds a new unit in the note: put there by the user, by another machine, or by a run that
// was killed before its record was stored.
func (b *body) already(u *unit, haveBase bool) (*unit, bool) {
	switch {
	case u.kind == heading:
		mine := b.heading(u.section)
		return mine, mine != nil
	case u.id != "":
		return b.edited(u), b.holding(u.id) != nil
	}
	mine := b.first(func(mine *unit) bool { return mine.print == u.print && b.within(mine, u.section) })
	if mine == nil && !haveBase {
		mine = b.edited(u)
	}
	return mine, mine != nil
}

// position fails for a unit of a section that the user deleted.
func (b *body) position(u *unit, preceding, following []*unit) (int, bool) {
	if u.kind == heading {
		for _, later := range following {
			if at := slices.Index(b.units, b.placed[later.key]); at >= 0 && later.kind == heading {
				return at, true
			}
		}
		return len(b.units), true
	}
	for _, earlier := range slices.Backward(preceding) {
		if at := slices.Index(b.units, b.placed[earlier.key]); at >= 0 && earlier.section == u.section {
			return at + 1, true
		}
	}
	return 0, u.section == ""
}

func (b *body) remove(u *unit) {
	at := slices.Index(b.units, u)
	b.units = slices.Delete(b.units, at, at+1)
	if at < len(b.units) && (at == 0 || len(b.units[at].gap) == 0) {
		b.units[at].gap = u.gap
		b.units[at].unspaced = len(u.gap) == 0
	}
}

func (b *body) removeIfEmpty(mine, old *unit) {
	at := slices.Index(b.units, mine)
	if at < 0 || mine.print != old.print {
		return
	}
	if at+1 == len(b.units) || b.units[at+1].kind == heading && level(b.units[at+1]) <= level(mine) {
		b.remove(mine)
	}
}

func level(heading *unit) int { return len(heading.print) - len(strings.TrimLeft(heading.print, "#")) }

func (b *body) lines() []string {
	var lines []string
	for i, u := range b.units {
		lines = append(lines, u.gap...)
		if u.unspaced && len(u.gap) == 0 && i > 0 && needsGap(b.units[i-1], u) {
			lines = append(lines, b.newline)
		}
		lines = append(lines, u.lines...)
	}
	return lines
}

func needsGap(above, below *unit) bool {
	return below.kind != bullet || above.kind == block
}
