package claim

import (
	"cmp"
	"slices"
	"strings"

	"pith/daemon/extract/cue"
	"pith/daemon/recall/draft"
)

// Way is how a sentence refers to a work.
type Way int

// The ways, the surest first.
const (
	ByKey Way = iota
	ByAuthor
	ByName // of the model or the data that it introduced
)

// Subject is a place where a sentence refers to a work.
type Subject struct {
	draft.Span
	By Way
	// Papers are those of the library that it may mean.
	Papers []int64
	// Opaque marks a key that says nothing of its work, as a number does.
	Opaque bool
}

// work is the subjects that stand together and so mean the same: "Aho et al. [3]", "BERT (Devlin et al., 2019)".
type work struct {
	draft.Span
	papers []int64
	// isUncited says that only the name of its model stands there, as it does in the writer's own experiments.
	isUncited bool
}

var (
	// instrument ends where the data or a tool is named, whose paper is not where the number comes from.
	instrument = cue.Pattern(`(?i)\b(?:on|using|with|following|uses?|used)(?: [\pL\d'’./-]+){0,4}? +\(?$`)
	pronoun    = cue.Pattern(`^(?:[^,]{0,40}, )?(?i:they|their|the authors)\b`)
)

// worksOf returns the works that numbers of a sentence may be given for, in order.
func worksOf(prose string, subjects, earlier []Subject) []work {
	var works, instruments []work
	for _, group := range adjacent(prose, subjects) {
		w := work{draft.Span{Start: group[0].Start, End: group[len(group)-1].End}, papersOf(group), !slices.ContainsFunc(group, isCitation)}
		before := lastBytes(prose[:w.Start], 80)
		switch {
		case group[0].By == ByAuthor && !strings.HasSuffix(before, "(") || !instrument().MatchString(before):
			works = append(works, w)
		case !slices.ContainsFunc(group, func(s Subject) bool { return s.By == ByName }):
			instruments = append(instruments, w)
		}
	}
	if at := pronoun().FindStringIndex(prose); at != nil && len(works) == 0 {
		cited := slices.DeleteFunc(slices.Clone(earlier), func(s Subject) bool { return s.By == ByName })
		if papers := papersOf(cited); len(papers) == 1 && !slices.ContainsFunc(cited, func(s Subject) bool { return !s.Opaque && len(s.Papers) == 0 }) {
			return []work{{draft.Span{Start: at[1] - 1, End: at[1]}, papers, false}}
		}
	}
	// A lone citation at the end covers the sentence, unless it is the paper that introduced the data.
	if len(works) == 0 && len(instruments) == 1 && strings.Trim(prose[instruments[0].End:], " .)") == "" {
		named := func(s Subject) bool { return s.By == ByName && slices.Equal(s.Papers, instruments[0].papers) }
		if !slices.ContainsFunc(subjects, named) {
			return instruments
		}
	}
	return works
}

func isCitation(s Subject) bool { return s.By != ByName }

func adjacent(prose string, subjects []Subject) [][]Subject {
	var groups [][]Subject
	end := 0
	for _, s := range slices.SortedStableFunc(slices.Values(subjects), func(a, b Subject) int { return cmp.Compare(a.Start, b.Start) }) {
		if len(groups) == 0 || strings.Trim(prose[min(end, s.Start):s.Start], " (;") != "" {
			groups = append(groups, nil)
		}
		groups[len(groups)-1], end = append(groups[len(groups)-1], s), max(end, s.End)
	}
	return groups
}

// papersOf goes by the surest way in a group. It returns nil if that includes a work the library lacks.
func papersOf(group []Subject) []int64 {
	for _, way := range []Way{ByKey, ByAuthor, ByName} {
		var papers []int64
		for _, s := range group {
			if s.By != way || s.Opaque && len(s.Papers) == 0 {
				continue
			}
			if len(s.Papers) == 0 {
				return nil
			}
			papers = append(papers, s.Papers...)
		}
		if len(papers) > 0 {
			slices.Sort(papers)
			return slices.Compact(papers)
		}
	}
	return nil
}
