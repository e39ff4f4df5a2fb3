package backup

import (
	"cmp"
	"context"
	"errors"
	"log"
	"os"
	"path/filepath"
	"slices"

	"rookery/core/library"
	"rookery/core/online"
	"rookery/core/settings"
	"rookery/core/store"
)

// Restored reports what a restore added. With an error, it reports what was added before that.
type Restored struct {
	// Merged.Games includes rooms.
	library.Merged
	// AfterDamage is set if daily backups were used, which lack the latest changes.
	AfterDamage bool
	// Incomplete is set if part of the given file could not be read, or no daily backup was intact.
	Incomplete bool
	// Reimport names the files with games that are known to be missing still.
	Reimport []string
	// Settings are the file's, for the caller to merge into those in force. They may be nil.
	Settings *settings.File
}

// restorer is one restore into a data folder.
type restorer struct {
	folder  string
	scratch string
	rooms   *store.Store
	library *library.Library
	done    Restored
	// complete holds the names of the imports that a backup had in full.
	complete map[string]bool
}

func withRestorer(dataFolder string, work func(*restorer) error) (Restored, error) {
	r := &restorer{folder: dataFolder, rooms: store.New(dataFolder), library: library.New(dataFolder), complete: map[string]bool{}}
	defer r.library.Close()
	err := store.InScratchFolder(dataFolder, func(scratch string) error {
		r.scratch = scratch
		return work(r)
	})
	r.done.Reimport = slices.DeleteFunc(r.done.Reimport, func(name string) bool { return r.complete[name] })
	r.done.Reimport = slices.Compact(slices.Sorted(slices.Values(r.done.Reimport)))
	return r.done, cmp.Or(err, r.rooms.Close())
}

// Restore merges a backup into a data folder, and loses nothing that either has. It
// also takes a daily backup or a database file. If it is interrupted, running it again
// finishes it. Any pending damage is then handled as by RestoreFromDaily.
func Restore(ctx context.Context, dataFolder, path string) (Restored, error) {
	return withRestorer(dataFolder, func(r *restorer) error {
		found, err := r.unpack(ctx, path)
		if err != nil {
			return err
		}
		if _, err := r.rooms.Has(1); err != nil {
			return err
		}
		if err := r.library.Check(); err != nil {
			return err
		}
		r.done.Settings, err = r.settingsIn(found.Files)
		if err != nil {
			return err
		}
		r.done.Incomplete = found.Loss.Some
		if err := r.merge(ctx, found); err != nil {
			return err
		}
		if err := r.accept(ctx); err != nil {
			return err
		}
		return online.AccountsIn(dataFolder).Merge(found.Files[online.AccountsFile], !found.Loss.Some)
	})
}

// RestoreFromDaily resolves the pending damage in a data folder by restoring from the daily backups.
func RestoreFromDaily(ctx context.Context, dataFolder string) (Restored, error) {
	return withRestorer(dataFolder, func(r *restorer) error { return r.accept(ctx) })
}

// DismissDamage dismisses the pending damage in a data folder without
// restoring. The backups are copied next to the damaged file.
func DismissDamage(dataFolder string) error {
	rooms, games := store.New(dataFolder), library.New(dataFolder)
	defer games.Close()
	return errors.Join(rooms.DismissDamage(), games.DismissDamage(), rooms.Close())
}

func (r *restorer) accept(ctx context.Context) error {
	for _, damage := range store.Damages(r.folder) {
		sources, dismiss := r.rooms.RestoreSources(), r.rooms.DismissDamage
		if damage.Library {
			sources, dismiss = r.library.RestoreSources(), r.library.DismissDamage
		}
		r.done.AfterDamage = true
		r.done.Reimport = append(r.done.Reimport, damage.Imports...)
		if err := r.mergeBackups(ctx, sources); err != nil {
			return err
		}
		if err := dismiss(); err != nil {
			return err
		}
	}
	return nil
}

func (r *restorer) mergeBackups(ctx context.Context, sources store.RestoreSources) error {
	for i, path := range slices.Concat(sources.Recent, sources.Daily) {
		found, err := r.unpack(ctx, path)
		if isUnusable(err) {
			log.Print(err)
			continue
		} else if err != nil {
			return err
		}
		if err := r.merge(ctx, found); err != nil {
			return err
		}
		// Older backups would only bring back what has been deleted since.
		if i >= len(sources.Recent) && !found.Loss.Some {
			return nil
		}
	}
	r.done.Incomplete = r.done.Incomplete || len(sources.Daily) > 0
	return nil
}

func isUnusable(err error) bool {
	_, notBackup := errors.AsType[*store.NotABackupError](err)
	refusal, refused := errors.AsType[*store.AccessError](err)
	return notBackup || refused && refusal.Problem == store.TooNew
}

func (r *restorer) unpack(ctx context.Context, path string) (*store.Unpacked, error) {
	found, err := library.Unpack(ctx, path, r.scratch)
	return found, cmp.Or(ctx.Err(), err)
}

func (r *restorer) merge(ctx context.Context, found *store.Unpacked) error {
	if err := r.trackImports(found); err != nil {
		return err
	}
	rooms, err := r.rooms.Merge(ctx, found.Rooms)
	r.done.Games += rooms.Games
	if err != nil {
		return err
	}
	merged, err := r.library.Merge(ctx, found.Library, rooms.Forks)
	r.done.Games += merged.Games
	r.done.Notes += merged.Notes
	r.done.Reviews += merged.Reviews
	r.done.Attempts += merged.Attempts
	r.done.Puzzles += merged.Puzzles
	return err
}

// trackImports records which imports a backup has in full, and which are missing from both it and the library.
func (r *restorer) trackImports(found *store.Unpacked) error {
	here, err := r.library.Sources()
	if err != nil {
		return err
	}
	for _, name := range found.Loss.Imports {
		if !slices.ContainsFunc(here, func(source library.Source) bool { return source.Name == name }) {
			r.done.Reimport = append(r.done.Reimport, name)
		}
	}
	return found.Library.Read(func(tx store.LibraryTx) error {
		imports, err := tx.Imports()
		for _, one := range imports {
			r.complete[one.Name] = r.complete[one.Name] || !slices.Contains(found.Loss.Imports, one.Name)
		}
		return err
	})
}

func (r *restorer) settingsIn(files store.TextFiles) (*settings.File, error) {
	for _, name := range settings.FileNames() {
		if content, archived := files[name]; archived {
			if err := os.WriteFile(filepath.Join(r.scratch, name), []byte(content), 0o600); err != nil {
				return nil, err
			}
		}
	}
	return settings.Open(r.scratch), nil
}
