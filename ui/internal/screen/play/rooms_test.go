package play

import (
	"testing"

	"fyne.io/fyne/v2"

	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/room"
	"rookery/core/store"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/text"
	"rookery/ui/internal/uitest"
)

const roomField = "options.room-hint"

func (d driver) openOptions() {
	if !d.screen.panel.options.content.Visible() {
		d.screen.panel.optionsToggle.Press()
	}
}

func (d driver) wantRoom(number store.Number) {
	d.t.Helper()
	if want := text.Join(text.Room(number), ""); !d.Says(want) {
		d.t.Errorf("the panel says %q, want %q", d.screen.caption(), want)
	}
}

func TestEachStartTakesTheNextRoomAndLeavesTheFieldEmpty(t *testing.T) {
	d := launch(t, t.TempDir())
	for _, want := range []store.Number{1, 2} {
		d.Press("action.start")
		d.wantRoom(want)
		d.play("e4")
		d.WantStored(want, "e4 *")
		d.openOptions()
		if d.Field(roomField).Text != "" {
			t.Errorf("the number field holds %q", d.Field(roomField).Text)
		}
	}
}

func TestRoomAndClockAreWithinReachInEveryState(t *testing.T) {
	preset := clock.Presets()[0]
	for _, state := range states {
		t.Run(state.name, func(t *testing.T) {
			d := launch(t, t.TempDir())
			state.reach(d)
			d.openOptions()
			d.Fill(roomField, " 7 ")
			d.Choose(text.Allowance(preset))
			if d.Room.Game().Control.Timed() {
				t.Error("the clock did not wait for Start")
			}
			d.Press("action.start")
			d.wantRoom(7)
			d.wantControl(clock.Even(preset))
			d.openOptions()
			if d.Field(roomField).Text != "" {
				t.Error("the number outlasts its game")
			}
		})
	}
}

func TestASavedGamesNumberTurnsStartIntoContinue(t *testing.T) {
	d := started(t, board.Standard, "e4")
	d.Press("action.start")
	d.openOptions()
	d.PressLabel(text.Rules(board.KingCapture))
	for _, step := range []struct {
		typed string
		label text.Key
	}{{"1", "action.continue"}, {"12", "action.start"}, {"", "action.start"}, {"1", "action.continue"}} {
		d.Fill(roomField, step.typed)
		if d.screen.panel.start.Text != text.Get(step.label) {
			t.Errorf("with %q typed the button says %q", step.typed, d.screen.panel.start.Text)
		}
	}
	d.Press("action.continue")
	d.wantRoom(1)
	d.wantRules(board.Standard)
	d.wantGame(blackToMove, 1)
	if d.Button(text.Get("action.start")) == nil {
		t.Error("Start did not come back")
	}
}

func TestADecidedGameOpensAtItsEnd(t *testing.T) {
	folder := t.TempDir()
	apptest.Open(t, folder).Seed("f3 e5 g4 Qh4")
	d := launch(t, folder)
	d.Fill(roomField, "1")
	d.Press("action.continue")
	d.wantGame("Black wins", 4)
}

func TestABadRoomNumberSaysWhyAndKeepsTheGame(t *testing.T) {
	d := started(t, board.Standard, "e4")
	d.openOptions()
	for _, bad := range []string{"0", "-3", "1.5", "seven", "99999999999999999999"} {
		d.Fill(roomField, bad)
		d.Press("action.start")
		d.WantWords(text.Explain(&store.NumberError{Text: bad}))
		d.wantGame(blackToMove, 1)
	}
}

func TestUndoingMateGoesOnInANewRoom(t *testing.T) {
	d := started(t, board.Standard, "f3 e5 g4 Qh4")
	d.Press("action.undo")
	d.wantRoom(2)
	d.play("d5")
	d.WantStored(1, "f3 e5 g4 Qh4# 0-1")
	d.WantStored(2, "f3 e5 g4 d5 *")
}

func TestPlayOnFromHere(t *testing.T) {
	d := started(t, board.Standard, "e4 e5 Nf3")
	if d.Button(text.Get("action.play-from-here")) != nil {
		t.Error("it is offered without looking back")
	}
	d.Key(fyne.KeyLeft)
	d.Press("action.play-from-here")
	d.Press("action.start")
	d.wantRoom(2)
	d.play("f4")
	d.WantStored(1, "e4 e5 Nf3 *")
	d.WantStored(2, "e4 e5 f4 *")
}

func TestARematchSwapsTheColours(t *testing.T) {
	d := started(t, board.KingCapture, kingTaken)
	apptest.Must(t, d.Room.Rename(d.Room.Game().ID, board.White, "Ada"))
	apptest.Must(t, d.Room.Rename(d.Room.Game().ID, board.Black, "Bo"))
	d.Press("action.rematch")
	d.wantRoom(2)
	d.wantGame(whiteToMove, 0)
	if got := uitest.WordsIn(d.screen.board.Strips[board.White])[0]; got != "Bo" {
		t.Errorf("White is %q, want Bo", got)
	}
}

func TestTheCopyThatIsBehindIsToldAndCatchesUp(t *testing.T) {
	folder := t.TempDir()
	apptest.Open(t, folder).Seed("e4")
	ahead, behind := launch(t, folder), launch(t, folder)
	for _, d := range []driver{ahead, behind} {
		d.Fill(roomField, "1")
		d.Press("action.continue")
	}
	ahead.play("e5")
	behind.Click("c7", "c5")
	behind.WantWords(text.Explain(&room.ReloadedError{Room: 1}), "e5")
	behind.play("Nf3")
	behind.WantStored(1, "e4 e5 Nf3 *")
}
