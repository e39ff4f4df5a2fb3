package ui

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"rookery/core/board"
	"rookery/core/online"
	"rookery/core/remote"
	"rookery/core/store"
	"rookery/ui/internal/app/importqueue"
	"rookery/ui/internal/dialog/fetch"
	"rookery/ui/internal/dialog/importer"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

// imports takes dropped files and pasted text, and shows what an import has brought.
type imports struct {
	*screen.Env
	// askedAt is where the player was when an import was last asked for.
	askedAt location
}

// location tells whether the player has done anything while an import ran.
type location struct {
	place        screen.Route
	game         store.ID
	played, here board.Hash
}

func newImports(env *screen.Env) *imports {
	i, always := &imports{Env: env}, context.Background()
	env.ImportAsked.Subscribe(always, func() { i.askedAt = i.location() })
	env.ImportEnded.Subscribe(always, i.ended)
	env.EncodingAsked.Subscribe(always, func(question importqueue.EncodingQuestion) {
		importer.AskEncoding(env.Window, env.Settings.Current().Language, question)
	})
	return i
}

func (i *imports) location() location {
	now := location{place: i.Router.Bookmark(), game: i.Room.Game().ID, played: i.Router.Screen(screen.Play).Position().Hash()}
	if position := i.Router.Current().Position(); position != nil {
		now.here = position.Hash()
	}
	return now
}

func (i *imports) dropped(_ fyne.Position, files []fyne.URI) {
	paths := make([]string, len(files))
	for n, file := range files {
		paths[n] = filepath.FromSlash(file.Path())
	}
	i.OpenFiles(paths...)
}

func (i *imports) paste() {
	content := fyne.CurrentApp().Clipboard().Content()
	switch link, isLink := online.ParseLink(content); {
	case i.DialogOpen():
	case remote.IsInvitation(content):
		i.Router.Go(screen.JoinInvited{Invitation: content})
	case isLink && link.Study != "":
		i.Fetch(link)
	case isLink:
		fetch.ShowFor(i.Window, i.Session, link) // It has yet to be said whose the account is.
	case strings.TrimSpace(content) == "":
		i.Tell(text.Get("import.nothing-to-paste"))
	case !importqueue.IsFEN(content) && screen.Pastes(i.Router.Current(), content):
	case !importqueue.IsFEN(content):
		i.Import(importqueue.Pasted(content))
	case i.Router.At(screen.Editor):
		i.Router.Go(screen.EditFEN{FEN: content})
	default:
		i.Router.Go(routeToFEN(strings.TrimSpace(content))) // A position need not wait for an import.
	}
}

// ended shows what has arrived, or only offers to if the player has turned to something else.
func (i *imports) ended(outcome importqueue.Outcome) {
	message := controls.Message{Text: outcome.Summary(), Problem: outcome.Failed()}
	to, found := outcome.Destination()
	busy := i.location() != i.askedAt || i.DialogOpen() || outcome.Cancelled()
	switch {
	case !found:
	case busy && message.Text != "":
		message.Actions = []controls.Action{{Label: text.Get("import.show"), Run: func() { i.Router.Go(routeTo(to)) }}}
	default:
		if err := i.Router.Try(routeTo(to)); err != nil {
			message = controls.Complaint(err)
		}
	}
	if request, failed := outcome.FailedFetch(); failed {
		message = message.WithAction(text.Get("fetch.again"), func() {
			i.Tell("")
			fetch.ShowFor(i.Window, i.Session, request)
		})
	}
	if slices.ContainsFunc(outcome.Fetches(), broughtOwnGames) {
		message = message.WithAction(text.Get("insights.work-on"), func() {
			i.Tell("")
			i.Router.Go(screen.ShowPlayer{})
		})
	}
	if outcome.HasReport() {
		message.Actions = append(message.Actions, controls.Action{
			Label: text.Get("import.report"), Run: func() { importer.ShowReport(outcome, i.Export) },
		})
	}
	i.Banner.Publish(message)
}

func broughtOwnGames(report *online.Report) bool {
	return report.Account != nil && report.Account.Own && report.Imported > 1
}

func routeTo(to importqueue.Destination) screen.Route {
	switch {
	case to.FEN != "":
		return routeToFEN(to.FEN)
	case !to.Game.IsZero():
		return screen.StudyGame{Game: to.Game}
	default:
		return screen.ListImport{Source: to.Source}
	}
}

// routeToFEN takes an impossible position to the editor, which says why and lets it be mended.
func routeToFEN(fen string) screen.Route {
	position, err := board.ParseAnyFEN(fen)
	if err != nil {
		return screen.EditFEN{FEN: fen}
	}
	return screen.Analyse{Start: position}
}
