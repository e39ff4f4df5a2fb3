// Package boardview is the board on screen. It is handed a View and emits move
// requests; it knows no rule of chess.
package boardview

import (
	"rookery/core"
	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/settings"
)

// View is what the board shows and what may be done on it.
type View struct {
	Placement board.Placement
	Movable   board.Bitboard     // the pieces that can be picked up
	Targets   [64]board.Bitboard // by square, where its piece may go
	LastMove  board.Bitboard
	Attacked  board.Bitboard // kings under attack
	Doubled   board.Bitboard // pawns that count a half
	Premove   board.Bitboard // the two squares of a move that waits for its turn
	// premoving says that it is the other side's turn, so a move would be a premove.
	premoving bool
	// Hint is drawn as an arrow, or as a ring if it ends where it starts.
	Hint *board.Request
	// Mark is what a review says of the last move. Its badge is on the square Marked.
	Mark   review.Mark
	Marked board.Square
}

// Look is the player's choice of how the board is drawn.
type Look struct {
	Palette     settings.Palette
	Coordinates bool
	MoveMarks   bool
	Animation   bool
}

// ViewOf shows a game after a ply, with no piece movable.
func ViewOf(game record.Record, ply record.Ply) View {
	position := game.Position(ply)
	view := View{Placement: position.Placement()}
	if entry, played := game.Entry(ply); played {
		view.LastMove = entry.Move.From().Bit() | entry.Move.Landing().Bit()
	}
	for _, side := range []board.Color{board.White, board.Black} {
		if position.KingAttacked(side) {
			view.Attacked |= position.King(side).Bit()
		}
	}
	return view
}

// ViewAfter shows a position with no piece movable. The last move may be board.NoMove.
func ViewAfter(position *board.Position, last board.Move) View {
	view := ViewOf(record.New(*position), 0)
	if last != board.NoMove {
		view.LastMove = last.From().Bit() | last.Landing().Bit()
	}
	return view
}

// AllowMoves lets the side to move in a position pick up its pieces.
func (v *View) AllowMoves(position *board.Position) {
	v.Movable = position.Side(position.Turn())
	for from := range v.Movable.All() {
		v.Targets[from] = position.Targets(from)
	}
}

// AllowPremoves lets the side that is waiting pick up its pieces, for a premove.
func (v *View) AllowPremoves(position *board.Position) {
	v.premoving, v.Movable = true, position.Side(position.Turn().Other())
	for from := range v.Movable.All() {
		v.Targets[from] = core.PremoveTargets(position, from)
	}
}

// LookOf returns the look that the settings ask for.
func LookOf(chosen settings.Settings) Look {
	return Look{Palette: chosen.Palette, Coordinates: chosen.Coordinates, MoveMarks: chosen.MoveMarks, Animation: chosen.Animation}
}
