package ui

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

// wantBackTo presses Back again and again, and checks the title after each.
func (d driver) wantBackTo(headlines ...string) {
	d.t.Helper()
	for _, headline := range headlines {
		d.window.Router.Back()
		d.wantTitle(headline)
	}
}

func TestBackRetracesThePlayersSteps(t *testing.T) {
	d := openWindow(t, t.TempDir())
	for _, place := range []text.Key{"games.title", "study.analysis", "action.set-up", "help.title"} {
		d.pick(place)
	}
	d.wantBackTo(text.Get("editor.title"), text.Get("study.analysis"), text.Get("games.title"), text.Get("headline.ready"), text.Get("headline.ready"))
}

func TestBackReturnsToAnEarlierStudyAtItsMoveWithLaterEdits(t *testing.T) {
	d := openWindow(t, t.TempDir())
	d.pasteText(`[White "Ada"] [Black "Bo"] 1. e4 e5 1-0`)
	game := d.Study().Ref()
	d.TypeLine("d4")
	left := *d.shown().Position()
	d.pick("study.analysis")
	d.window.Router.Go(screen.StudyGame{Game: game})
	d.TypeLine("c4")
	d.wantBackTo(text.Get("study.analysis"), "Ada – Bo")
	if *d.shown().Position() != left {
		t.Errorf("the board is at %s", d.shown().Position().FEN())
	}
	d.TypeLine("d5")
	d.pick("study.copy-pgn")
	if got := d.watched.Clipboard().Content(); !strings.Contains(got, "(1. d4 d5) (1. c4)") || d.Study().Forked() {
		t.Errorf("forked: %v, with %s", d.Study().Forked(), got)
	}
}

func TestBackKeepsAStudysUndoAndOrientation(t *testing.T) {
	for name, open := range map[string]func(driver){
		"imported": func(d driver) { d.pasteText(`1. e4 e5 1-0`) },
		"room": func(d driver) {
			d.Seed("e4")
			d.pick("menu.study")
			d.Key(fyne.KeyHome)
		},
	} {
		d := openWindow(t, t.TempDir())
		open(d)
		d.TypeLine("d4")
		d.pick("study.analysis")
		d.pick("menu.flip")
		d.window.Router.Back()
		if !d.Study().CanUndo() || d.Board().Bottom() != board.White {
			t.Errorf("%s: undo is possible: %v, with %v at the bottom", name, d.Study().CanUndo(), d.Board().Bottom())
		}
	}
}

func TestBackPassesOverADeletedGame(t *testing.T) {
	d := openWindow(t, t.TempDir())
	d.pasteText(oneGame)
	game := d.Study().Ref()
	d.pick("study.analysis")
	apptest.Must(t, d.Library.Remove(game))
	d.wantBackTo(text.Get("headline.ready"))
}

func TestACancelledSetUpIsNotComeBackTo(t *testing.T) {
	d := openWindow(t, t.TempDir())
	for _, place := range []text.Key{"action.set-up", "help.title", "rail.play"} {
		d.pick(place)
	}
	d.wantTitle(text.Get("editor.title"))
	d.wantBackTo(text.Get("menu.help"), text.Get("headline.ready"))
}

// notes is the least that a screen can be.
type notes struct{ screen.Base }

func (notes) Build(context.Context) fyne.CanvasObject {
	return controls.NewLine("My notes", controls.Body)
}
func (notes) Enter(context.Context, screen.Route) error { return nil }
func (notes) Headline() string                          { return "Notes" }

func TestOneEntryGivesAScreenItsTileAndMenuItem(t *testing.T) {
	usual := screens
	t.Cleanup(func() { screens = usual })
	screens = append(slices.Clone(screens), screen.Entry{
		Name: "notes", Title: "study.moves", Icon: fynetheme.DocumentIcon, Shortcut: fyne.Key9,
		New: func(*screen.Env) screen.Screen { return notes{} },
	})
	d := openWindow(t, t.TempDir())
	for _, open := range []func(text.Key){d.Press, d.pick} {
		open("study.moves")
		d.wantTitle("Notes")
		d.WantWords("My notes")
		d.wantBackTo(text.Get("headline.ready"))
	}
}

func TestSetUpBeginsFromTheBoardInViewAndEndsWithAnalysis(t *testing.T) {
	d := openWindow(t, t.TempDir())
	d.pick("study.analysis")
	d.TypeLine("e4")
	studied := *d.shown().Position()
	d.pick("action.set-up")
	for range 2 {
		d.Press("editor.analyse")
		if got := d.shown().Position(); *got != studied {
			t.Errorf("analysing %s under %v", got.FEN(), got.Rules())
		}
		d.window.Router.Back()
	}
	d.Press("editor.analyse")
	if d.window.Router.GoToSection(screen.Play); !d.window.Router.At(screen.Play) {
		t.Error("the Play tile leads back to the editor")
	}
}

func TestAnAnalysisBoardIsThereAgainAtTheNextLaunch(t *testing.T) {
	folder := t.TempDir()
	relaunch := func(use func(driver)) {
		d := openWindow(t, folder)
		d.pick("study.title")
		use(d)
		d.shutDown()
	}
	relaunch(func(d driver) { d.TypeLine("1. e4 c5 2. Nc3") })
	relaunch(func(d driver) {
		d.WantWords("Sicilian", text.Get("keep.unkept"))
		if at := d.shown().Position(); at.FullMove() != 2 {
			t.Errorf("the board is at %s", at.FEN())
		}
		d.pick("study.analysis") // A blank board replaces nothing.
	})
	relaunch(func(d driver) {
		d.TypeLine("Nc6")
		d.Pass(time.Second)
		if tree := library.New(folder).LastBoard().Tree(); len(slices.Collect(tree.MainMoves())) != 4 {
			t.Error("a kill would lose the last move")
		}
		d.Study().Keep()
	})
	relaunch(func(d driver) { d.WantNoWords("Sicilian") })
}
