package ui

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"rookery/core/clock"
	"rookery/ui/internal/text"
)

func TestLaunchReopensTheGameInProgressPaused(t *testing.T) {
	folder, preset := t.TempDir(), clock.Presets()[0]
	first := openWindow(t, folder)
	first.Choose(text.Allowance(preset))
	first.startWith("e4", "e5")
	first.Pass(7 * time.Second)
	left := text.TimeLeft(preset.Base - 7*time.Second)
	first.WantWords(left)
	first.shutDown()

	d := openWindow(t, folder)
	d.Pass(time.Minute)
	d.WantWords(text.Room(1), "e5", left, text.Get("header.paused"))
	if d.Work.Pass(time.Second) > 0 {
		t.Error("a paused window keeps ticking")
	}
	d.pick("menu.pause")
	if d.Work.Pass(time.Second) == 0 {
		t.Error("nothing ticks the running clock")
	}
	d.Pass(preset.Base)
	d.wantTitle("Black wins")
}

func TestAnEndedGameWaitsInGames(t *testing.T) {
	folder := t.TempDir()
	first := openWindow(t, folder)
	first.startWith("e4")
	first.Press("action.end")
	first.shutDown()

	d := openWindow(t, folder)
	d.wantTitle(text.Get("headline.ready"))
	d.Press("games.title")
	d.Key(fyne.KeyReturn)
	d.wantTitle("Black to move")
}

func TestShortcutsLeaveAGameOutOfSightAlone(t *testing.T) {
	d := openWindow(t, t.TempDir())
	d.startWith("e4")
	d.pick("games.title")
	d.pick("menu.undo")
	d.Key(fyne.KeyDelete)
	d.pick("action.start")
	d.Key(fyne.KeyEscape)
	d.wantTitle(text.Get("games.title"))
	d.WantStored(1, "e4 *")
	if d.InDialog() {
		t.Error("Escape left the question open")
	}
}

func TestDeletingTheOpenGameClearsTheBoard(t *testing.T) {
	d := openWindow(t, t.TempDir())
	d.startWith("e4")
	d.Press("games.title")
	d.Press("action.delete")
	d.Press("action.delete")
	d.Press("rail.play")
	d.wantTitle(text.Get("headline.ready"))
}

func TestAPositionPastedIntoTheEditorStartsInANewRoom(t *testing.T) {
	const fen = "4k3/8/8/8/8/8/8/R3K3 b - - 0 1"
	d := openWindow(t, t.TempDir())
	d.startWith("e4")
	d.watched.Clipboard().SetContent(fen)
	d.pick("action.set-up")
	d.pick("menu.paste")
	d.wantTitle(text.Get("editor.title"))
	d.Press("editor.play")
	d.Press("action.start")
	d.wantTitle("Black to move")
	d.WantStored(1, "e4 *")
	if got := d.Stored(2).Record.Current().FEN(); got != fen {
		t.Errorf("room 2 starts from %q", got)
	}
}

func TestQuitDoesNotAskWhenAllIsSaved(t *testing.T) {
	d := openWindow(t, t.TempDir())
	d.startWith("e4")
	d.pick("menu.quit")
	if !d.watched.ended || d.InDialog() {
		t.Error("the program did not simply quit")
	}
}

func TestQuitAsksAboutAnUnsavedGame(t *testing.T) {
	d, _ := openUnwritable(t)
	d.startWith("e4")
	d.pick("menu.quit")
	d.WantWords(text.Get("quit.warning"))
	d.Press("action.cancel")
	if d.watched.ended {
		t.Fatal("the program quit without leave")
	}
	d.pick("menu.quit")
	d.Press("quit.anyway")
	if !d.watched.ended {
		t.Error("the program did not quit")
	}
}

func TestQuitSavesWhatItCanInsteadOfAsking(t *testing.T) {
	d, mend := openUnwritable(t)
	d.startWith("e4")
	mend()
	d.pick("menu.quit")
	if !d.watched.ended {
		t.Error("the program did not quit")
	}
	d.WantStored(1, "e4 *")
}
