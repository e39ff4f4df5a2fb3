package board

import "fmt"

// NoPieceError refuses a move from an empty square.
type NoPieceError struct{ Square Square }

func (e *NoPieceError) Error() string { return fmt.Sprintf("no piece on %v", e.Square) }

// WrongSideError refuses a move of the other side's piece.
type WrongSideError struct{ Placed }

func (e *WrongSideError) Error() string {
	return fmt.Sprintf("the %v on %v is the other side's", e.Piece, e.Square)
}

// SameSquareError refuses a move that goes nowhere.
type SameSquareError struct{ Square Square }

func (e *SameSquareError) Error() string { return fmt.Sprintf("the piece is already on %v", e.Square) }

// OwnPieceError refuses a move onto a piece of the same side.
type OwnPieceError struct{ Placed }

func (e *OwnPieceError) Error() string {
	return fmt.Sprintf("own %v on %v", e.Piece.Kind(), e.Square)
}

// MovementError refuses a move that the piece could not make on an empty board.
type MovementError struct {
	Kind  Kind
	Rules Rules
}

func (e *MovementError) Error() string { return fmt.Sprintf("a %v does not move so", e.Kind) }

// PathBlockedError refuses a move through another piece.
type PathBlockedError struct{ Blocker Placed }

func (e *PathBlockedError) Error() string {
	return fmt.Sprintf("path blocked on %v", e.Blocker.Square)
}

// PawnBlockedError refuses a pawn's step over or onto another piece.
type PawnBlockedError struct{ Blocker Placed }

func (e *PawnBlockedError) Error() string {
	return fmt.Sprintf("pawn blocked on %v", e.Blocker.Square)
}

// NothingToCaptureError refuses a pawn's diagonal step onto an empty square.
type NothingToCaptureError struct{ Square Square }

func (e *NothingToCaptureError) Error() string {
	return fmt.Sprintf("the pawn has nothing to capture on %v", e.Square)
}

// KingAttackedError refuses a move that leaves the mover's king attacked.
type KingAttackedError struct{ Attacker Placed }

func (e *KingAttackedError) Error() string {
	return fmt.Sprintf("the king would be attacked by the %v on %v", e.Attacker.Piece, e.Attacker.Square)
}

// CastlingReason says why castling is not allowed.
type CastlingReason string

// The reasons that castling is refused.
const (
	RightLost      CastlingReason = "the king or the rook has moved"
	PieceInTheWay  CastlingReason = "a piece is in the way"
	KingInCheck    CastlingReason = "the king is in check"
	SquareAttacked CastlingReason = "the king would cross or land on an attacked square"
)

// CastlingError refuses castling. Square is the one at fault, or NoSquare.
type CastlingError struct {
	Reason CastlingReason
	Square Square
}

func (e *CastlingError) Error() string { return "cannot castle: " + string(e.Reason) }

// StandardOnlyError refuses castling, or else en passant, under King capture.
type StandardOnlyError struct{ Castling bool }

func (e *StandardOnlyError) Error() string {
	if e.Castling {
		return "castling belongs to Standard rules"
	}
	return "en passant belongs to Standard rules"
}

// PromotionMissingError refuses a pawn's move to the last rank that does not
// name a queen, rook, bishop or knight.
type PromotionMissingError struct{ From, To Square }

func (*PromotionMissingError) Error() string { return "promotion piece missing" }

// NoPromotionError refuses a promotion piece on a move that promotes nothing.
type NoPromotionError struct{}

func (*NoPromotionError) Error() string { return "only a pawn reaching the last rank promotes" }

// GameOverError refuses anything that would go on with a game that has ended.
type GameOverError struct{}

func (*GameOverError) Error() string { return "game over" }
