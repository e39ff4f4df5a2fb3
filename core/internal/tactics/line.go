package tactics

import (
	"slices"

	"rookery/core/board"
)

// Step is one move of a line, with the positions on either side of it.
type Step struct {
	Move          board.Move
	Before, After *board.Position
}

// Mover returns the side that makes the move.
func (s Step) Mover() board.Color { return s.Before.Turn() }

// Checks reports whether the move leaves the other king attacked.
func (s Step) Checks() bool { return inCheck(s.After) }

// Piece returns the piece that moves, where it starts.
func (s Step) Piece() board.Placed { return placed(s.Before, s.Move.From()) }

// Victim returns the piece that the move captures, if any.
func (s Step) Victim() board.Placed {
	square := s.Move.To()
	if s.Move.IsEnPassant() {
		square = board.At(square.File(), s.Move.From().Rank())
	}
	return board.Placed{Piece: s.Before.Captured(s.Move), Square: square}
}

func (s Step) isTactical() bool { return s.Before.IsTactical(s.Move) }

func (s Step) materialFor(side board.Color) Material {
	if s.Mover() == side {
		return CaptureValue(s.Before, s.Move)
	}
	return -CaptureValue(s.Before, s.Move)
}

func placed(p *board.Position, square board.Square) board.Placed {
	return board.Placed{Piece: p.PieceAt(square), Square: square}
}

// Line is a series of legal moves.
type Line []Step

// Replay plays moves from a position for as long as they are legal.
func Replay(start *board.Position, moves ...board.Move) Line {
	line := make(Line, 0, len(moves))
	for _, move := range moves {
		if isKingTaken(start) || !start.Allows(move) {
			break
		}
		after := start.AfterUnchecked(move)
		line = append(line, Step{Move: move, Before: start, After: &after})
		start = &after
	}
	return line
}

// Moves returns the line's moves.
func (l Line) Moves() []board.Move {
	moves := make([]board.Move, len(l))
	for at, step := range l {
		moves[at] = step.Move
	}
	return moves
}

// SAN writes the line's moves.
func (l Line) SAN() []string {
	written := make([]string, len(l))
	for at, step := range l {
		written[at] = step.Before.SAN(step.Move)
	}
	return written
}

// Captures counts the line's captures.
func (l Line) Captures() (count int) {
	for _, step := range l {
		if step.Victim().Piece != board.NoPiece {
			count++
		}
	}
	return count
}

// End returns the position that a line of at least one move leads to.
func (l Line) End() *board.Position { return l[len(l)-1].After }

func (l Line) then(moves ...board.Move) Line { return slices.Concat(l, Replay(l.End(), moves...)) }

// Origin returns where the piece that is on a square before one step stood before an earlier one.
func (l Line) Origin(square board.Square, step, earlier int) board.Square {
	side := l[step].Before.PieceAt(square).Color()
	for _, s := range slices.Backward(l[earlier:step]) {
		switch {
		case s.Mover() != side:
		case s.Move.Landing() == square:
			square = s.Move.From()
		case s.Move.IsCastling() && rookLanding(s.Move) == square:
			square = s.Move.To()
		}
	}
	return square
}

func rookLanding(castling board.Move) board.Square {
	if castling.To() > castling.From() {
		return castling.Landing() - 1
	}
	return castling.Landing() + 1
}

const (
	// minTacticPlies is a mistake, the tactic, the reply to it and the capture.
	minTacticPlies = 4
	maxExtension   = 8
)

// extended continues an engine's line that stops too early: after one move, in check, or
// in the middle of an exchange.
func (l Line) extended() Line {
	for range maxExtension {
		end := l.End()
		forced := inCheck(end) || len(l) < minTacticPlies
		if !forced && BestSEE(end) == 0 {
			break
		}
		move := greedyMove(end)
		if move == board.NoMove || !forced && !end.IsTactical(move) {
			break
		}
		l = l.then(move)
	}
	return l
}

// greedyMove returns the move that keeps the most material after the best capture in reply.
func greedyMove(p *board.Position) board.Move {
	best, most := board.NoMove, Material(0)
	for _, move := range p.AppendMoves(nil) {
		if !isKingSafe(p, move) {
			continue
		}
		after := p.AfterUnchecked(move)
		if kept := CaptureValue(p, move) - BestSEE(&after); best == board.NoMove || kept > most || kept == most && p.IsTactical(best) {
			best, most = move, kept
		}
	}
	return best
}
