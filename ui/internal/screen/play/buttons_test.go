package play

import (
	"testing"

	"fyne.io/fyne/v2/widget"

	"rookery/core/board"
	"rookery/ui/internal/text"
	"rookery/ui/internal/uitest"
	"rookery/ui/internal/widget/controls"
)

const (
	whiteToMove = "White to move"
	blackToMove = "Black to move"

	kingTaken    = "e4 f6 Qh5 a6 Qxe8"
	doubledPawns = "e4 d5 exd5"
)

// states reaches each state of the screen from a first launch.
var states = []struct {
	name        string
	reach       func(driver)
	end, status bool // whether the button is enabled
}{
	{"before the first game", func(driver) {}, false, false},
	{"playing", func(d driver) { d.Press("action.start"); d.play("e4") }, true, true},
	{"status", func(d driver) { d.Press("action.start"); d.play("e4"); d.Press("action.status") }, true, true},
	{"stopped", func(d driver) { d.Press("action.start"); d.play("e4"); d.Press("action.end") }, false, true},
	{"decided", func(d driver) { d.Press("action.start"); d.play(kingTaken) }, false, true},
}

func TestButtonsInEveryState(t *testing.T) {
	for _, state := range states {
		t.Run(state.name, func(t *testing.T) {
			d := launch(t, t.TempDir())
			state.reach(d)
			for key, want := range map[text.Key]bool{"action.start": true, "action.end": state.end, "action.status": state.status} {
				if got := !d.Button(text.Get(key)).Disabled(); got != want {
					t.Errorf("%s enabled = %v, want %v", key, got, want)
				}
			}
			for _, key := range []text.Key{"action.status", "action.status", "action.start"} {
				d.Press(key)
				if d.screen.refusal != nil {
					t.Errorf("%s met the error %v", key, d.screen.refusal)
				}
			}
			d.wantGame(whiteToMove, 0)
			if start := board.Start(board.KingCapture); d.screen.board.View().Placement != start.Placement() {
				t.Error("Start did not give a fresh board")
			}
		})
	}
}

func TestStatusShowsHowThePointsAddUp(t *testing.T) {
	d := started(t, board.KingCapture, "e4 d5 exd5 Qxd5 Nc3 Qxg2")
	d.wantPointsShown(false)
	d.Press("action.status")
	d.WantWords("36.0", "37.0", "2 × 2.5", "6 × 1.0", text.Format("points.leads", text.Args{"Side": "Black", "Points": "1.0"}))
	d.Press("action.status")
	d.wantPointsShown(false)

	d.Press("action.status")
	d.Click("f1", "g2")
	d.wantPointsShown(false)
	d.wantGame(blackToMove, 7)
}

func TestStatusMarksDoubledPawns(t *testing.T) {
	d := started(t, board.KingCapture, doubledPawns)
	d.Press("action.status")
	d.WantWords("2 × 0.5")
	if got, want := d.screen.board.View().Doubled, board.At(3, 1).Bit()|board.At(3, 4).Bit(); got != want {
		t.Errorf("marked %x, want d2 and d5", got)
	}
	d.Press("action.status")
	if d.screen.board.View().Doubled != 0 {
		t.Error("the marks outlast the status")
	}
}

func TestStatusAfterTheEndShowsTheFinalPoints(t *testing.T) {
	d := started(t, board.KingCapture, kingTaken)
	d.WantWords("White wins", text.Reason(d.Room.Record()), "38.0")
	d.Press("action.status")
	d.wantPointsShown(true)
	d.wantGame("White wins", 5)
}

func TestEndNamesTheWinnerOnPointsAndOffersContinue(t *testing.T) {
	d := started(t, board.KingCapture, "Nf3 e5 Nxe5")
	d.Press("action.end")
	d.WantWords("38.0", "37.0", text.Format("points.wins", text.Args{"Side": "White", "Points": "1.0"}))
	d.Click("a7", "a6")
	d.wantGame(text.Get("headline.stopped"), 3)
	d.Press("action.continue")
	d.wantGame(blackToMove, 3)
}

func TestUndo(t *testing.T) {
	d := started(t, board.KingCapture, kingTaken)
	d.Press("action.undo")
	d.wantGame(whiteToMove, 4)
	d.Press("action.undo")
	d.wantGame(blackToMove, 3)
}

func TestAfterEndOnlyContinueStandsOut(t *testing.T) {
	d := started(t, board.Standard, "e4")
	d.Press("action.end")
	for _, button := range uitest.VisibleIn[*controls.Button](d.screen.board.Content) {
		if standsOut := button.Importance == widget.HighImportance; standsOut != (button.Text == "Continue") {
			t.Errorf("%s stands out: %t", button.Text, standsOut)
		}
	}
}
