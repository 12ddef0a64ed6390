package service

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"time"

	"pith/daemon/fault"
	"pith/daemon/source"
)

// Folder is one that PDFs land in. It remembers what it has taken in, also from one run to the next.
type Folder struct {
	service *Service
	path    string
	// seen is what the last look found.
	seen map[string]sighting

	mutex sync.Mutex
	// done has the stamp of each file that was dealt with, and retry the time for one that may work later.
	done  map[string]string
	retry map[string]time.Time
}

type sighting struct {
	stamp     string
	since     time.Time
	isStalled bool
}

// Arrival is a PDF that is new or changed, and whole.
type Arrival struct{ File, stamp string }

// folderPatience is how long half a file may stand still before it is reported, and the pause after a passing failure.
const folderPatience = time.Minute

// OpenFolder starts watching a folder.
func (s *Service) OpenFolder(ctx context.Context, path string) (*Folder, error) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return nil, fault.NotFound.New("%s is not a folder", path)
	}
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	done, err := s.library.Watched(ctx)
	return &Folder{service: s, path: path, done: done, retry: map[string]time.Time{}}, err
}

// Look returns the PDFs that are whole and have not changed since the last look, and once each those that
// have stalled half-way. It scans, because events miss network disks and cost a descriptor for each file on macOS.
func (f *Folder) Look(now time.Time) (arrivals []Arrival, stalled []string, err error) {
	files, err := source.Files(f.path)
	if errors.Is(err, fault.NotFound) { // It is empty, or its disk is away.
		err = nil
	}
	f.mutex.Lock()
	defer f.mutex.Unlock()
	seen := make(map[string]sighting, len(files))
	for _, file := range files {
		stamp, last := fileStamp(file), f.seen[file]
		switch {
		case stamp == "" || stamp == f.done[file] || now.Before(f.retry[file]):
			continue
		case stamp != last.stamp:
			last = sighting{stamp: stamp, since: now}
		case source.IsWhole(file):
			arrivals = append(arrivals, Arrival{file, stamp})
		case !last.isStalled && now.Sub(last.since) >= folderPatience:
			last.isStalled, stalled = true, append(stalled, file)
		}
		seen[file] = last
	}
	f.seen = seen
	return arrivals, stalled, err
}

func fileStamp(file string) string {
	info, err := os.Stat(file)
	if err != nil {
		return ""
	}
	return fmt.Sprint(info.Size(), info.ModTime().UnixNano())
}

// Take adds an arrival. One that can never be read is not offered again until it changes. Take is safe for concurrent use.
func (f *Folder) Take(ctx context.Context, arrival Arrival, tags []string) (Summary, error) {
	summary, err := f.service.Collect(ctx, arrival.File, tags)
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if err != nil && !errors.Is(err, fault.UnreadablePDF) && !errors.Is(err, fault.TooLarge) {
		f.retry[arrival.File] = time.Now().Add(folderPatience)
		return summary, err
	}
	f.done[arrival.File] = arrival.stamp
	return summary, errors.Join(err, f.service.library.MarkWatched(ctx, arrival.File, arrival.stamp))
}
