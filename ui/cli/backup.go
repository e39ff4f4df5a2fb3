package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"

	"rookery/core/backup"
	"rookery/core/library"
	"rookery/core/settings"
	"rookery/core/store"
	"rookery/ui/internal/text"
)

func checkOneFile(in invocation) error {
	switch words := in.options.words; {
	case len(words) > 2:
		return mistakeIn("cli.extra-argument", words[2])
	case len(words) < 2 || words[1] == "":
		return usageError(text.Format("cli.needs-one-file", text.Args{"Command": words[0]}))
	default:
		return nil
	}
}

func runBackup(in invocation) error {
	ctx, stop := in.begin()
	defer stop()
	path := in.options.words[1]
	if err := backup.Save(ctx, in.dataFolder(), path); err != nil {
		return fileFailure(path, err, "backup.stopped")
	}
	saved := text.Format("backup.saved", text.Args{"Path": text.OneLine(path)})
	// A script must not take it for a full copy.
	if damage := damageNotice(in); damage != "" {
		return wordedFailure(saved + " " + damage)
	}
	_, err := fmt.Fprintln(in.system.stdout, saved)
	return err
}

func runRestore(in invocation) error {
	ctx, stop := in.begin()
	defer stop()
	path := in.options.words[1]
	restored, err := backup.Restore(ctx, in.dataFolder(), path)
	if err != nil {
		return fileFailure(path, err, "restore.stopped")
	}
	if err := settings.Open(in.dataFolder()).Merge(restored.Settings); err != nil {
		return err
	}
	if restored.Incomplete {
		return wordedFailure(text.Restored(restored))
	}
	_, err = fmt.Fprintln(in.system.stdout, text.Restored(restored))
	return err
}

// fileFailure names the file, unless the error does.
func fileFailure(path string, err error, stopped text.Key) error {
	_, ofDatabase := errors.AsType[*store.AccessError](err)
	_, ofPath := errors.AsType[*fs.PathError](err)
	_, notAFile := errors.AsType[*library.NotAFileError](err)
	switch {
	case errors.Is(err, context.Canceled):
		return wordedFailure(text.Get(stopped))
	case !ofDatabase && (ofPath || notAFile):
		return wordedFailure(text.ImportFailure(path, err))
	default:
		return err
	}
}

// damageNotice describes damage that has been neither restored nor dismissed, or is empty.
func damageNotice(in invocation) string {
	damages := store.Damages(in.dataFolder())
	if len(damages) == 0 {
		return ""
	}
	return text.Damage(damages) + " " + text.Get("cli.answer-damage")
}
