// Package recovery writes games, study edits and attempts at exercises that could not be saved to any
// writable folder, so that a later launch can offer to restore them.
package recovery

import (
	"bytes"
	"crypto/rand"
	"os"
	"path/filepath"
	"sync"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"

	"rookery/core/library"
	"rookery/core/store"
)

const (
	gamesFile    = "games"
	attemptsFile = "attempts"
	lockFile     = "lock"
)

// Files are the recovery files of one run of the program. The run has its own
// folder in each root that it uses, and locks it so that no other process
// offers work that is still open. Any goroutine may use it.
type Files struct {
	roots []string
	// prefix starts the folder name of every run on the same data folder. run is this run's folder name.
	prefix, run string

	mu      sync.Mutex
	locks   map[string]*flock.Flock // by folder
	kept    map[string]keptFile     // by name
	studies map[*library.Study]string
}

// keptFile is what was last asked to be kept under one name.
type keptFile struct {
	// folder holds the last content that could be written. It is empty if none could.
	folder  string
	content []byte
	current bool
}

// New returns the files for a data folder. They go there if that can be written,
// and else to the first of the spare folders that can. Nothing is made until it is needed.
func New(dataFolder string, spare []string) *Files {
	prefix := prefixFor(dataFolder)
	return &Files{
		roots: rootsIn(append([]string{dataFolder}, spare...)), prefix: prefix, run: prefix + rand.Text(),
		locks: map[string]*flock.Flock{}, kept: map[string]keptFile{}, studies: map[*library.Study]string{},
	}
}

// KeepGames replaces the games that are kept. Pass it to room.Room.OnUnsaved.
func (f *Files) KeepGames(games []store.Game) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if len(games) == 0 {
		f.remove(gamesFile)
		return
	}
	var unsaved contents
	for i := range games {
		unsaved.Games = append(unsaved.Games, gameOf(&games[i]))
	}
	f.keep(gamesFile, unsaved.encode())
}

// KeepStudy replaces the edits that are kept of a study; nil removes them. Use it as library.SaveOptions.Unsaved.
func (f *Files) KeepStudy(study *library.Study, draft *library.Draft) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if draft == nil {
		f.remove(f.studies[study])
		delete(f.studies, study)
		return
	}
	if f.studies[study] == "" {
		f.studies[study] = "study-" + rand.Text()
	}
	f.keep(f.studies[study], contents{Drafts: []library.Draft{*draft}}.encode())
}

// KeepAttempts replaces the attempts that are kept.
func (f *Files) KeepAttempts(attempts []store.Attempt) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if len(attempts) == 0 {
		f.remove(attemptsFile)
		return
	}
	f.keep(attemptsFile, contents{Attempts: attempts}.encode())
}

// Folder returns a folder that holds unsaved work, and false unless all of that is kept somewhere.
func (f *Files) Folder() (folder string, complete bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, file := range f.kept {
		if !file.current {
			return "", false
		}
		folder = max(folder, file.folder)
	}
	return folder, folder != ""
}

// Close leaves what is kept to the next launch.
func (f *Files) Close() {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, lock := range f.locks {
		_ = lock.Unlock() // The end of the process would do it too.
	}
	clear(f.locks)
}

// keep writes content to the first root that works. It returns no error, since the
// player is already told of the failed save; Folder reports whether it worked.
func (f *Files) keep(name string, content []byte) {
	last := f.kept[name]
	if last.current && bytes.Equal(last.content, content) {
		return
	}
	last.current = false
	f.kept[name] = last
	for _, root := range f.roots {
		folder := filepath.Join(root, f.run)
		if f.write(folder, name, content) != nil {
			f.release(folder)
			continue
		}
		if folder != last.folder {
			f.remove(name)
		}
		f.kept[name] = keptFile{folder: folder, content: content, current: true}
		return
	}
}

func (f *Files) write(folder, name string, content []byte) error {
	if err := makePrivate(filepath.Dir(folder)); err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	if f.locks[folder] == nil {
		lock := flock.New(filepath.Join(folder, lockFile))
		if err := lock.Lock(); err != nil {
			return err
		}
		f.locks[folder] = lock
	}
	return atomic.WriteFile(filepath.Join(folder, name+extension), bytes.NewReader(content))
}

func (f *Files) remove(name string) {
	folder := f.kept[name].folder
	delete(f.kept, name)
	if folder != "" {
		_ = os.Remove(filepath.Join(folder, name+extension)) // A leftover file is harmless: restoring it adds nothing.
		f.release(folder)
	}
}

// release removes one of this run's folders if nothing is kept in it.
func (f *Files) release(folder string) {
	for _, file := range f.kept {
		if file.folder == folder {
			return
		}
	}
	if lock := f.locks[folder]; lock != nil {
		delete(f.locks, folder)
		_ = lock.Unlock() // Its file is about to go.
	}
	if isPrivate(filepath.Dir(folder)) {
		_ = removeRun(folder) // An empty one that stays is never offered.
	}
}

// removeRun removes a run's folder, and its root if that is then empty.
func removeRun(folder string) error {
	err := os.RemoveAll(folder)
	_ = os.Remove(filepath.Dir(folder)) // It fails while other runs have folders there.
	return err
}
