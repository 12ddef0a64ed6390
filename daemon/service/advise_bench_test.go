package service

import (
	"context"
	"database/sql"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"pith/daemon/recall"
	"pith/daemon/source/sourcetest"
	"pith/testdata/papers"
)

var (
	seedLibrary   = flag.String("library", "", "a library.db whose papers BenchmarkAdvise repeats; by default the test papers")
	seedSentences = flag.String("sentences", "", "a file with a sentence on each line for BenchmarkAdvise")
)

// BenchmarkAdvise times a pause in typing, in libraries made by repeating a few real digests.
func BenchmarkAdvise(b *testing.B) {
	sentences := []string{designSentence, claimSentence, "Long inputs make dense attention too costly, so each token is routed to a few blocks."}
	if *seedSentences != "" {
		sentences = slices.Collect(strings.Lines(string(must(os.ReadFile(*seedSentences)))))
	}
	for _, size := range []int{2000, 20000} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			svc := largeLibrary(b, size)
			advise := func(b *testing.B) {
				var times []time.Duration
				for i := 0; b.Loop(); i++ {
					start := time.Now()
					must(svc.Advise(b.Context(), recall.Draft{Before: sentences[i%len(sentences)]}))
					times = append(times, time.Since(start))
				}
				slices.Sort(times)
				b.ReportMetric(times[len(times)/2].Seconds()*1000, "p50-ms")
				b.ReportMetric(times[len(times)*95/100].Seconds()*1000, "p95-ms")
			}
			b.Run("first", func(b *testing.B) {
				for b.Loop() {
					svc.index = recall.NewIndex(svc.library)
					must(svc.Advise(b.Context(), recall.Draft{Before: designSentence}))
				}
				var memory runtime.MemStats
				runtime.GC()
				runtime.ReadMemStats(&memory)
				b.ReportMetric(float64(memory.HeapAlloc>>20), "heap-MiB")
			})
			b.Run("idle", advise)
			b.Run("importing", func(b *testing.B) {
				defer keepImporting(b, svc)()
				advise(b)
			})
		})
	}
}

// largeLibrary runs any further SQL once the table copies is there.
func largeLibrary(b *testing.B, size int, further ...string) *Service {
	settings := sourcetest.NewSite(b).Settings(b)
	file := filepath.Join(settings.Home, "library.db")
	if *seedLibrary != "" {
		must(0, os.MkdirAll(settings.Home, 0o700))
		must(0, os.WriteFile(file, must(os.ReadFile(*seedLibrary)), 0o600))
	}
	svc := must(Open(b.Context(), settings))
	b.Cleanup(func() { svc.Close() })
	for _, pdf := range must(filepath.Glob("../../testdata/papers/*.pdf")) {
		if *seedLibrary == "" {
			must(svc.AddFile(b.Context(), pdf, nil, false))
		}
	}
	must(0, svc.Index(b.Context()))
	db := must(sql.Open("sqlite", file))
	defer db.Close()
	must(db.Exec(fmt.Sprintf(repeatPapers, size) + strings.Join(further, "")))
	return svc
}

// repeatPapers fills the library up to a size. The copies cite each other as the originals do. They have the
// same number of passages, but without their text, which no search reads.
const repeatPapers = `
	PRAGMA synchronous = OFF; PRAGMA cache_size = -200000;
	BEGIN;
	CREATE TEMP TABLE copies AS
		WITH RECURSIVE rounds (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM rounds WHERE n < %[1]d / (SELECT count(*) FROM papers))
		SELECT p.id AS old, p.id + n * (SELECT max(id) FROM papers) AS new, '-' || n AS tag FROM rounds CROSS JOIN papers p
		LIMIT %[1]d - (SELECT count(*) FROM papers);
	INSERT INTO papers SELECT new, paper_id || tag, citekey || tag, stated, record, title_key || tag, pdf || tag, added_at, revision
		FROM copies CROSS JOIN papers ON id = old;
	INSERT INTO versions SELECT sha256 || tag, new, arxiv_version, file_name, added_at FROM copies CROSS JOIN versions ON paper = old;
	INSERT INTO names SELECT name || tag, new FROM copies CROSS JOIN names ON paper = old;
	INSERT INTO cards SELECT NULL, new, revision, version, '{}', counts, vector FROM copies CROSS JOIN cards ON paper = old;
	INSERT INTO bodies SELECT new, terms, vectors, outline FROM copies CROSS JOIN bodies ON paper = old;
	INSERT INTO passages SELECT new, number, '{}' FROM copies CROSS JOIN passages ON paper = old;
	INSERT INTO citations SELECT new, reference, name || tag, title_key || tag, terms FROM copies CROSS JOIN citations ON paper = old;
	COMMIT;
	PRAGMA wal_checkpoint(TRUNCATE);`

// keepImporting has a daemon add, index and remove a paper again and again, until the function returned is called.
func keepImporting(b *testing.B, svc *Service) func() {
	ctx, stop := context.WithCancel(b.Context())
	svc.isDaemon.Store(true)
	var importing sync.WaitGroup
	importing.Go(func() {
		for ctx.Err() == nil {
			summary := must(svc.Add(b.Context(), AddRequest{PDF: papers.Sample}, nil))
			must(0, svc.Index(b.Context()))
			must(svc.Remove(b.Context(), must(svc.Find(b.Context(), summary.PaperID))))
		}
	})
	return func() { stop(); importing.Wait() }
}
