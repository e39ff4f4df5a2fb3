package ui

import (
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/store"
	"rookery/ui/internal/dialog/chooser"
	"rookery/ui/internal/dialog/importer"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

// open is where files and pasted text go, however they arrive.
func (w *window) open(items ...importer.Item) {
	w.openedAt = w.whereabouts()
	w.imports.Add(items...)
	if w.current == w.games {
		w.games.ImportBegan()
	}
}

func (w *window) openGivenFiles() {
	if len(w.config.Files) > 0 {
		w.open(importer.Files(w.config.Files...)...)
	}
}

// chooseFile offers every file, since what one holds is told by its content.
func (w *window) chooseFile() {
	chooser.File(w.frame, text.Get("import.choose"), w.settings, func(path string) { w.open(importer.Files(path)...) })
}

func (w *window) askEncoding(question importer.EncodingQuestion) {
	importer.AskEncoding(w.frame, w.settings.Current().Language, question)
}

func (w *window) dropped(_ fyne.Position, files []fyne.URI) {
	paths := make([]string, len(files))
	for i, file := range files {
		paths[i] = filepath.FromSlash(file.Path())
	}
	w.open(importer.Files(paths...)...)
}

func (w *window) paste() {
	switch content := w.app.Clipboard().Content(); {
	case w.dialogOpen():
	case strings.TrimSpace(content) == "":
		w.banners.tell(text.Get("import.nothing-to-paste"))
	case !importer.IsFEN(content):
		w.open(importer.Pasted(content))
	case w.current == w.editor:
		w.editor.Paste(content)
	default:
		w.goTo(importer.Destination{FEN: strings.TrimSpace(content)}) // A position need not wait for an import.
	}
}

// whereabouts tells whether the player has done anything while an import ran.
type whereabouts struct {
	screen   screen
	game     store.ID
	played   board.Hash
	study    *library.Study
	studying board.Hash
}

func (w *window) whereabouts() whereabouts {
	now := whereabouts{screen: w.current, game: w.room.Game().ID, played: w.play.Shown().Hash()}
	if w.studying() {
		now.study, now.studying = w.study.Study(), w.study.Position().Hash()
	}
	return now
}

// imported shows what has arrived, or only offers to if the player has turned to something else.
func (w *window) imported(outcome importer.Outcome) {
	w.libraryChanged()
	message := controls.Message{Words: outcome.Summary(), Problem: outcome.Failed()}
	to, found := outcome.Destination()
	busy := w.whereabouts() != w.openedAt || w.dialogOpen() || outcome.Cancelled()
	if found && busy && message.Words != "" {
		message.Actions = append(message.Actions, controls.Action{Label: text.Get("import.show"), Run: func() { w.goTo(to) }})
		found = false
	}
	if outcome.HasReport() {
		message.Actions = append(message.Actions, controls.Action{
			Label: text.Get("import.report"), Run: func() { importer.ShowReport(outcome, w.exports.dialog) },
		})
	}
	if found {
		w.banners.sayOnTheWay(message, func() { w.goTo(to) })
	} else {
		w.banners.say(message)
	}
}

func (w *window) goTo(to importer.Destination) {
	switch {
	case to.FEN != "":
		w.analyseFEN(to.FEN)
	case to.Game != 0:
		w.studyCard(library.Card{ID: to.Game}, 0)
	default:
		w.showGames()
		w.games.Filter(to.Source)
	}
}

// analyseFEN takes an impossible position to the editor, which says why and lets it be mended.
func (w *window) analyseFEN(fen string) {
	position, err := importer.PositionOf(fen)
	if err != nil {
		w.showEditor()
		w.editor.Paste(fen)
		return
	}
	w.showStudy(w.library.Analyse(position), 0)
}
