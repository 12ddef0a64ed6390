package vaultsync

import (
	"cmp"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/text/unicode/norm"

	"pith/vault-sync/atomicfile"
	"pith/vault-sync/merge"
)

const (
	noteSuffix = ".md"
	// maxPropertiesBytes is how far into a note its pith_id is looked for.
	maxPropertiesBytes = 256 << 10
	// staleTempAge is when a temporary file must be the remains of a crash.
	staleTempAge = time.Hour
)

// index is what the last scan found in the vault. Only notes that changed since are read again.
type index struct {
	mutex   sync.Mutex
	scanned time.Time
	// fault is what kept the scan from seeing everything. With one, no absence proves a deletion.
	fault  error
	files  map[string]indexedFile
	dirs   []string
	byID   map[string][]string
	byName map[string][]string
}

type indexedFile struct {
	size     int64
	modified time.Time
	paperID  string
}

// refresh scans the vault unless the last scan is younger than maxAge.
func (x *index) refresh(root string, maxAge time.Duration) {
	x.mutex.Lock()
	defer x.mutex.Unlock()
	if x.files != nil && time.Since(x.scanned) < maxAge {
		return
	}
	scan := scan{root: root, previous: x.files, files: map[string]indexedFile{}, visited: map[string]bool{}}
	scan.walkLinked(".")
	for len(scan.linked) > 0 {
		dir := scan.linked[0]
		scan.linked = scan.linked[1:]
		scan.walkLinked(dir)
	}
	x.scanned, x.fault, x.dirs = time.Now(), scan.fault, scan.dirs
	x.files, x.byID, x.byName = map[string]indexedFile{}, map[string][]string{}, map[string][]string{}
	for name, file := range scan.files {
		x.put(name, file)
	}
}

func (x *index) put(name string, file indexedFile) {
	x.files[name] = file
	x.byName[foldName(name)] = append(x.byName[foldName(name)], name)
	if file.paperID != "" {
		x.byID[file.paperID] = append(x.byID[file.paperID], name)
	}
}

// claim takes a file name if no file anywhere in the vault has it, so that a bare wikilink to it is
// never ambiguous.
func (x *index) claim(name, paperID string) bool {
	x.mutex.Lock()
	defer x.mutex.Unlock()
	if len(x.byName[foldName(name)]) > 0 {
		return false
	}
	x.put(name, indexedFile{paperID: paperID})
	return true
}

// expire makes the next refresh scan.
func (x *index) expire() {
	x.mutex.Lock()
	defer x.mutex.Unlock()
	x.scanned = time.Time{}
}

var conflictCopy = regexp.MustCompile(`(?i)conflicted copy|\.sync-conflict-`)

// note finds the note of a paper. Of several it takes the one least like a copy.
func (x *index) note(paperID string) (name string, fault error) {
	x.mutex.Lock()
	defer x.mutex.Unlock()
	if len(x.byID[paperID]) == 0 {
		return "", x.fault
	}
	conflicts := func(name string) int { return len(conflictCopy.FindString(name)) }
	return slices.MinFunc(x.byID[paperID], func(a, b string) int {
		return cmp.Or(conflicts(a)-conflicts(b), len(path.Base(a))-len(path.Base(b)), cmp.Compare(a, b))
	}), nil
}

// namesakes lists the files with that base name, in any folder.
func (x *index) namesakes(name string) []string {
	x.mutex.Lock()
	defer x.mutex.Unlock()
	return slices.Sorted(slices.Values(x.byName[foldName(name)]))
}

// sized lists the files of that length.
func (x *index) sized(size int64) []string {
	x.mutex.Lock()
	defer x.mutex.Unlock()
	var names []string
	for name, file := range x.files {
		if file.size == size {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

func (x *index) folders() []string {
	x.mutex.Lock()
	defer x.mutex.Unlock()
	return x.dirs
}

// foldName is equal for the base names that macOS or Windows take for one file.
func foldName(name string) string {
	return strings.ToLower(norm.NFC.String(path.Base(name)))
}

// hidden reports whether Obsidian leaves a path out of the vault, as it does .trash.
func hidden(name string) bool {
	return name != "." && strings.Contains("/"+name, "/.")
}

type scan struct {
	root            string
	previous, files map[string]indexedFile
	dirs            []string
	// linked are the symbolic links to folders. They are walked last, so that a file which also has a
	// direct path is listed under that one.
	linked  []string
	visited map[string]bool
	fault   error
}

func (s *scan) walkLinked(dir string) {
	target, err := filepath.EvalSymlinks(filepath.Join(s.root, dir))
	if err != nil {
		s.fault = err
		return
	}
	s.walk(dir, target)
}

func (s *scan) walk(dir, target string) {
	if s.visited[target] {
		return
	}
	s.visited[target] = true
	s.dirs = append(s.dirs, dir)
	entries, err := os.ReadDir(target)
	if err != nil && entriesMatter(dir) {
		s.fault = err
	}
	for _, entry := range entries {
		name, file := path.Join(dir, entry.Name()), filepath.Join(target, entry.Name())
		switch {
		case strings.HasPrefix(entry.Name(), "."):
			removeStaleTemp(file, entry)
		case entry.IsDir():
			s.walk(name, file)
		default:
			s.visit(name, file)
		}
	}
}

// entriesMatter is false for the unreadable folders that a system puts at the top of a disk.
func entriesMatter(dir string) bool {
	return dir != "lost+found" && dir != "System Volume Information"
}

func (s *scan) visit(name, file string) {
	info, err := os.Stat(file)
	switch {
	case err != nil:
	case info.IsDir():
		s.linked = append(s.linked, name)
	case info.Mode().IsRegular():
		found := indexedFile{size: info.Size(), modified: info.ModTime()}
		if known, ok := s.previous[name]; ok && known.size == found.size && known.modified.Equal(found.modified) {
			found.paperID = known.paperID
		} else if strings.HasSuffix(name, noteSuffix) {
			if found.paperID, err = readPaperID(file); err != nil {
				s.fault = err
				return
			}
		}
		s.files[name] = found
	}
}

func readPaperID(name string) (string, error) {
	file, err := os.Open(name)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	head, err := io.ReadAll(io.LimitReader(file, maxPropertiesBytes))
	return merge.PaperID(string(head)), err
}

func removeStaleTemp(file string, entry fs.DirEntry) {
	if ours, _ := path.Match(atomicfile.TempPattern, entry.Name()); !ours {
		return
	}
	if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > staleTempAge {
		_ = os.Remove(file)
	}
}
