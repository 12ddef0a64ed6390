package library

import (
	"context"

	"pith/daemon/correct"
)

// Corrections returns the user's corrections of a paper, the oldest first.
func (l *Library) Corrections(ctx context.Context, id int64) ([]correct.Correction, error) {
	fields := func(c *correct.Correction) []any { return []any{&c.Verdict, asJSON{&c.Fact}, asTime{&c.Made}} }
	return all(ctx, l.db, fields, `SELECT verdict, fact, made_at FROM corrections WHERE paper = ? ORDER BY id`, id)
}

// Corrected returns the papers that have corrections.
func (l *Library) Corrected(ctx context.Context) ([]Entry, error) {
	return entries(ctx, l.db, `p.id IN (SELECT paper FROM corrections)`)
}

// Correct records a correction, in place of any earlier one of the same fact.
func (l *Library) Correct(ctx context.Context, id int64, c correct.Correction) error {
	return l.write(ctx, func(tx querier) error {
		if err := withdraw(ctx, tx, id, c.Fact.ID); err != nil {
			return err
		}
		return exec(ctx, tx, `INSERT INTO corrections (paper, verdict, fact, made_at) VALUES (?, ?, ?, ?)`, id, c.Verdict, asJSON{c.Fact}, now())
	})
}

// Withdraw takes back the correction of a fact.
func (l *Library) Withdraw(ctx context.Context, id int64, factID string) error {
	return l.write(ctx, func(tx querier) error { return withdraw(ctx, tx, id, factID) })
}

func withdraw(ctx context.Context, tx querier, id int64, factID string) error {
	if err := exec(ctx, tx, `DELETE FROM corrections WHERE paper = ? AND fact ->> 'id' = ?`, id, factID); err != nil {
		return err
	}
	return changed(ctx, tx, id)
}
