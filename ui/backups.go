package ui

import (
	"context"
	"errors"
	"slices"
	"time"

	"rookery/core/backup"
	"rookery/core/store"
	"rookery/ui/internal/dialog/chooser"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

// backups is Back up, Restore, and the offer of a restore after damage.
type backups struct{ *screen.Env }

func (b *backups) backUp() {
	b.Flush()
	if b.Room.SaveError() != nil {
		b.Warn(text.Get("backup.unsaved"))
	}
	name, folder := "rookery-backup-"+time.Now().Format(time.DateOnly)+".db", b.Config.DataFolder
	b.Export.AskForPath(text.Get("backup.title"), name, func(ctx context.Context, path string) error {
		return backup.Replace(ctx, folder, path)
	})
}

func (b *backups) choose() {
	chooser.File(b.Window, b.Tasks, text.Get("restore.title"), b.Settings, func(path string) { b.Restore(path, b.restored) })
}

// restored shows the games, unless the player is busy with something else.
func (b *backups) restored(restored backup.Restored, err error) {
	switch {
	case errors.Is(err, context.Canceled):
		b.Tell(text.Get("restore.stopped"))
	case err != nil:
		b.Complain(err)
	default:
		if b.Router.At(screen.Play) && !b.Room.Running() {
			b.Router.Go(screen.Games)
		}
		b.Banner.Publish(controls.Message{Text: text.Restored(restored), Problem: restored.Incomplete || len(restored.Reimport) > 0})
	}
}

// checkLibrary notices a library that is damaged or missing, even if the player never goes to Games.
func (b *backups) checkLibrary() {
	b.Tasks.Go(func(context.Context) func() {
		err := b.CheckLibrary()
		return func() {
			b.CheckStorage()
			if err != nil {
				b.Warn(text.NoDailyBackup(err))
			}
		}
	})
}

func (b *backups) damageMessage() controls.Message {
	if b.Restoring() {
		return controls.Message{Text: text.Get("restore.running"), Actions: []controls.Action{{Label: text.Get("action.cancel"), Run: b.CancelRestore}}}
	}
	if len(b.Damages()) == 0 {
		return controls.Message{}
	}
	dismiss := func() { b.Complain(b.DismissDamage()) }
	actions := []controls.Action{{Label: text.Get("action.ok"), Run: dismiss}}
	if slices.ContainsFunc(b.Damages(), store.Damage.Restorable) {
		actions = []controls.Action{
			{Label: text.Get("action.restore"), Run: func() { b.Restore("", b.restored) }},
			{Label: text.Get("action.no-thanks"), Run: dismiss},
		}
	}
	return controls.Message{Text: text.Damage(b.Damages()), Problem: true, Actions: actions}
}
