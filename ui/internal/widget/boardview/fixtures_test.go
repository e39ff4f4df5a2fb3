package boardview

import (
	"testing"

	"rookery/core/board"
)

const (
	whiteBelow = orientation(board.White)
	blackBelow = orientation(board.Black)

	opening   = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
	castling  = "4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1"
	promotion = "1r2k3/P7/8/8/8/8/8/4K3 w - - 0 1"
)

func squareNamed(name string) board.Square {
	return board.At(board.File(name[0]-'a'), board.Rank(name[1]-'1'))
}

func middleOf(name string) point { return whiteBelow.centre(squareNamed(name)) }

func positionOf(t *testing.T, fen string) *board.Position {
	t.Helper()
	position, err := board.ParseFEN(board.Standard, fen)
	if err != nil {
		t.Fatal(err)
	}
	return &position
}

func playable(position *board.Position) View {
	view := View{Placement: position.Placement()}
	view.AllowMoves(position)
	return view
}
