package record

import "rookery/core/board"

// Winner says who won or leads, if anyone.
type Winner uint8

// The three answers to "who wins?".
const (
	Nobody Winner = iota
	WhiteWins
	BlackWins
)

// WinFor returns the Winner that stands for a side.
func WinFor(c board.Color) Winner { return WhiteWins + Winner(c) }

// Color returns the winning side, and false for Nobody.
func (w Winner) Color() (board.Color, bool) {
	if w == BlackWins {
		return board.Black, true
	}
	return board.White, w == WhiteWins
}

// Reason says how a game was decided. The values are stored, so they never change.
type Reason string

// The ways that a game is decided. A running or stopped game is Undecided.
const (
	Undecided             Reason = ""
	KingCaptured          Reason = "king-captured"
	Checkmate             Reason = "checkmate"
	Resignation           Reason = "resignation"
	ResignationUnwinnable Reason = "resignation-unwinnable" // the other side could never mate
	Timeout               Reason = "timeout"
	TimeoutUnwinnable     Reason = "timeout-unwinnable" // the other side could never mate
	NoMoves               Reason = "no-moves"
	Stalemate             Reason = "stalemate"
	Repetition            Reason = "repetition"
	FiftyMoves            Reason = "fifty-moves"
	InsufficientMaterial  Reason = "insufficient-material"
	Agreement             Reason = "agreement"
)

// ByMove reports whether the last move decided the game, so that taking it back undoes the result.
func (r Reason) ByMove() bool {
	switch r {
	case Undecided, Resignation, ResignationUnwinnable, Timeout, TimeoutUnwinnable, Agreement:
		return false
	default:
		return true
	}
}

// Outcome is how a game was decided, and for whom. The zero Outcome is undecided.
type Outcome struct {
	Reason Reason
	Winner Winner
}

// Decided reports whether the game is over by the rules.
func (o Outcome) Decided() bool { return o.Reason != Undecided }

// Result returns the outcome as PGN writes it: 1-0, 0-1, 1/2-1/2 or *.
func (o Outcome) Result() string {
	switch {
	case !o.Decided():
		return "*"
	case o.Winner == WhiteWins:
		return "1-0"
	case o.Winner == BlackWins:
		return "0-1"
	default:
		return "1/2-1/2"
	}
}
