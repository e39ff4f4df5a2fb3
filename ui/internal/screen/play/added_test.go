package play

import (
	"slices"
	"testing"

	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/record"
	"rookery/core/room"
	"rookery/core/settings"
	"rookery/core/uci"
	"rookery/core/uci/ucitest"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/app/opponent"
	"rookery/ui/internal/text"
	"rookery/ui/internal/uitest"
	"rookery/ui/internal/widget/controls"
)

func fishAt(path string) settings.Engine {
	return settings.Engine{Name: "Fish", Path: path, Rules: []board.Rules{board.Standard}}
}

// againstFish has played 1. e4 and heard from the engine.
func againstFish(t *testing.T, path string) driver {
	t.Helper()
	d := launch(t, t.TempDir())
	apptest.Must(t, d.Settings.AddEngine(fishAt(path)))
	d.PressLabel(text.Rules(board.Standard))
	d.Press("opponent.computer")
	d.Choose("Fish")
	d.Press("action.start")
	d.play("e4")
	d.Script.Deliver()
	return d
}

func TestAnAddedEnginePlaysOnlyTheRulesThatItKnows(t *testing.T) {
	d := againstFish(t, ucitest.File(t, ucitest.Plain))
	d.wantGame(whiteToMove, 2)
	d.WantWords("Fish")

	d.screen.panel.optionsToggle.Press()
	d.PressLabel(text.Rules(board.KingCapture))
	for _, list := range uitest.VisibleIn[*controls.Select](d.screen.board.Content) {
		if slices.Contains(list.Options, "Fish") {
			t.Error("it is offered for King capture")
		}
	}
	d.Press("action.start")
	d.wantOpponent(record.Against(record.AtRating(settings.Defaults().Opponent.Strength.Rating()), board.Black), board.White)
}

func TestAnEngineFailureIsExplainedAndTheBuiltInEngineTakesOver(t *testing.T) {
	for script, want := range map[ucitest.Script]error{
		ucitest.Dies:   &uci.DiedError{Engine: "Scripted dies"},
		ucitest.Floods: &uci.FloodError{Engine: "Scripted floods"},
		ucitest.Cheats: &uci.IllegalMoveError{Engine: "Scripted cheats", Move: "a1a1"},
	} {
		t.Run(string(script), func(t *testing.T) {
			d := againstFish(t, ucitest.File(t, script))
			d.WantWords(text.Explain(want))
			d.WantStored(1, "e4 *")
			d.Press("action.hand-over")
			d.Script.Reply("e5")
			d.WantNoWords(text.Explain(want))
			d.WantStored(1, "e4 e5 *")
			d.wantOpponent(record.Against(record.AtLevel(record.TopLevel), board.Black), board.White)
		})
	}
}

func TestTryingAgainUsesTheEngineAsItIsNow(t *testing.T) {
	d := againstFish(t, ucitest.File(t, ucitest.NotAnEngine))
	apptest.Must(t, d.Settings.RemoveEngine("Fish"))
	d.Press("action.retry")
	d.Script.Deliver()
	d.WantWords(text.Explain(&opponent.MissingError{Engine: "Fish"}))

	apptest.Must(t, d.Settings.AddEngine(fishAt(ucitest.File(t, ucitest.Plain))))
	d.Press("action.retry")
	d.Script.Deliver()
	d.wantGame(whiteToMove, 2)
}

func TestAnEngineFailurePausesTheClockAndResumingTriesAgain(t *testing.T) {
	d := launch(t, t.TempDir())
	apptest.Must(t, d.Room.Start(room.Plan{
		Start: board.Start(board.Standard), Control: clock.Even(clock.Presets()[0]), Players: record.Against(record.Added("Fish"), board.White),
	}))
	d.Script.Deliver()
	apptest.Must(t, d.Room.Move(board.Request{From: board.At(4, 1), To: board.At(4, 3)})) // The clock starts after two moves.
	d.play("e5")
	d.Script.Deliver()
	if !d.Room.Paused() || d.Computer.Failure() == nil {
		t.Fatalf("paused: %v, with the failure %v", d.Room.Paused(), d.Computer.Failure())
	}
	apptest.Must(t, d.Settings.AddEngine(fishAt(ucitest.File(t, ucitest.Plain))))
	d.Press("action.unpause")
	d.Script.Deliver()
	d.wantGame(blackToMove, 3)
}
