package ui

import (
	"strings"

	"rookery/ui/internal/text"
)

func (w *window) copyFEN() { w.copyText(w.play.Shown().FEN(), "study.copied-fen") }

func (w *window) copyPGN() {
	var pgn strings.Builder
	// It writes the moves even if the notes cannot be read.
	err := w.library.ExportRoom(&pgn, w.room.Game())
	if w.copyText(pgn.String(), "study.copied-pgn"); err != nil {
		w.banners.complain(err)
	}
}

func (w *window) copyText(content string, done text.Key) {
	w.app.Clipboard().SetContent(content)
	w.banners.tell(text.Get(done))
}
