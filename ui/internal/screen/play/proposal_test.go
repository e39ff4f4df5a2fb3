package play

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/record"
	"rookery/core/settings"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
)

func (d driver) propose(fen string) {
	d.t.Helper()
	position, err := board.ParseFEN(board.Standard, fen)
	apptest.Must(d.t, err)
	d.screen.Router.Go(screen.PlayFrom{Position: position})
}

const blackToMoveFEN = "7k/8/8/8/8/8/R7/K7 b - - 0 1"

func TestNothingChangesUntilAProposalIsConfirmed(t *testing.T) {
	d := started(t, board.Standard, "e4")
	game, chosen := d.Room.Game(), d.Settings.Current()
	d.propose(blackToMoveFEN)
	d.WantWords(text.Get("proposal.open-game"))
	d.Press("opponent.computer")
	d.Choose(text.Allowance(clock.Presets()[0]))
	d.Key(fyne.KeyEscape)
	if d.Current() != d.screen || d.Room.Game().ID != game.ID || !d.Room.Running() || d.Room.Has(2) || d.Settings.Current() != chosen {
		t.Errorf("the room is %v, and the settings are %+v", d.Room.Game().Room, d.Settings.Current())
	}
}

func TestThePersonHasTheSideToMove(t *testing.T) {
	d, preset := launch(t, t.TempDir()), clock.Presets()[3]
	d.propose(blackToMoveFEN)
	d.Press("opponent.computer")
	d.Choose(text.RatingChoice(record.Level(5).Rating()))
	d.Choose(text.Allowance(preset))
	d.WantWords("3:00", text.Get("opponent.you"), text.Computer(record.AtLevel(5)))
	d.Key(fyne.KeyReturn)
	d.wantOpponent(record.Against(record.AtLevel(5), board.White), board.Black)
	if game := d.Room.Game(); game.Record.Current().FEN() != blackToMoveFEN || game.Control != clock.Even(preset) {
		t.Errorf("started from %s with %v", game.Record.Current().FEN(), game.Control)
	}

	d.Press("action.start")
	d.wantOpponent(record.Against(record.AtLevel(5), board.Black), board.White)
	if d.Room.Game().Control != clock.Even(preset) {
		t.Errorf("the next game has the clock %v", d.Room.Game().Control)
	}
}

func TestAMistypedClockStartsNothing(t *testing.T) {
	d := launch(t, t.TempDir())
	d.propose(blackToMoveFEN)
	d.Choose(text.Get("clock.custom"))
	d.Fields()[0].SetText("soon")
	d.Press("action.start")
	d.WantWords(text.Explain(&clock.AllowanceError{Text: "soon"}))
	if d.Room.Running() {
		t.Error("a game was started")
	}
}

func TestPlayingOnOffersTheGamesOwnClock(t *testing.T) {
	d, preset := launch(t, t.TempDir()), clock.Presets()[0]
	d.Choose(text.Allowance(preset))
	d.Press("action.start")
	d.play("e4 e5")
	d.Pass(10 * time.Second)
	d.play("Nf3 Nc6")
	apptest.Must(t, d.Settings.Update(func(s *settings.Settings) { s.Opponent.Computer = true }))
	d.Key(fyne.KeyLeft)
	d.Press("action.play-from-here")
	d.WantWords("0:50", "1:00")
	d.Press("action.start")
	if left := d.Room.Clock().Left(); left != (clock.Times{50 * time.Second, time.Minute}) || d.Room.Players().HasComputer() {
		t.Errorf("the clocks are %v, and the players %v", left, d.Room.Players())
	}
	d.WantStored(2, "e4 e5 Nf3 *")
}
