package export

import (
	"io"
	"log"
	"strings"

	"fyne.io/fyne/v2"

	"rookery/core/library"
	"rookery/core/settings"
	"rookery/core/store"
	"rookery/ui/internal/app"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

// Game writes one game as PGN, with so much content.
type Game func(to io.Writer, content settings.ExportContent) error

// Room returns a room's game. Its moves are written even if its notes cannot be read.
func Room(from *library.Library, game store.Game) Game {
	return func(to io.Writer, content settings.ExportContent) error { return from.Exporter(content).Room(to, game) }
}

func (g Game) export(content settings.ExportContent) app.Export {
	return Small(func(to io.Writer) error { return g(to, content) })
}

// AskGame is Ask for one game.
func (e Exporter) AskGame(name string, game Game) { e.Ask(name, game.export) }

// Copy copies a game with the content last chosen. The message that it shows says which
// that was, and offers the others.
func (e Exporter) Copy(game Game, show func(controls.Message)) {
	chosen := e.Settings.Current().ExportContent
	var pgn strings.Builder
	err := game(&pgn, chosen)
	fyne.CurrentApp().Clipboard().SetContent(pgn.String())
	if err != nil {
		show(controls.Complaint(err))
		return
	}
	message := controls.Message{Text: text.Get("export.copied-with." + text.Key(chosen))}
	for _, other := range settings.ExportContents() {
		if other != chosen {
			message = message.WithAction(text.Get("export.content-brief."+text.Key(other)), func() {
				e.rememberContent(other)
				e.Copy(game, show)
			})
		}
	}
	show(message)
}

func (e Exporter) rememberContent(content settings.ExportContent) {
	if err := e.Settings.Update(func(s *settings.Settings) { s.ExportContent = content }); err != nil {
		log.Print(err) // The choice holds until the program ends.
	}
}

// newContentChoice keeps the form's source at the content that is chosen.
func (f *form) newContentChoice(games app.GameExport) fyne.CanvasObject {
	column, contents := controls.Column(0, nil), settings.ExportContents()
	follow := func() {
		chosen := f.Settings.Current().ExportContent
		f.source = games(chosen)
		for i, choice := range f.contents {
			choice.SetChosen(contents[i] == chosen)
		}
	}
	for _, content := range contents {
		choice := controls.NewChoice(text.Get("export.content."+text.Key(content)), text.Get("export.content-has."+text.Key(content)), func() {
			f.rememberContent(content)
			follow()
		})
		f.contents = append(f.contents, choice)
		column.Add(choice)
	}
	follow()
	return column
}
