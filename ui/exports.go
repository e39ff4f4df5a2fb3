package ui

import (
	"io"

	"rookery/core/library"
	"rookery/core/store"
	"rookery/ui/internal/export"
)

func (w *window) export(room store.Number, write func(io.Writer) error) {
	export.Exporter{Window: w.frame, Settings: w.settings, Tell: w.banners.tell}.Ask(export.NameFor(room), write)
}

func (w *window) exportGame(game store.Game) {
	w.export(game.Room, func(to io.Writer) error { return library.Export(to, game) })
}

func (w *window) exportOpenGame() {
	w.saveNames()
	w.exportGame(w.room.Game())
}

func (w *window) exportAllGames() {
	w.saveNames()
	w.export(0, func(to io.Writer) error {
		defer w.heedDamage()
		return library.ExportAll(to, w.store, w.room.Unsaved()...)
	})
}

func (w *window) exportUnsavedGames() {
	w.saveNames()
	unsaved := w.room.Unsaved()
	w.export(0, func(to io.Writer) error { return library.Export(to, unsaved...) })
}
