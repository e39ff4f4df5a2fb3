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
	w.copyText(pgn.String(), "study.copied-pgn")
	if err != nil {
		w.banners.complain(err)
	}
}

func (w *window) copyText(content string, done text.Key) {
	w.app.Clipboard().SetContent(content)
	w.banners.tell(text.Get(done))
}

// exportGameInView exports the study if that is on show, and otherwise the open room.
func (w *window) exportGameInView() {
	w.saveNames()
	if w.studying() {
		w.exports.study(w.study.Headline(), w.study.PGN())
	} else {
		w.exports.game(w.room.Game())
	}
}

func (w *window) exportAllGames() {
	w.saveNames()
	w.saveStudy()
	rooms, _ := w.room.Summaries() // They are only counted here. The export says what cannot be read.
	w.heedDamage()
	w.exports.all(len(rooms))
}

func (w *window) exportUnsavedGames() {
	w.saveNames()
	w.exports.unsaved()
}

func (w *window) savePicture() { w.exports.dialog.AskPicture(w.play.Still()) }
