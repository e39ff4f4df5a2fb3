package core

import (
	"rookery/core/board"
	"rookery/core/record"
)

// State is a game in one of its four states: Init, Play, Status or End.
type State interface {
	// Start begins a game from a position.
	Start(from board.Position) (State, error)
	// Resume continues a saved game, or opens it in End if it was decided.
	Resume(saved record.Record) (State, error)
	// Move plays a move for the side whose turn it is.
	Move(request board.Request) (State, error)
	// Undo takes back the last move.
	Undo() (State, error)
	// Status puts the points on show.
	Status() (State, error)
	// Dismiss puts the points away again.
	Dismiss() (State, error)
	// Resign gives the game to the other side, or draws it if that side could never mate.
	Resign(loser board.Color) (State, error)
	// AgreeDraw ends the game as a draw.
	AgreeDraw() (State, error)
	// FlagFall ends the game because a side's time has run out.
	FlagFall(late board.Color) (State, error)
	// End stops the game without deciding it.
	End() (State, error)

	// Pieces lists the pieces on the board, from a1 to h8.
	Pieces() ([]board.Placed, error)
	// Turn returns the side to move.
	Turn() (board.Color, error)
	// Points returns both sides' points and how they add up.
	Points() (Score, error)
	// Winner returns who won a decided game, or else who leads on points.
	Winner() (record.Winner, error)
	// Record returns the game's moves and positions, in every state.
	Record() record.Record
}

// game is what all four states share: the record, and what follows from it alone.
type game struct{ record record.Record }

func (g game) Record() record.Record { return g.record }

func (g game) Points() (Score, error) {
	if !g.record.Exists() {
		return Score{}, &NotStartedError{}
	}
	return ScoreOf(g.record.Current()), nil
}

func (g game) Winner() (record.Winner, error) {
	if outcome := g.record.Outcome(); outcome.Decided() {
		return outcome.Winner, nil
	}
	score, err := g.Points()
	return score.Leader(), err
}

// enter moves from a state into a game, which is over at once if its record
// or its last position says so. Only here does a game come in from outside.
func enter(from State, r record.Record) (State, error) {
	if err := r.Position(0).Validate(); err != nil {
		return from, err
	}
	return settle(r), nil
}

func settle(r record.Record) State {
	if !r.Outcome().Decided() {
		r = r.WithOutcome(r.OutcomeByRules())
	}
	if r.Outcome().Decided() {
		return End{game{r}}
	}
	return Play{game{r}}
}
