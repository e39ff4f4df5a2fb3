// Package puzzles is one kind of exercise: finding the only moves that win. It has the puzzles that come
// with the program, mines and reads more, and rates both them and the player.
package puzzles

import (
	"encoding/base32"
	"hash/fnv"
	"slices"

	"rookery/core/board"
	"rookery/core/explain"
	"rookery/core/record"
	"rookery/core/search"
)

// ID names a puzzle. It is stored with each attempt.
type ID string

// Puzzle is a position with one right line.
type Puzzle struct {
	ID    ID
	Start board.Position
	// Mistake is the opponent's move from Start, after which the puzzle begins. It is NoMove if the puzzle begins at Start.
	Mistake board.Move
	// Solution has the solver's moves and the replies between them.
	Solution []board.Move
	// Alternatives are other first moves that solve it, as an EPD file may give.
	Alternatives []board.Move
	Rating       record.Rating
	Themes       []Theme
}

// Setup returns the game up to the solver's first move.
func (p *Puzzle) Setup() search.Game {
	if p.Mistake == board.NoMove {
		return search.Game{Start: p.Start}
	}
	return search.Game{Start: p.Start, Moves: []board.Move{p.Mistake}}
}

// Game is Setup as a record.
func (p *Puzzle) Game() record.Record { return p.Setup().Record() }

// Has reports whether the puzzle is tagged with a theme. Every puzzle has AnyTheme.
func (p *Puzzle) Has(theme Theme) bool { return theme == AnyTheme || slices.Contains(p.Themes, theme) }

// Reason says why the solution works.
func (p *Puzzle) Reason() explain.Reason { return explain.Solution(p.Game(), p.Solution) }

// positionID names the position to solve, so that it is one puzzle wherever it is found. It is longer than Lichess's five letters.
func (p *Puzzle) positionID() ID {
	const length = 10
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(p.Setup().Current().EPD())) // A hash takes whatever it is given.
	return ID(base32.StdEncoding.EncodeToString(hash.Sum(nil))[:length])
}

// Mates reports whether a move gives mate. Any such move solves a puzzle.
func Mates(p *board.Position, move board.Move) bool {
	after := p.AfterUnchecked(move)
	return after.IsMate()
}
