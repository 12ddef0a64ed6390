package layout

import (
	"slices"
	"strings"

	"pith/daemon/paper"
)

// findMinorRoles marks the footnotes, list items and code among the paragraphs still taken for text.
func (l *Layout) findMinorRoles() {
	for at, p := range l.paragraphs {
		if p.role != paper.TextBlock {
			continue
		}
		r := p.first()
		switch opening := openingOf(r); {
		case l.isFootnote(p):
			p.role = paper.FootnoteBlock
			takeLabel(p, r.LeadingMark())
		case l.isCode(p):
			p.role = paper.CodeBlock
		case opening == opensWithBullet && len(r.Words[0].Text) > len("•"):
			p.role = paper.ListItemBlock
			takeLabel(p, 1)
		case opening == opensWithBullet, opening == opensWithEnumerator && l.hasSibling(at):
			p.role = paper.ListItemBlock
			takeLabel(p, r.Words[0].To)
		}
	}
}

func takeLabel(p *paragraph, glyphs int) {
	if r := p.first(); glyphs > 0 && glyphs < len(r.Glyphs) {
		p.label = strings.ReplaceAll(r.Cut(0, glyphs).Text, string(paper.Unknown), "•")
		r.Line = r.Cut(glyphs, len(r.Glyphs))
	}
}

// isFootnote recognises small print low in a column, under larger text and with none below it.
func (l *Layout) isFootnote(p *paragraph) bool {
	first := p.first()
	isSmall := func(r *row) bool { return r.Line != nil && r.Size < 0.95*l.habits.Size }
	if !isSmall(first) || first.Page.Scanned || first.box.Y0 < 0.4*first.Page.Height {
		return false
	}
	for r := first; r != nil; r = r.below {
		if !isSmall(r) {
			return false
		}
	}
	top := first
	for top.above != nil && isSmall(top.above) {
		top = top.above
	}
	marked := first.LeadingMark() > 0 || top.LeadingMark() > 0
	return marked || top.box.Y0 > 0.9*top.Page.Height || top.above != nil && top.box.Y0 > 0.7*top.Page.Height && top.above.paragraph.role != paper.HeadingBlock && l.stepAbove(top) > 1.4
}

func (l *Layout) isCode(p *paragraph) bool {
	isProse := func(r *row) bool { return r.Mono < 0.9 || r.Page.Fonts[r.Font].Name == l.habits.Font }
	return !slices.ContainsFunc(p.rows, isProse) && !strings.Contains(p.first().Text, "://")
}

// hasSibling reports whether a paragraph nearby opens with an enumerator too.
func (l *Layout) hasSibling(at int) bool {
	for i := max(0, at-3); i < min(len(l.paragraphs), at+4); i++ {
		p := l.paragraphs[i]
		if i != at && (p.role == paper.ListItemBlock || p.role == paper.TextBlock && openingOf(p.first()) == opensWithEnumerator) {
			return true
		}
	}
	return false
}
