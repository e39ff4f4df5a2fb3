package play

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"rookery/core/board"
	"rookery/core/clock"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/text"
	"rookery/ui/internal/uitest"
)

// customise types minutes and increments into the fields, from the top.
func (d driver) customise(option text.Key, typed ...string) {
	d.Choose(text.Get(option))
	for i, value := range typed {
		d.Fields()[i].SetText(value)
	}
}

func timed(t *testing.T, minutes, increment, moves string) driver {
	t.Helper()
	d := launch(t, t.TempDir())
	d.PressLabel(text.Rules(board.Standard))
	d.customise("clock.custom", minutes, increment)
	d.Press("action.start")
	d.play(moves)
	return d
}

func (d driver) wantControl(want clock.Control) {
	d.t.Helper()
	if got := d.Room.Game().Control; got != want {
		d.t.Errorf("the clock is %v, want %v", got, want)
	}
}

// wantFaces takes White's and Black's, or none for a game without a clock.
func (d driver) wantFaces(want ...string) {
	d.t.Helper()
	got := slices.Concat(uitest.WordsIn(d.screen.clocks[board.White].surface), uitest.WordsIn(d.screen.clocks[board.Black].surface))
	if !slices.Equal(got, want) {
		d.t.Errorf("the clocks show %q, want %q", got, want)
	}
}

func TestThereIsNoClockByDefault(t *testing.T) {
	d := started(t, board.Standard, "e4 e5")
	d.wantFaces()
	d.WantNoWords(text.Get("action.pause"))
}

func TestEveryPresetStartsItsClock(t *testing.T) {
	d := launch(t, t.TempDir())
	for _, preset := range clock.Presets() {
		d.openOptions()
		d.Choose(text.Allowance(preset))
		d.Press("action.start")
		d.wantControl(clock.Even(preset))
		d.wantFaces(text.TimeLeft(preset.Base), text.TimeLeft(preset.Base))
	}
}

func TestEachSideMayHaveItsOwnClock(t *testing.T) {
	d := launch(t, t.TempDir())
	d.customise("clock.custom-sides", "90", "30", "0,5", "0")
	d.Press("action.start")
	d.wantControl(clock.Control{{Base: 90 * time.Minute, Increment: 30 * time.Second}, {Base: 30 * time.Second}})
	d.wantFaces("1:30:00", "0:30")
}

func TestABadClockSaysWhyAndStartsNothing(t *testing.T) {
	d := launch(t, t.TempDir())
	for _, c := range []struct {
		option text.Key
		typed  []string
		want   clock.AllowanceError
	}{
		{"clock.custom", []string{"0", "0"}, clock.AllowanceError{Text: "0"}},
		{"clock.custom", []string{"", "0"}, clock.AllowanceError{}},
		{"clock.custom", []string{"five", "0"}, clock.AllowanceError{Text: "five"}},
		{"clock.custom", []string{"601", "0"}, clock.AllowanceError{Text: "601"}},
		{"clock.custom", []string{"5", "-1"}, clock.AllowanceError{Text: "-1", Increment: true}},
		{"clock.custom-sides", []string{"5", "0", "5", "x"}, clock.AllowanceError{Text: "x", Increment: true}},
	} {
		d.customise(c.option, c.typed...)
		d.Press("action.start")
		d.WantWords(text.Explain(&c.want))
		d.wantGame(text.Get("headline.ready"), 0)
	}
}

func TestClocksStartAfterBothFirstMovesAndUndoRestoresThem(t *testing.T) {
	d := timed(t, "5", "3", "e4")
	d.Pass(20 * time.Second)
	d.play("e5")
	d.wantFaces("5:00", "5:00")
	d.Pass(10 * time.Second)
	d.wantFaces("4:50", "5:00")
	d.play("Nf3")
	d.Pass(4 * time.Second)
	d.wantFaces("4:53", "4:56")
	d.Press("action.undo")
	d.wantFaces("5:00", "5:00")
}

func TestAPauseLastsUntilItIsEndedOrAMoveIsMade(t *testing.T) {
	d := timed(t, "5", "0", "e4 e5")
	d.Press("action.pause")
	d.Pass(time.Minute)
	d.WantWords(text.Get("header.paused"))
	d.Press("action.unpause")
	d.Pass(time.Second)
	d.wantFaces("4:59", "5:00")

	d.Press("action.pause")
	d.play("Nf3")
	d.Pass(2 * time.Second)
	d.wantFaces("4:59", "4:58")
	d.WantNoWords(text.Get("header.paused"))
}

func TestATickingClockLeavesThePlayerLookingBack(t *testing.T) {
	d := timed(t, "5", "0", "e4 e5")
	d.Key(fyne.KeyLeft)
	d.Pass(time.Second)
	d.wantFaces("4:59", "5:00")
	d.WantWords(text.Get("headline.looking-back"))
}

func TestAFallenFlagLoses(t *testing.T) {
	d := timed(t, "0.5", "0", "e4 e5")
	d.Pass(29900 * time.Millisecond)
	d.wantFaces("0:00.1", "0:30")
	d.wantGame(whiteToMove, 2)
	d.Pass(time.Second)
	d.wantFaces("0:00.0", "0:30")
	d.WantWords("Black wins", text.Reason(d.Room.Record()))
	d.WantStored(1, "e4 e5 0-1")
}

func TestAFallenFlagDrawsAgainstABareKing(t *testing.T) {
	d := launch(t, t.TempDir())
	d.customise("clock.custom", "0.1", "0")
	position, err := board.ParseFEN(board.Standard, "4k3/8/8/8/8/8/8/R3K3 w - - 0 1")
	apptest.Must(t, err)
	apptest.Must(t, d.screen.startFrom(position))
	d.play("Ra2 Ke7")
	d.Pass(7 * time.Second)
	d.WantWords(text.Get("winner.draw"), text.Reason(d.Room.Record()))
	d.WantStored(1, "Ra2 Ke7 1/2-1/2")
}
