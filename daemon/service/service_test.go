package service

import (
	"os"
	"path/filepath"
	"testing"

	"pith/daemon/library"
	"pith/daemon/source/sourcetest"
	"pith/testdata/papers"
)

const sampleID = "2401.01234"

// desk is a service with an arXiv of its own, which has the sample paper.
type desk struct {
	*Service
	*sourcetest.Site
	t *testing.T
}

func newDesk(t *testing.T) desk {
	t.Helper()
	t.Parallel()
	return newSerialDesk(t)
}

// newSerialDesk is for a test that changes the environment.
func newSerialDesk(t *testing.T) desk {
	t.Helper()
	site := sourcetest.NewSite(t)
	site.Publish(sampleID, 1, papers.Sample)
	svc := must(Open(t.Context(), site.Settings(t)))
	t.Cleanup(func() { svc.Close() })
	return desk{svc, site, t}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (d desk) check(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

func (d desk) add(request AddRequest) Summary {
	d.t.Helper()
	summary, err := d.Add(d.t.Context(), request, nil)
	d.check(err)
	return summary
}

func (d desk) entry(name string) library.Entry {
	d.t.Helper()
	entry, err := d.Find(d.t.Context(), name)
	d.check(err)
	return entry
}

func (d desk) note(name string) string {
	d.t.Helper()
	text, err := os.ReadFile(must(d.Brief(d.t.Context(), d.entry(name))).Note)
	d.check(err)
	return string(text)
}

func (d desk) jobs() []library.Job { return must(d.library.Jobs(d.t.Context())) }

// catchUp does what a daemon would once every pause is over.
func (d desk) catchUp() {
	d.t.Helper()
	d.check(d.Resume(d.t.Context()))
	for _, kind := range jobKinds {
		_, err := d.drain(d.t.Context(), kind)
		d.check(err)
	}
}

// filesIn lists the files at any depth in a folder that match a pattern.
func filesIn(folder, pattern string) []string {
	var files []string
	_ = filepath.WalkDir(folder, func(name string, entry os.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && must(filepath.Match(pattern, entry.Name())) {
			files = append(files, name)
		}
		return err
	})
	return files
}
