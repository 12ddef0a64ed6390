package library

import "context"

// Watched returns the stamp that each file of a watched folder had when it was dealt with.
func (l *Library) Watched(ctx context.Context) (map[string]string, error) {
	rows, err := all(ctx, l.db, func(row *[2]string) []any { return []any{&row[0], &row[1]} }, `SELECT path, stamp FROM watched`)
	stamps := make(map[string]string, len(rows))
	for _, row := range rows {
		stamps[row[0]] = row[1]
	}
	return stamps, err
}

// MarkWatched records that a file has been dealt with.
func (l *Library) MarkWatched(ctx context.Context, path, stamp string) error {
	return l.write(ctx, func(tx querier) error {
		return exec(ctx, tx, `INSERT OR REPLACE INTO watched VALUES (?, ?)`, path, stamp)
	})
}
