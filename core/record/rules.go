package record

import "rookery/core/board"

const fiftyMovesInPlies = 100

// OutcomeByRules returns the outcome that the rules give the last position of a live game.
func (r Record) OutcomeByRules() Outcome {
	position := r.Current()
	turn := position.Turn()
	switch kingCapture := r.Rules() == board.KingCapture; {
	case !r.Exists():
		return Outcome{}
	case position.King(turn) == board.NoSquare:
		return Outcome{Reason: KingCaptured, Winner: WinFor(turn.Other())}
	case position.HasMoves() && kingCapture:
		return Outcome{}
	case position.HasMoves():
		return Outcome{Reason: r.ClaimableDraw()}
	case kingCapture:
		return Outcome{Reason: NoMoves}
	case position.KingAttacked(turn):
		return Outcome{Reason: Checkmate, Winner: WinFor(turn.Other())}
	default:
		return Outcome{Reason: Stalemate}
	}
}

// ClaimableDraw returns InsufficientMaterial, Repetition or FiftyMoves if one applies to the
// last position, and otherwise Undecided. Under King capture these do not end the game but
// justify offering a draw, and only bare kings are insufficient material.
func (r Record) ClaimableDraw() Reason {
	position := r.Current()
	dead := !position.CanEverMate(board.White) && !position.CanEverMate(board.Black)
	if r.Rules() == board.KingCapture {
		dead = position.Occupied().Count() == 2
	}
	switch {
	case position.King(position.Turn()) == board.NoSquare: // won already, or no game
		return Undecided
	case dead:
		return InsufficientMaterial
	case r.occurrences(position.Hash()) >= 3:
		return Repetition
	case position.HalfMoves() >= fiftyMovesInPlies:
		return FiftyMoves
	default:
		return Undecided
	}
}

// CouldWin reports whether a side has the material to win, however badly the
// other plays. Under King capture even a bare king has.
func (r Record) CouldWin(side board.Color) bool {
	return r.Rules() == board.KingCapture || r.Current().CanEverMate(side)
}

func (r Record) occurrences(hash board.Hash) int {
	count := 0
	if r.start.Hash() == hash {
		count++
	}
	for s := r.last; s != nil; s = s.previous {
		if s.after.Hash() == hash {
			count++
		}
	}
	return count
}
