package lessons

import (
	"context"
	"slices"

	"rookery/core/board"
	"rookery/core/internal/tactics"
	"rookery/core/train"
)

var course = []*Task{
	{Name: "rook", Topic: "rook", fen: "7k/8/8/8/8/8/3R4/K7 w - - 0 1", goal: landsOn("d6"), mover: board.Rook, marked: at("d6")},
	{Name: "rook-captures", Topic: "rook", fen: "7k/8/1p3p2/8/8/5p2/1R6/K7 w - - 0 1", goal: takesAllPawns, mover: board.Rook},
	{Name: "bishop", Topic: "bishop", fen: "7k/8/4p3/8/6p1/1B6/8/K7 w - - 0 1", goal: takesAllPawns, mover: board.Bishop},
	{Name: "queen", Topic: "queen", fen: "7k/8/3p4/8/6p1/6p1/3Q4/K7 w - - 0 1", goal: takesAllPawns, mover: board.Queen},
	{Name: "king", Topic: "king", fen: "7k/8/8/8/8/8/3K4/R7 w - - 0 1", goal: landsOn("e4"), mover: board.King, marked: at("e4")},
	{Name: "knight", Topic: "knight", fen: "7k/8/8/8/8/8/PPP5/KN6 w - - 0 1", goal: landsOn("c3"), mover: board.Knight, marked: at("c3")},
	{Name: "knight-captures", Topic: "knight", fen: "7k/8/2p5/8/3p4/8/2N5/K7 w - - 0 1", goal: takesAllPawns, mover: board.Knight},
	{Name: "pawn", Topic: "pawn", fen: "7k/8/8/8/8/8/4P3/K7 w - - 0 1", goal: landsOn("e5"), mover: board.Pawn, marked: at("e5")},
	{Name: "pawn-captures", Topic: "pawn", fen: "7k/8/3p4/4p3/3P4/8/8/K7 w - - 0 1", goal: takesAllPawns, mover: board.Pawn},
	{Name: "safe-capture", Topic: "capturing", fen: "6k1/2p5/3n4/8/b2Q4/8/8/6K1 w - - 0 1", goal: winsMost},
	{Name: "points", Topic: "points", fen: "6k1/8/2r3p1/4N3/2p3q1/8/8/7K w - - 0 1", goal: winsMost},
	{Name: "check", Topic: "check", fen: "4k3/8/8/8/8/8/R7/6K1 w - - 0 1", goal: checks},
	{Name: "escape", Topic: "check", fen: "4r1k1/8/8/8/8/8/8/2B1K3 w - - 0 1", goal: anyMove},
	{Name: "mate", Topic: "mate", fen: "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1", goal: mates},
	{Name: "stalemate", Topic: "mate", fen: "7k/8/5K2/8/8/8/6Q1/8 w - - 0 1", goal: mates},
	{Name: "castling", Topic: "castling", fen: "r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 4 4", goal: castles, marked: at("g1")},
	{Name: "promotion", Topic: "promotion", fen: "8/2P5/8/7k/8/8/8/K7 w - - 0 1", goal: promotes, marked: at("c8")},
}

func at(name string) board.Bitboard {
	square, _ := board.ParseSquare(name) // A test solves every task.
	return square.Bit()
}

func landsOn(square string) goal {
	return func(_ *board.Position, move board.Move, _ *board.Position) bool { return at(square).Has(move.To()) }
}

func takesAllPawns(_ *board.Position, _ board.Move, after *board.Position) bool {
	return after.Pieces(board.Black, board.Pawn) == 0
}

func winsMost(before *board.Position, move board.Move, _ *board.Position) bool {
	return before.IsTactical(move) && tactics.SEE(before, move) == tactics.BestSEE(before)
}

func checks(_ *board.Position, _ board.Move, after *board.Position) bool {
	return after.KingAttacked(board.Black)
}

func mates(_ *board.Position, _ board.Move, after *board.Position) bool {
	return after.IsMate()
}

// anyMove is for a task in which the rules refuse every wrong move.
func anyMove(*board.Position, board.Move, *board.Position) bool { return true }

func castles(_ *board.Position, move board.Move, _ *board.Position) bool { return move.IsCastling() }

func promotes(_ *board.Position, move board.Move, _ *board.Position) bool {
	return move.Promotion() != board.NoKind
}

// Course hands out the tasks in order.
type Course struct {
	// First is the one to begin with. For nil that is the first that is not done, or else the very first.
	First *Task

	shown int
}

// Next implements train.Source.
func (c *Course) Next(_ context.Context, log *train.Log) (train.Exercise, error) {
	if c.First == nil {
		c.First = append(Remaining(log), course[0])[0]
	}
	at := slices.Index(course, c.First) + c.shown
	if c.shown++; at >= len(course) {
		return nil, nil
	}
	return course[at], nil
}
