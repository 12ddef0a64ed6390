package library

import "context"

// Stamp changes whenever a paper is added, revised or removed.
func (l *Library) Stamp(ctx context.Context) (string, error) {
	return one[string](ctx, l.db, `SELECT format('%d %d %d %s', count(*), total(id), total(revision), max(added_at)) FROM papers`)
}

// CiteAs makes each key find its paper, even if it was another's: the user's own bibliography wins.
func (l *Library) CiteAs(ctx context.Context, papers map[string]int64) error {
	names := make(map[string]int64, len(papers))
	for key, id := range papers {
		names[KeyName(key)] = id
	}
	return exec(ctx, l.db, `
		INSERT OR REPLACE INTO names SELECT j.key, j.value FROM json_each(?) j JOIN papers p ON p.id = j.value
		WHERE NOT EXISTS (SELECT 1 FROM names WHERE name = j.key AND paper = j.value)`, asJSON{names})
}
