package core

import (
	"strconv"

	"rookery/core/board"
	"rookery/core/record"
)

// Points is an amount of material. Every amount is a multiple of a half, so
// sums are exact.
type Points float64

// DoubledPawnPoints is the worth of a pawn that shares its file with another of its colour.
const DoubledPawnPoints Points = 0.5

// String writes the points with one decimal, as in "38.0".
func (p Points) String() string { return strconv.FormatFloat(float64(p), 'f', 1, 64) }

// PointsFor returns the worth of one piece of a kind.
func PointsFor(kind board.Kind) Points {
	switch kind {
	case board.Queen:
		return 9
	case board.Rook:
		return 5
	case board.Bishop:
		return 3
	case board.Knight:
		return 2.5
	case board.Pawn:
		return 1
	default:
		return 0
	}
}

// Tally is one side's pieces, as far as they count for points.
type Tally struct {
	// Counts is indexed by board.Kind. It leaves out the doubled pawns.
	Counts [board.King]int
	// Doubled holds every pawn that shares its file with another of its colour.
	Doubled board.Bitboard
}

// Total adds the tally up.
func (t Tally) Total() Points {
	total := Points(t.Doubled.Count()) * DoubledPawnPoints
	for kind, count := range t.Counts {
		total += Points(count) * PointsFor(board.Kind(kind))
	}
	return total
}

// Score is both sides' tallies, indexed by board.Color.
type Score [2]Tally

// ScoreOf counts the points in a position.
func ScoreOf(position *board.Position) Score {
	var score Score
	for side := range score {
		tally, color := &score[side], board.Color(side)
		for file := range board.File(8) {
			if pawns := position.Pieces(color, board.Pawn) & file.Squares(); pawns.Count() > 1 {
				tally.Doubled |= pawns
			}
		}
		for kind := board.Pawn; kind < board.King; kind++ {
			tally.Counts[kind] = (position.Pieces(color, kind) &^ tally.Doubled).Count()
		}
	}
	return score
}

// Lead returns how many points a side is ahead; it is negative when behind.
func (s Score) Lead(c board.Color) Points { return s[c].Total() - s[c.Other()].Total() }

// Leader returns the side with more points.
func (s Score) Leader() record.Winner {
	switch lead := s.Lead(White); {
	case lead > 0:
		return WhiteWins
	case lead < 0:
		return BlackWins
	default:
		return Nobody
	}
}
