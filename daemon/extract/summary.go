package extract

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"pith/daemon/paper"
)

// summarise fills in what follows from the blocks alone: title, abstract and layout confidence.
func summarise(p *paper.Paper) {
	var abstract []string
	var sure, all float64
	for i := range p.Blocks {
		b := &p.Blocks[i]
		if b.Type == paper.TitleBlock {
			p.Title = withoutNoteMarks(b.Rich)
		}
		if b.Type == paper.AbstractBlock {
			abstract = append(abstract, b.Text)
		}
		weight := float64(len(b.Text) + 1)
		sure, all = sure+weight*b.Confidence, all+weight
	}
	p.Abstract = strings.Join(abstract, " ")
	p.Metadata.LayoutConfidence = math.Round(100*sure/max(all, 1)) / 100
}

func withoutNoteMarks(title paper.Rich) string {
	text := title.Text
	for _, mark := range slices.Backward(title.Marks) {
		if mark.Kind == paper.NoteMark && mark.End <= len(text) {
			text = text[:mark.Start] + text[mark.End:]
		}
	}
	return strings.TrimRight(text, " *∗†‡⋆")
}

// arxivStamp matches "arXiv:0706.0001v1 [q-bio.CB] 1 Jun 2007"; some old archives omit the bracket.
var arxivStamp = regexp.MustCompile(`^arXiv:(\d{4}\.\d{4,5}|[a-z-]+(?:\.[A-Z]{2})?/\d{7})v(\d+)\s*(?:\[([\w.-]+)\])?\s*\d{1,2} \w{3} (\d{4})$`)

func readStamp(p *paper.Paper, furniture []string) {
	for _, line := range furniture {
		stamp := arxivStamp.FindStringSubmatch(line)
		if stamp == nil {
			continue
		}
		p.ArxivID = stamp[1]
		if archive, number, old := strings.Cut(stamp[1], "/"); old {
			archive, _, _ = strings.Cut(archive, ".")
			p.ArxivID = archive + "/" + number
		}
		p.ArxivVersion, _ = strconv.Atoi(stamp[2])
		if stamp[3] != "" {
			p.Categories = []string{stamp[3]}
		}
		p.Year = submissionYear(p.ArxivID)
		return
	}
}

// submissionYear is read from the id, because the stamp's date is that of the version.
func submissionYear(id string) int {
	year, _ := strconv.Atoi(id[strings.IndexByte(id, '/')+1:][:2])
	if year > 90 {
		return 1900 + year
	}
	return 2000 + year
}
