package ui

import (
	"io"

	"rookery/core/library"
	"rookery/ui/internal/export"
)

func (w *window) exportOpenGame() {
	game := w.room.Game()
	export.Ask(w.frame, export.NameFor(game.Room), func(to io.Writer) error { return library.Export(to, game) })
}

func (w *window) exportAllGames() {
	export.Ask(w.frame, export.NameFor(0), func(to io.Writer) error {
		defer w.heedDamage()
		return library.ExportAll(to, w.store)
	})
}

func (w *window) exportUnsavedGames() {
	unsaved := w.room.Unsaved()
	export.Ask(w.frame, export.NameFor(0), func(to io.Writer) error { return library.Export(to, unsaved...) })
}
