package ui

import (
	"path/filepath"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"rookery/core/board"
	"rookery/core/clock"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/text"
)

func TestTheClockWaitsWhileItIsOutOfSight(t *testing.T) {
	d := openWindow(t, t.TempDir())
	d.Choose(text.Allowance(clock.Presets()[0]))
	d.startWith("e4", "e5")
	for _, screen := range []text.Key{"games.title", "help.title", "action.set-up"} {
		d.pick(screen)
		d.Pass(2 * time.Minute)
		d.pick("rail.play")
		if !d.Room.Running() || d.Room.Paused() {
			t.Fatalf("after %s: running %v, paused %v", screen, d.Room.Running(), d.Room.Paused())
		}
	}
	d.pick("menu.settings")
	d.Press("engines.open")
	d.Pass(2 * time.Minute)
	d.Press("action.done")
	if !d.Room.Running() || d.Room.Paused() {
		t.Fatalf("after Settings: running %v, paused %v", d.Room.Running(), d.Room.Paused())
	}
	d.pick("menu.pause")
	d.pick("games.title")
	d.pick("rail.play")
	if !d.Room.Paused() {
		t.Error("the player's own pause was ended")
	}
}

func TestTheListFollowsTheRoomAndOtherCopies(t *testing.T) {
	folder := t.TempDir()
	d := openWindow(t, folder)
	d.startWith("e4")
	d.pick("games.title")
	apptest.Must(t, d.Room.Resign(board.Black))
	d.WantWords("1-0")
	apptest.Open(t, folder).Seed("d4")
	d.Sync()
	d.WantWords(text.Room(2))
}

func TestANameIsSavedAsItIsTyped(t *testing.T) {
	for name, finish := range map[string]func(driver){
		"Enter":          func(d driver) { d.Key(fyne.KeyReturn) },
		"next field":     func(d driver) { d.window.Window.Canvas().FocusNext() },
		"another screen": func(d driver) { d.pick("rail.play") },
		"a signal":       func(d driver) { d.window.stopped() },
	} {
		d := openWindow(t, t.TempDir())
		d.startWith("e4")
		d.pick("games.title")
		d.window.Window.Canvas().Focus(d.Field("games.name"))
		d.Fill("games.name", "Ada")
		d.Sync()
		early := d.Stored(1).Names[board.White]
		finish(d)
		if early != "Ada" || d.Stored(1).Names[board.White] != "Ada" {
			t.Errorf("%s: stored %q while typing, then %q", name, early, d.Stored(1).Names)
		}
	}
}

func TestHalfANameKeepsItsGameInASearch(t *testing.T) {
	d := openWindow(t, t.TempDir())
	for _, name := range []string{"Anna", "Ann"} {
		d.startWith("e4")
		apptest.Must(t, d.Room.Rename(d.Room.Game().ID, board.White, name))
	}
	d.pick("games.title")
	d.Fill("games.search", "ann")
	d.Fill("games.name", "An")
	d.Fill("games.name", "Andy")
	if first, second := d.Stored(1).Names[board.White], d.Stored(2).Names[board.White]; first != "Anna" || second != "Andy" {
		t.Errorf("the names are %q and %q", first, second)
	}
}

func TestUnsavedGamesAreListedAndExportedWithTheRest(t *testing.T) {
	d, _ := openUnwritable(t)
	d.startWith("e4")
	d.pick("games.title")
	d.WantWords(text.Get("room.unsaved"))
	d.pick("menu.export-all")
	d.wantCopied("1. e4 *")
}

func TestAnExportIsConfirmedAndItsFolderRemembered(t *testing.T) {
	data, folder := t.TempDir(), t.TempDir()
	d := openWindow(t, data)
	d.startWith("e4")
	d.pick("menu.export")
	d.Fields()[0].SetText(folder)
	d.Press("action.save")
	d.WantWords(filepath.Join(folder, "rookery-room-1.pgn"))

	d = openWindow(t, data)
	d.pick("menu.export")
	if d.Fields()[0].Text != folder {
		t.Errorf("the folder offered is %q", d.Fields()[0].Text)
	}
}

func TestAResignedGamePlaysOnFromItsLastPosition(t *testing.T) {
	for _, screen := range []text.Key{"rail.play", "games.title"} {
		d := openWindow(t, t.TempDir())
		d.startWith("e4")
		apptest.Must(t, d.Room.Resign(board.Black))
		d.pick(screen)
		d.Press("action.play-from-here")
		d.Press("action.start")
		d.WantStored(1, "e4 1-0")
		d.WantStored(2, "e4 *")
	}
}

func TestABannerTakesItsHeightFromTheScreenAndGivesItBack(t *testing.T) {
	folder := t.TempDir()
	plain := openWindow(t, folder).window.Window.Content().MinSize()
	d := openConfigured(t, Config{Name: "Rookery", DataFolder: folder, CrashLog: filepath.Join(folder, "crash.log")})
	if got := d.window.Window.Content().MinSize(); got != plain || d.window.Router.Content.Position().Y == 0 {
		t.Errorf("the window needs %v, want %v; the screen is at %v", got, plain, d.window.Router.Content.Position())
	}
	d.Press("action.ok")
	if d.window.Router.Content.Position().Y != 0 {
		t.Errorf("the screen stays at %v", d.window.Router.Content.Position())
	}
}

func TestTheChosenGameFitsASmallWindowWithABanner(t *testing.T) {
	d := openWindow(t, t.TempDir())
	d.startWith("e4")
	d.window.Window.Resize(fyne.NewSize(800, 500))
	d.pick("games.title")
	d.window.Tell("Something\nof three\nlines")
	open := d.Button(text.Get("action.open"))
	if foot := d.watched.Driver().AbsolutePositionForObject(open).Y + open.Size().Height; foot > d.window.Window.Canvas().Size().Height {
		t.Errorf("Open ends at %v, below the window", foot)
	}
}

func TestAPositionBeingSetUpOutlastsAVisitToGames(t *testing.T) {
	const fen = "4k3/8/8/8/8/8/8/R3K3 w KQ - 0 1"
	for _, back := range []text.Key{"rail.play", "action.set-up"} {
		d := openWindow(t, t.TempDir())
		d.pick("action.set-up")
		d.Choose(text.Rules(board.Standard))
		d.Fill("editor.fen", fen)
		d.pick("games.title")
		d.pick(back)
		d.WantWords(text.Get("editor.rights-dropped"))
		d.window.Window.Canvas().Focus(d.Field("editor.fen"))
		d.Key(fyne.KeyReturn)
		d.Press("action.cancel")
		d.Press("editor.play")
		d.Key(fyne.KeyReturn)
		if got := d.Room.Record().Current().FEN(); got != "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1" {
			t.Errorf("started from %q", got)
		}
	}
}
