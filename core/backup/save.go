// Package backup writes a whole data folder to one file and merges such a file
// into a folder. It also restores from the daily backups after damage.
//
// Each function opens the databases for itself, so any goroutine may call it.
package backup

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/natefinch/atomic"

	"rookery/core/atomicfile"
	"rookery/core/library"
	"rookery/core/online"
	"rookery/core/settings"
	"rookery/core/store"
)

// ExistsError refuses to replace a file that may have data which the data folder lacks.
type ExistsError struct{ Path string }

func (e *ExistsError) Error() string { return e.Path + " is not an earlier backup of this data folder" }

// NoFolderError reports that the folder for a backup does not exist.
type NoFolderError struct{ Folder string }

func (e *NoFolderError) Error() string { return "there is no folder " + e.Folder }

// ReservedError refuses a name that the data folder needs for itself.
type ReservedError struct{ Path string }

func (e *ReservedError) Error() string { return e.Path + " is reserved" }

// Save writes a backup to a path, whole or not at all. It replaces only an
// earlier backup of the same folder, and not one from before any damage.
func Save(ctx context.Context, dataFolder, path string) error {
	return save(ctx, dataFolder, path, func(path string) error { return checkReplaceable(ctx, dataFolder, path) })
}

// Replace is Save for a player who has agreed to replace whatever is at the path.
func Replace(ctx context.Context, dataFolder, path string) error {
	return save(ctx, dataFolder, path, func(string) error { return nil })
}

func save(ctx context.Context, dataFolder, path string, check func(path string) error) error {
	path, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if err := cmp.Or(checkFolder(dataFolder, path), check(path)); err != nil {
		return err
	}
	began := false
	err = atomicfile.Replace(path, func(temp string) error {
		began = true
		if err := writeArchive(ctx, dataFolder, temp); err != nil {
			if failure, ok := errors.AsType[*store.AccessError](err); ok && strings.HasPrefix(failure.Path, temp) {
				failure.Path = path
			}
			return err
		}
		// Writing it may have found damage.
		return check(path)
	})
	if !began {
		return store.NewAccessError(path, err)
	}
	return err
}

func checkFolder(dataFolder, path string) error {
	folder, err := os.Stat(filepath.Dir(path))
	if errors.Is(err, fs.ErrNotExist) {
		return &NoFolderError{Folder: filepath.Dir(path)}
	} else if err != nil {
		return err
	}
	name := strings.ToLower(filepath.Base(path))
	for _, own := range []string{dataFolder, filepath.Join(dataFolder, "backups")} {
		if info, err := os.Stat(own); err == nil && os.SameFile(info, folder) && isReserved(name) {
			return &ReservedError{Path: path}
		}
	}
	return nil
}

// isReserved reports whether a data folder has, or may come to have, a file of its own by this name.
func isReserved(name string) bool {
	return strings.HasSuffix(name, ".log") || slices.ContainsFunc(
		append(settings.FileNames(), online.AccountsFile, online.TokenFile, library.RemovedGamesFile, ".", "rooms", "library", "backups", "damaged"),
		func(start string) bool { return strings.HasPrefix(name, start) })
}

func writeArchive(ctx context.Context, dataFolder, path string) error {
	files := store.TextFiles{store.IdentityFile: identity(dataFolder)}
	for _, name := range append(settings.FileNames(), online.AccountsFile) {
		content, err := os.ReadFile(filepath.Join(dataFolder, name))
		if err == nil {
			files[name] = string(content)
		} else if !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	rooms, games := store.New(dataFolder), library.New(dataFolder)
	defer games.Close()
	err := games.WriteArchive(ctx, path, rooms, files)
	return cmp.Or(ctx.Err(), err, rooms.Close())
}

// identity returns the folder's store.IdentityFile token, and creates it for
// the first backup. A read-only folder gets a new one each time.
func identity(dataFolder string) string {
	path := filepath.Join(dataFolder, store.IdentityFile)
	if known, err := os.ReadFile(path); err == nil {
		return string(known)
	}
	made := rand.Text()
	_ = atomic.WriteFile(path, strings.NewReader(made)) // Without it, the next backup needs another name.
	return made
}

func checkReplaceable(ctx context.Context, dataFolder, path string) error {
	file, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case !file.Mode().IsRegular():
		return &library.NotAFileError{Path: path}
	case file.Size() == 0:
		return nil
	}
	files, err := store.ArchivedFiles(ctx, path)
	if err == nil && (files[store.IdentityFile] != identity(dataFolder) || len(store.Damages(dataFolder)) > 0) {
		return &ExistsError{Path: path}
	}
	return err
}
