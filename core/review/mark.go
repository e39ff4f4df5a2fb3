package review

import (
	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/search"
)

// Mark classifies a move as good or bad.
type Mark uint8

// The marks. The bad ones come last, in order of severity.
const (
	Unmarked Mark = iota
	Book
	Best
	OnlyMove
	Sacrifice
	Inaccuracy
	Mistake
	Blunder
)

// IsBad reports whether the mark is an inaccuracy, a mistake or a blunder.
func (m Mark) IsBad() bool { return m >= Inaccuracy }

// MarkOf returns the mark that a move earns by Lichess's rules, given the scores before
// and after it: a bad mark, or Unmarked. It is not for a move that wins the game.
func MarkOf(before, after search.Score, mover board.Color) Mark {
	before, after = before.For(mover), after.For(mover)
	switch {
	case before.MateIn == 0 && after.MateIn == 0:
		return markOfDrop(search.ChanceOf(before.Centipawns) - search.ChanceOf(after.Centipawns))
	case before.MateIn > 0 && after.MateIn < 0:
		return Blunder
	case before.MateIn == 0 && after.MateIn < 0:
		return markOfMate(-before.Centipawns)
	case before.MateIn > 0 && after.MateIn == 0:
		return markOfMate(after.Centipawns)
	default:
		return Unmarked
	}
}

// markOfDrop returns the mark for a drop in winning chances, or Unmarked.
func markOfDrop(drop search.WinChance) Mark {
	switch {
	case drop >= BlunderDrop:
		return Blunder
	case drop >= MistakeDrop:
		return Mistake
	case drop >= InaccuracyDrop:
		return Inaccuracy
	default:
		return Unmarked
	}
}

// markOfMate judges allowing or losing a mate by how far ahead its winner is without it.
func markOfMate(lead search.Centipawns) Mark {
	const clearlyWon search.Centipawns = 700
	switch {
	case lead >= search.Decisive:
		return Inaccuracy
	case lead > clearlyWon:
		return Mistake
	default:
		return Blunder
	}
}

// markByScores marks the move after a ply by its scores, even unconfirmed ones. The
// engine's own choice and a move that wins the game are never bad.
func (r *Review) markByScores(ply record.Ply) Mark {
	before, after, mover := r.Evaluations[ply], r.Evaluations[ply+1], r.Game.Position(ply).Turn()
	wins := len(after.Best.Moves) == 0 && after.Best.Score.For(mover).Centipawns > 0
	if before.Stage == Unsearched || after.Stage == Unsearched || wins || r.playedBest(ply) {
		return Unmarked
	}
	return MarkOf(before.Best.Score, after.Best.Score, mover)
}
