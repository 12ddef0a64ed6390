package note

import (
	"fmt"
)

const maxChanges = 12

// changes shows the results that differ from the arXiv version that the user had before.
func (w *writer) changes() string {
	var rows [][]string
	for _, change := range w.Changes.Results[:min(len(w.Changes.Results), maxChanges)] {
		was, now := "–", "–"
		if change.Was != nil {
			was = plain(change.Was.Text)
		}
		if change.Now != nil {
			now = words("**"+plain(change.Now.Text)+"**", w.link(change.Now.Place, ""))
		}
		rows = append(rows, []string{plain(change.Method), plain(change.Title()), was, now})
	}
	more := ""
	if count := len(w.Changes.Results) - len(rows); count > 0 {
		more = fmt.Sprintf("`pith changes` lists %d more.", count)
	}
	header := []string{"subject", "benchmark", version(w.Changes.From), version(w.Changes.To)}
	return callout("[!warning] Results that changed", around("\n", paragraphs(table(header, rows), more), ""))
}

func version(number int) string { return fmt.Sprint("v", number) }
