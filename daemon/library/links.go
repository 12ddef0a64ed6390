package library

import (
	"context"

	"pith/daemon/recall/lineage"
)

func insertLinks(ctx context.Context, tx querier, id int64, links []lineage.Link) error {
	for _, link := range links {
		names, title := referenceKeys(link.Reference)
		name, _ := first(names, nil)
		err := exec(ctx, tx, `INSERT INTO links VALUES (?, ?, ?, nullif(?, ''), nullif(?, ''), ?, ?)`,
			id, link.Work, link.Reference.Key, name, title, asJSON{link.Reference}, asJSON{link.Relations})
		if err != nil {
			return err
		}
	}
	return nil
}

// held gives each work that the library has its paper. An id in any one reference to it settles that for all.
const held = `
	WITH held (work, paper) AS MATERIALIZED (
		SELECT work, min(paper) FROM (
			SELECT l.work, n.paper FROM names n CROSS JOIN links l ON l.name = n.name
			UNION SELECT l.work, p.id FROM papers p CROSS JOIN links l ON l.title_key = p.title_key)
		GROUP BY work HAVING count(*) = 1)`

func (l *Library) citations(ctx context.Context, condition string, args ...any) ([]lineage.Citation, error) {
	fields := func(c *lineage.Citation) []any {
		return []any{&c.Citing, &c.Cited, &c.Work, asJSON{&c.Reference}, asJSON{&c.Relations}}
	}
	return all(ctx, l.db, fields, held+`
		SELECT citing.paper_id, coalesce(cited.paper_id, ''), l.work, l.reference, l.relations
		FROM links l JOIN papers citing ON citing.id = l.paper LEFT JOIN held h ON h.work = l.work LEFT JOIN papers cited ON cited.id = h.paper
		WHERE `+condition+` ORDER BY l.paper, l.rowid`, args...)
}

// CitationsAround returns all that the papers cite, and the citations of them.
func (l *Library) CitationsAround(ctx context.Context, paperIDs []string) ([]lineage.Citation, error) {
	return l.citations(ctx, `l.paper IN (`+byPaperID+`) OR l.work IN (SELECT work FROM held WHERE paper IN (`+byPaperID+`))`, asJSON{paperIDs})
}

// CitationsAmong returns the citations of one of the papers by another.
func (l *Library) CitationsAmong(ctx context.Context, paperIDs []string) ([]lineage.Citation, error) {
	return l.citations(ctx, `+l.paper IN (`+byPaperID+`) AND l.work IN (SELECT work FROM held WHERE paper IN (`+byPaperID+`))`, asJSON{paperIDs})
}

// MostMissed returns the citations of each of the works that most papers cite and the library lacks, in that order.
func (l *Library) MostMissed(ctx context.Context, limit int) ([][]lineage.Citation, error) {
	works, err := all(ctx, l.db, column[string], held+`
		SELECT work FROM links GROUP BY work HAVING work NOT IN (SELECT work FROM held) ORDER BY count(*) DESC, min(rowid) LIMIT ?`, limit)
	if err != nil {
		return nil, err
	}
	citations, err := l.citations(ctx, `l.work IN (SELECT value FROM json_each(?))`, asJSON{works})
	byWork := map[string][]lineage.Citation{}
	for _, citation := range citations {
		byWork[citation.Work] = append(byWork[citation.Work], citation)
	}
	missed := make([][]lineage.Citation, len(works))
	for i, work := range works {
		missed[i] = byWork[work]
	}
	return missed, err
}

// Features returns the works and concepts of the papers, once for each paper of the library that has them.
func (l *Library) Features(ctx context.Context, paperIDs []string) ([]lineage.Feature, error) {
	fields := func(f *lineage.Feature) []any { return []any{&f.PaperID, &f.Total, &f.Key, &f.Name, &f.IsWork} }
	return all(ctx, l.db, fields, `
		WITH chosen AS MATERIALIZED (`+byPaperID+`), features (paper, key, name, is_work) AS (
			SELECT paper, work, key, true FROM links WHERE work IN (SELECT work FROM links WHERE paper IN chosen)
			UNION ALL SELECT paper, concept, name, false FROM mentions WHERE concept IN (SELECT concept FROM mentions WHERE paper IN chosen))
		SELECT p.paper_id, f.features, x.key, x.name, x.is_work
		FROM features x JOIN papers p ON p.id = x.paper JOIN profiles f ON f.paper = x.paper`, asJSON{paperIDs})
}
