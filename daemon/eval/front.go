package eval

import (
	"slices"
	"strings"

	"pith/daemon/eval/truth"
	"pith/daemon/paper"
)

func title(known truth.Paper, read *paper.Paper) (t tally) {
	t.check(same(known.Title, read.Title), "%q", read.Title)
	return t
}

func abstract(known truth.Paper, read *paper.Paper) (t tally) {
	if known.Abstract != "" {
		t.check(same(known.Abstract, read.Abstract), "%.80q", read.Abstract)
	}
	return t
}

// authors takes a name as right when it ends in a true family name.
func authors(known truth.Paper, read *paper.Paper) tally {
	return compare(known.Authors, each(read.Authors, func(name string) string {
		match := name
		for _, family := range known.Authors {
			if hasFamily(name, family) && (!slices.Contains(known.Authors, match) || len(family) > len(match)) {
				match = family
			}
		}
		return match
	}))
}

func hasFamily(name, family string) bool { return strings.HasSuffix(squash(name), squash(family)) }

func doiFound(known truth.Paper, read *paper.Paper) (t tally) {
	if known.DOI != "" {
		t.check(strings.EqualFold(known.DOI, read.DOI), "%q for %s", read.DOI, known.DOI)
	}
	return t
}

// doiNotWrong forgives a DOI that was not found, but not another paper's.
func doiNotWrong(known truth.Paper, read *paper.Paper) (t tally) {
	t.check(read.DOI == "" || strings.EqualFold(known.DOI, read.DOI), "%s for %q", read.DOI, known.DOI)
	return t
}
