package play

import (
	"testing"

	"rookery/core/board"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/text"
)

func TestResigningTakesASecondClick(t *testing.T) {
	d := started(t, board.KingCapture, "e4")
	d.Press("action.resign")
	d.wantGame(blackToMove, 1)
	d.play("e5")
	d.Press("action.resign")
	d.wantGame(whiteToMove, 2)
	d.Press("action.resign")
	d.wantGame("Black wins", 2)
}

func TestADrawIsDeclinedOrAgreed(t *testing.T) {
	d := started(t, board.Standard, "e4")
	d.Press("action.draw")
	d.Press("action.play-on")
	d.wantGame(blackToMove, 1)
	d.Press("action.draw")
	d.Press("action.accept-draw")
	d.wantGame(text.Get("winner.draw"), 1)
}

func TestKingCaptureOffersAStandardGame(t *testing.T) {
	const readyToCastle, readyToTake = "e4 e5 Nf3 Nf6 Bc4 Bc5", "e4 a6 e5 d5"
	for name, c := range map[string]struct {
		moves    string
		try      func(driver)
		castling bool
	}{
		"castling by two squares": {readyToCastle, func(d driver) { d.Click("e1", "g1") }, true},
		"castling onto the rook":  {readyToCastle, func(d driver) { d.Click("e1", "h1") }, true},
		"typed castling":          {readyToCastle, func(d driver) { d.TypeLine("O-O") }, true},
		"en passant":              {readyToTake, func(d driver) { d.Click("e5", "d6") }, false},
		"typed en passant":        {readyToTake, func(d driver) { d.TypeLine("exd6") }, false},
	} {
		t.Run(name, func(t *testing.T) {
			d := started(t, board.KingCapture, c.moves)
			c.try(d)
			d.WantWords(text.Explain(&board.StandardOnlyError{Castling: c.castling}))
			d.Press("action.start-standard")
			d.wantGame(whiteToMove, 0)
			d.wantRules(board.Standard)
		})
	}
}

func TestRepetitionOnlyOffersADrawUnderKingCapture(t *testing.T) {
	const thereAndBack = "Nf3 Nf6 Ng1 Ng8 "
	started(t, board.Standard, thereAndBack+thereAndBack).wantGame(text.Get("winner.draw"), 8)

	d := started(t, board.KingCapture, thereAndBack)
	if d.Button(text.Get("action.accept-draw")) != nil {
		t.Error("a draw is offered after one repetition")
	}
	d.play(thereAndBack)
	d.wantGame(whiteToMove, 8)
	d.Press("action.accept-draw")
	d.wantGame(text.Get("winner.draw"), 8)
}

func TestAgainstTheComputerTheResultIsToldAsYours(t *testing.T) {
	d := againstComputer(t, board.KingCapture)
	d.Press("action.resign")
	d.WantWords("Resign this game? The computer would win.")
	d.screen.confirm(confirmResign)
	d.wantGame("You lost", 0)
	d.Press("action.start")
	d.exchange("e4", "f6", "Qh5", "a6", "Qxe8")
	d.wantGame("You won", 5)
}

func TestResigningToABareKingIsADraw(t *testing.T) {
	d := started(t, board.Standard, "")
	position, err := board.ParseFEN(board.Standard, "7k/8/8/8/8/8/R7/K7 b - - 0 1")
	apptest.Must(t, err)
	apptest.Must(t, d.screen.startFrom(position))
	d.play("Kg8")
	d.Press("action.resign")
	d.WantWords("It would be a draw")
	d.Press("action.resign")
	d.WantWords(text.Get("winner.draw"), "White resigned, but Black has nothing that could ever give mate.")
	d.WantStored(d.Room.Game().Room, "Kg8 1/2-1/2")
}
