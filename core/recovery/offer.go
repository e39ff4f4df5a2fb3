package recovery

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"rookery/core/library"
	"rookery/core/room"
)

// Offer is the unsaved work that earlier runs on a data folder have left.
type Offer struct {
	// These count what can be restored.
	Games, Studies, Attempts int
	// Damaged has the paths of the files that cannot be read.
	Damaged []string

	files []offeredFile // the oldest first
}

type offeredFile struct {
	path    string
	written time.Time
	contents
}

// Offer collects the unsaved work that finished runs have left in any of the roots.
func (f *Files) Offer() Offer {
	var offer Offer
	var seen []fs.FileInfo // Two roots may be the same folder.
	for _, root := range f.roots {
		info, err := os.Stat(root)
		if err != nil || !isPrivate(root) || slices.ContainsFunc(seen, func(other fs.FileInfo) bool { return os.SameFile(info, other) }) {
			continue
		}
		seen = append(seen, info)
		runs, _ := os.ReadDir(root) // What cannot be listed now is offered when it can.
		for _, run := range runs {
			if folder := filepath.Join(root, run.Name()); strings.HasPrefix(run.Name(), f.prefix) && run.Name() != f.run && hasEnded(folder) {
				offer.read(folder)
			}
		}
	}
	slices.SortStableFunc(offer.files, func(a, b offeredFile) int { return a.written.Compare(b.written) })
	return offer
}

func hasEnded(run string) bool {
	lock := flock.New(filepath.Join(run, lockFile), flock.SetFlag(os.O_RDONLY))
	free, err := lock.TryRLock()
	_ = lock.Unlock() // The lock was only a probe.
	return free || err != nil
}

func filesIn(run string) []string {
	entries, _ := os.ReadDir(run) // Another process may have just restored them.
	var paths []string
	for _, entry := range entries {
		if entry.Type().IsRegular() && filepath.Ext(entry.Name()) == extension {
			paths = append(paths, filepath.Join(run, entry.Name()))
		}
	}
	return paths
}

func (o *Offer) read(run string) {
	for _, path := range filesIn(run) {
		file, err := readFile(path)
		if err != nil {
			o.Damaged = append(o.Damaged, path)
			continue
		}
		o.files = append(o.files, file)
		o.Games += len(file.Games)
		o.Studies += len(file.Drafts)
		o.Attempts += len(file.Attempts)
	}
}

func readFile(path string) (offeredFile, error) {
	info, err := os.Stat(path)
	if err != nil {
		return offeredFile{}, err
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return offeredFile{}, err
	}
	read, err := decode(data)
	return offeredFile{path: path, written: info.ModTime(), contents: read}, err
}

// Restorable reports whether there is anything to restore.
func (o Offer) Restorable() bool { return len(o.files) > 0 }

// Restore stores the work without overwriting or duplicating anything. It removes
// a file only once all of it is stored, so that anything left is offered again.
func (o Offer) Restore(rooms *room.Room, games *library.Library) error {
	var failures []error
	for _, file := range o.files {
		err := file.restore(rooms, games)
		if err == nil {
			err = removeFile(file.path)
		}
		failures = append(failures, err)
	}
	return cmp.Or(failures...)
}

func (c contents) restore(rooms *room.Room, games *library.Library) error {
	for i := range c.Games {
		game, err := c.Games[i].replay()
		if err == nil {
			err = rooms.Recover(game)
		}
		if err != nil {
			return err
		}
	}
	for _, draft := range c.Drafts {
		if err := games.SaveDraft(draft); err != nil {
			return err
		}
	}
	return games.MergeAttempts(c.Attempts)
}

// Discard removes the files, damaged ones included.
func (o Offer) Discard() error {
	var failures []error
	for _, file := range o.files {
		failures = append(failures, removeFile(file.path))
	}
	for _, path := range o.Damaged {
		failures = append(failures, removeFile(path))
	}
	return cmp.Or(failures...)
}

func removeFile(path string) error {
	if err := os.RemoveAll(path); err != nil || len(filesIn(filepath.Dir(path))) > 0 {
		return err
	}
	return removeRun(filepath.Dir(path))
}
