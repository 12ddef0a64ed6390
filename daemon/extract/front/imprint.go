package front

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"pith/daemon/extract/cue"
	"pith/daemon/paper"
)

// imprintOf gathers the texts in which a publisher speaks of this paper: the furniture first,
// then the front blocks, then footnotes and footers with dates or rights.
func imprintOf(page titlePage, furniture []string) []string {
	// A library's download stamp carries a date and an address that are not the paper's.
	imprint := slices.DeleteFunc(slices.Clone(furniture), func(text string) bool { return strings.Contains(text, "ownloaded ") })
	for _, block := range page.all {
		const longestFooter = 300
		aside := block.Type == paper.FootnoteBlock || block.Type == paper.TextBlock && len(block.Text) < longestFooter
		if block.Type == paper.FrontBlock || aside && patterns().notice.MatchString(block.Text) {
			imprint = append(imprint, block.Text)
		}
	}
	return imprint
}

type imprintPatterns struct {
	notice, otherWork, placeholder *regexp.Regexp
	years, venues                  []*regexp.Regexp // the most telling first
}

var patterns = sync.OnceValue(func() imprintPatterns {
	const (
		year  = `((?:19|20)\d\d)\b`
		month = `(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\.?`
		dates = month + ` \d\d? ?[-–] ?(?:` + month + ` )?\d\d?,? ` + year // of a conference
		name  = `([A-Z][\w.&-]*(?: (?:[A-Z][\w.&-]*|of|on|in|and|the|for|&))*?)`
	)
	return imprintPatterns{
		notice: regexp.MustCompile(`©|c[⃝◯]|Copyright|Digital Object Identifier|Received|Manuscript received|^(?:DOI|doi|https?://(?:dx\.)?doi)|^Proceedings of|^\w+ Conference on|^[A-Z][\w. ]+ ` + year + `[,;] ?\d+[,:]|` + dates),
		otherWork: regexp.MustCompile(`(?i)errat|corrigend|correction to|comment(?:ary)? on|reply to|response to|retract|original article (?:can|is|was)|` +
			`refers to|related (?:article|to)|companion|\bsee\b|\bdata(?:set)?s? (?:is|are|avail|set|at|from|can)|dataset|\bcode\b|archive|repositor|` +
			`(?:earlier|previous|preliminary|extended|short) version|based on|under the DOI`),
		// What the publishers' templates hold until an author fills it in.
		placeholder: regexp.MustCompile(`(?i)nnn|xxx|doi|issn|tbd|^10\.13039/|/0+1?(?:\.0+1?)?$|0000(?:-0)?$|/1234567|/123_4$|` +
			`1122445\.1122456|1188913\.1188915|CVIT\.2016\.23|ACCESS\.\d{4}\.\d{4}000$`),
		years: []*regexp.Regexp{
			regexp.MustCompile(`\(` + year + `\),? \d+[:,–]|\d \(` + year + `\)|\b` + year + `(?:[;,] ?\d+ ?[:,(]|, Vol)`),
			regexp.MustCompile(`(?i:published|publication)\D{0,30}(?:\d\d?\D{1,12})?` + year),
			regexp.MustCompile(dates),
			regexp.MustCompile(`(?:©|c[⃝◯]|Copyright)\D{0,30}` + year),
			regexp.MustCompile(`(?i:conference|proceedings|workshop|vol\.|accepted).{0,80}?\b` + year + `|\(` + year + `\)`),
			regexp.MustCompile(month + ` (?:\d\d?, )?` + year),
		},
		venues: []*regexp.Regexp{
			regexp.MustCompile(`^(?:Published as a conference paper at|Published in|Accepted (?:at|to|in|for publication in)|To appear in|Appearing in) ([A-Z][^,(]+[^,(.])`),
			regexp.MustCompile(`^(Proceedings of [^,(]+|\d+(?:st|nd|rd|th) (?:[A-Z]\w+ )*Conference on [^,(]+)`),
			regexp.MustCompile(`(?:^|et al\.,? (?:/ )?)` + name + `(?:,? (?:\(` + year + `\),? \d+[:,]|\d+ \(` + year + `\)|` + year + `[;,] ?\d|V(?i:ol)(?:\.|ume) ?\d)| \| .*(?:\d|www))`),
		},
	}
})

func readYear(imprint []string) int {
	for _, pattern := range patterns().years {
		for _, text := range imprint {
			if match := pattern.FindStringSubmatch(text); match != nil {
				year, _ := strconv.Atoi(strings.Join(match[1:], ""))
				return year
			}
		}
	}
	return 0
}

func readVenue(imprint []string, title string) string {
	for _, pattern := range patterns().venues {
		for _, text := range imprint {
			match := pattern.FindStringSubmatch(text)
			if match != nil && !strings.Contains(title, match[1]) && !notVenues[strings.ToLower(strings.Fields(match[1])[0])] {
				return strings.TrimSpace(strings.NewReplacer("^{", "", "}", "").Replace(match[1]))
			}
		}
	}
	return ""
}

var notVenues = cue.Set(`january february march april may june july august september october november december
	page article original research review received accepted published volume vol. doi`)
