package draft

import (
	"slices"
	"strings"
	"sync"
)

var typstRules = sync.OnceValue(func() []rule {
	return slices.Concat([]rule{
		on("/", `//`, skipLine),
		on("/", `/\*`, skipTo("*/")),
		on("`", "```+", skipFence),
		on("`", "`[^`\n]+`", nil),
		on("=", `=+[ \t]`, skipHeading).only(atLineStart),
		on("-+/", `[-+/][ \t]`, breakParagraph).only(atLineStart),
		on("#", `#(?:set|let|show|import|include)\b`, skipStatement),
		on("#", `#cite\(\s*(?:<|label\(")([^>"]+)(?:>|"\))[^()]*\)`, citeKeys(`(.+)`)),
		on("#", `#footnote\b`, func(r *reader, _ []Span) { r.aside("[") }),
		on("#", `#[a-zA-Z][\w-]*(?:\.[a-zA-Z][\w-]*)*`, func(r *reader, _ []Span) { r.skipGroups("(", 1) }),
		on("@", `(`+pandocKey+`)(?:\[[^\]]*\])?`, citeKeys(pandocKey)).only(atWordStart),
		on("<", `<[\w:.-]+>`, nil),
		on("$", `\$\s`, skipMaths("$")),
		on("$", `\$([^$]*)\$`, keepGroup),
		on(`\`, `\\([[:punct:]])`, keepGroup),
		on("~", `~`, replaceBy(" ")),
		on(`*_[]\`, `.`, nil),
	}, sharedRules())
})

// skipStatement skips code to the end of its line, or of the brackets that carry it further.
func skipStatement(r *reader, _ []Span) {
	for r.at < r.end && !strings.ContainsAny(r.rest()[:1], "\r\n") {
		if _, found := r.group("{[("); !found {
			r.at++
		}
	}
}
