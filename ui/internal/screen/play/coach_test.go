package play

import (
	"testing"

	"fyne.io/fyne/v2/test"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/room"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/text"
)

// coached starts a coached game, and plays up to a move that loses a bishop.
func coached(t *testing.T, folder string) driver {
	t.Helper()
	d := launch(t, folder)
	d.PressLabel(text.Rules(board.Standard))
	d.chooseComputer("colour.white")
	test.Tap(d.screen.panel.options.opponent.coach)
	d.Press("action.start")
	d.exchange("e4", "e5", "Ba6")
	d.Script.DeliverUntil(func() bool { return d.Computer.Warning() != nil })
	return d
}

func TestTheCoachSaysWhatABlunderOverlooksAndTakesItBack(t *testing.T) {
	d := coached(t, t.TempDir())
	d.WantWords("Look at the bishop on a6.", text.Get("coach.waits"))
	d.WantNoWords("xa6")
	d.Press("coach.take-back")
	d.wantGame(whiteToMove, 2)
	d.WantNoWords("Look at")
	d.exchange("Nf3", "Nc6")
	d.wantGame(whiteToMove, 4)
}

func TestABlunderMayStand(t *testing.T) {
	d := coached(t, t.TempDir())
	d.Press("action.play-on")
	d.exchange("Nxa6")
	d.wantGame(whiteToMove, 4)
}

func TestACoachedGameStaysHelpedAndUnrated(t *testing.T) {
	folder := t.TempDir()
	d := coached(t, folder)
	if d.Room.Game().Rated {
		t.Error("it is rated")
	}
	d = launch(t, folder)
	apptest.Must(t, d.Room.Reopen())
	d.Script.DeliverUntil(func() bool { return d.Computer.Warning() != nil })
	d.WantWords("You (coached)")
	d.screen.Report(d.Room.Resign(board.White))
	if d.WantWords(text.Get("rating.not-counted")); len(d.Ratings().Games) > 0 {
		t.Errorf("it counted: %+v", d.Ratings().Games)
	}
}

func TestAStalemateThatWasGivenCanBeTakenBack(t *testing.T) {
	d := launch(t, t.TempDir())
	start, err := board.ParseFEN(board.Standard, "7k/8/5K2/8/8/8/8/6Q1 w - - 0 60")
	apptest.Must(t, err)
	apptest.Must(t, d.Room.Start(room.Plan{Start: start, Players: record.Against(record.AtLevel(testLevel), board.Black).WithCoach(true)}))
	d.play("Qg6")
	d.Press("coach.take-back")
	d.wantGame(whiteToMove, 0)
}
