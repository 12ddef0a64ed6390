package lineage

import (
	"slices"
	"strings"

	"pith/daemon/extract/cue"
	"pith/daemon/extract/sentence"
	"pith/daemon/paper"
	"pith/daemon/recall/compare"
)

// cited stands for a citation in the text that the patterns read.
const cited = "§"

var proseBlocks = []paper.BlockType{paper.AbstractBlock, paper.TextBlock, paper.ListItemBlock, paper.FootnoteBlock, paper.TableBlock}

// fromProse returns the relations by reference key, and the key of the work that each name is cited with.
// That is empty for a name cited with several.
func fromProse(p *paper.Paper) (relations map[string][]Relation, named map[string]string) {
	relations, named = map[string][]Relation{}, map[string]string{}
	for i := range p.Blocks {
		if block := &p.Blocks[i]; slices.Contains(proseBlocks, block.Type) && slices.ContainsFunc(block.Marks, isCitation) {
			for _, s := range sentence.Split(block) {
				for _, c := range citationsIn(s) {
					relation := Relation{Kind: c.kind(), Method: c.method(), Evidence: []compare.Source{compare.SourceAt(p, s.Place(), s.Text)}}
					for _, key := range c.keys {
						relations[key] = append(relations[key], relation)
						noteName(named, relation.Method, key)
					}
				}
			}
		}
	}
	return relations, named
}

func noteName(named map[string]string, method, key string) {
	name := compare.MethodKey(method)
	if earlier, seen := named[name]; seen && earlier != key || name == "" {
		key = ""
	}
	named[name] = key
}

func isCitation(mark paper.Mark) bool { return mark.Kind == paper.Citation }

// citation is a run of works cited at one place of a sentence.
type citation struct {
	keys []string
	// before and after are the rest of the sentence, with each other run as one sign.
	before, after string
}

var (
	betweenWorks  = cue.Pattern(`^[\s,;()\[\]]*$`)
	aroundCited   = cue.Pattern(` ?[(\[] ?` + cited + ` ?[)\]]| ?` + cited)
	citationSigns = strings.NewReplacer(cited, " ")
)

func citationsIn(s sentence.Sentence) (found []citation) {
	marks := slices.DeleteFunc(slices.Clone(s.Marks), func(mark paper.Mark) bool { return !isCitation(mark) })
	slices.SortStableFunc(marks, func(a, b paper.Mark) int { return a.Start - b.Start })
	text, end := "", 0
	for _, mark := range marks {
		if gap := s.Text[end:max(end, mark.Start)]; len(found) == 0 || !betweenWorks().MatchString(gap) {
			text, found = text+citationSigns.Replace(gap)+cited, append(found, citation{})
		}
		last := &found[len(found)-1]
		last.keys, end = append(last.keys, mark.Value), max(end, mark.End)
	}
	parts := strings.Split(aroundCited().ReplaceAllString(text+citationSigns.Replace(s.Text[end:]), " "+cited), cited)
	for i := range found {
		found[i].before, found[i].after = strings.Join(parts[:i+1], cited), strings.Join(parts[i+1:], cited)
	}
	return found
}

var (
	lastName = cue.Pattern(`(?:^|[ (“"])((?:[\pL\d][\pL\d+&-]*[\p{Lu}\d][\pL\d+&-]*|\p{Lu}[\pL\d+&-]+)(?: (?:\p{Lu}|\d)[\pL\d+.-]*){0,4})[)”"]?` +
		`(?: (?:word |pre-?trained )?(?:models?|optimi[sz]er|optimization|algorithm|method|embeddings?|vectors|data ?set|corpus|toolkit|library))? $`)
	// A name after these tells where the cited thing comes from, or what it is for.
	qualifies = cue.Pattern(`(?:\b(?:from|for|in)|(?:trained|based) on) (?:the )?$`)
	notNames  = cue.New("following, like, unlike, in, as, see, the, and, by, of, from, while, although, recently, also, both, since, for, with, e, g, i, we, " +
		"table, figure, section, english, similarly, however, later, specifically")
)

// method is the name that stands just before the citation, or "".
func (c citation) method() string {
	at := lastName().FindStringSubmatchIndex(c.before)
	if at == nil || strings.Count(c.before, "(") > strings.Count(c.before, ")") {
		return ""
	}
	if name := c.before[at[2]:at[3]]; !notNames.Start(cue.Words(name)) && !qualifies().MatchString(c.before[:at[2]]) {
		return name
	}
	return ""
}
