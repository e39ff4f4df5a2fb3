package ui

import (
	"context"
	"errors"
	"log"
	"slices"
	"time"

	"rookery/core/backup"
	"rookery/core/store"
	"rookery/ui/internal/dialog/chooser"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

func (w *window) backUp() {
	w.saveNames()
	w.saveStudy()
	if w.room.SaveError() != nil {
		w.banners.say(controls.Message{Words: text.Get("backup.unsaved"), Problem: true})
	}
	name := "rookery-backup-" + time.Now().Format(time.DateOnly) + ".db"
	w.exports.dialog.AskForPath(text.Get("backup.title"), name, func(ctx context.Context, path string) error {
		return backup.Replace(ctx, w.dataFolder, path)
	})
}

func (w *window) chooseBackup() {
	chooser.File(w.frame, text.Get("restore.title"), w.settings, w.restoreFile)
}

func (w *window) restoreFile(path string) {
	w.restore(func(ctx context.Context) (backup.Restored, error) { return backup.Restore(ctx, w.dataFolder, path) })
}

func (w *window) acceptOffer() {
	w.restore(func(ctx context.Context) (backup.Restored, error) { return backup.Accept(ctx, w.dataFolder) })
}

func (w *window) declineOffer() {
	if err := backup.Decline(w.dataFolder); err != nil {
		w.banners.complain(err)
	}
	w.catchUp()
}

// restore runs in the background, and then shows the games.
func (w *window) restore(work func(context.Context) (backup.Restored, error)) {
	ctx, cancel := w.tasks.Context()
	w.cancelRestore = cancel
	w.banners.draw()
	w.menus.update()
	w.tasks.Go(func() func() {
		defer cancel()
		restored, err := work(ctx)
		return func() { w.restored(restored, err) }
	})
}

func (w *window) restored(restored backup.Restored, err error) {
	w.cancelRestore = nil
	if err == nil && restored.Settings != nil {
		err = w.settings.Merge(restored.Settings)
	}
	w.catchUp()
	w.libraryChanged()
	w.menus.update()
	switch {
	case errors.Is(err, context.Canceled):
		w.banners.tell(text.Get("restore.stopped"))
	case err != nil:
		w.banners.complain(err)
	case w.current == w.play && !w.room.Running():
		w.banners.sayOnTheWay(restoredMessage(restored), w.showGames)
	default:
		w.banners.say(restoredMessage(restored))
	}
}

func restoredMessage(restored backup.Restored) controls.Message {
	return controls.Message{Words: text.Restored(restored), Problem: restored.Incomplete || len(restored.Reimport) > 0}
}

// checkLibrary notices a library that is damaged or missing, even if the player never goes to Games.
// It also tells of daily backups that fail.
func (w *window) checkLibrary() {
	w.tasks.Go(func() func() {
		if err := w.library.Check(); err != nil {
			log.Print(err) // Whatever needs the library says so itself.
		}
		unbacked := w.library.CatchUpBackups()
		return func() {
			w.heedDamage()
			if unbacked != nil {
				w.banners.say(controls.Message{Words: text.NoDailyBackup(unbacked), Problem: true})
			}
		}
	})
}

// heedDamage follows up a read that may have rebuilt a database: the open game
// is saved again, the lists are read afresh, and the player is told.
func (w *window) heedDamage() {
	damage := text.Damage(store.Damages(w.dataFolder))
	if w.generation == w.store.Generation() && w.damageHeeded == damage {
		return
	}
	w.generation, w.damageHeeded = w.store.Generation(), damage
	w.catchUp()
}

func (b *banners) damageMessage() controls.Message {
	if b.cancelRestore != nil {
		return controls.Message{Words: text.Get("restore.running"), Actions: []controls.Action{{Label: text.Get("action.cancel"), Run: b.cancelRestore}}}
	}
	damages := store.Damages(b.dataFolder)
	if len(damages) == 0 {
		return controls.Message{}
	}
	actions := []controls.Action{{Label: text.Get("action.ok"), Run: b.actions.declineOffer}}
	if slices.ContainsFunc(damages, store.Damage.Restorable) {
		actions = []controls.Action{
			{Label: text.Get("action.restore"), Run: b.actions.acceptOffer},
			{Label: text.Get("action.no-thanks"), Run: b.actions.declineOffer},
		}
	}
	return controls.Message{Words: text.Damage(damages), Problem: true, Actions: actions}
}
