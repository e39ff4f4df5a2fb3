// Package core is the game: whose turn it is, what may happen next, and the
// points. A game is always in one of four states, Init, Play, Status and End.
//
// States are values that never change. Each operation returns the next state,
// or the same state and a typed error, so nothing that a caller passes in or
// gets back can alter a game from outside.
package core

import (
	"rookery/core/board"
	"rookery/core/record"
)

// These names let a program play a game without importing anything else.
const (
	KingCapture = board.KingCapture
	Standard    = board.Standard
	Chess960    = board.Chess960

	White = board.White
	Black = board.Black

	Nobody    = record.Nobody
	WhiteWins = record.WhiteWins
	BlackWins = record.BlackWins
)

// StartingPosition returns the position that a game under the rules begins
// from. Under Chess960 it is a random arrangement.
func StartingPosition(rules board.Rules) board.Position { return board.Start(rules) }

// ParseMove reads a move in coordinates, such as "e2e4" or "a7a8q".
func ParseMove(text string) (board.Request, error) { return board.ParseRequest(text) }
