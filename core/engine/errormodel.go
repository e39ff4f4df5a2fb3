package engine

import (
	"math"

	"rookery/core/board"
	"rookery/core/internal/alphabeta"
	"rookery/core/search"
)

// For the first openingMoves even the top level has noise, so that games differ.
const (
	openingMoves                   = 6
	openingNoise search.Centipawns = 16
)

// errorModel decides which moves a Player overlooks or overrates on one turn. Its
// choices are fixed for the turn, so a move that is overlooked is overlooked in every
// line.
type errorModel struct {
	skill    skill
	position *board.Position
	salt     uint64
	last     board.Move
}

func newErrorModel(skill skill, seed uint64, game search.Game) *errorModel {
	position := game.Current()
	if position.FullMove() <= openingMoves {
		skill.noise = max(skill.noise, openingNoise)
	}
	m := &errorModel{skill: skill, position: position, salt: alphabeta.Mix(board.Bitboard(seed), board.Bitboard(position.Hash())) + uint64(len(game.Moves))}
	if len(game.Moves) > 0 {
		m.last = game.Moves[len(game.Moves)-1]
	}
	return m
}

// random returns a number between 0 and 1 that is the same for the same move and purpose.
func (m *errorModel) random(move board.Move, purpose uint64) float64 {
	return (float64(alphabeta.Mix(board.Bitboard(m.salt), board.Bitboard(uint64(move)<<8|purpose))>>12) + 0.5) / (1 << 52)
}

// bias is normally distributed, but clamped to well under the value of a piece.
func (m *errorModel) bias(move board.Move) search.Centipawns {
	const limit = 140
	if promoted := move.Promotion(); promoted != board.NoKind && promoted != board.Queen {
		return -limit
	}
	deviations := math.Sqrt2*math.Erfinv(2*m.random(move, 0)-1) + naturalness(m.position, m.last, move)
	return max(-limit, min(search.Centipawns(deviations*float64(m.skill.noise)), limit))
}

// naturalness says, in standard deviations, how natural a move looks. People like to
// recapture, capture and castle, and dislike retreats and early king walks.
func naturalness(p *board.Position, last, move board.Move) float64 {
	switch {
	case isRecapture(p, last, move):
		return 2
	case p.IsTactical(move) || move.IsCastling():
		return 1
	case move.From() == p.King(p.Turn()) && p.Side(p.Turn().Other()).Count() > 8:
		return -1.5
	case isRetreat(p, move):
		return -0.7
	case p.FullMove() <= openingMoves:
		return openingNaturalness(p, move)
	default:
		return 0
	}
}

// openingNaturalness follows the opening principles: pawns to the centre, then knights and bishops.
func openingNaturalness(p *board.Position, move board.Move) float64 {
	const fFile = 5
	file := move.To().File()
	fromEdge := min(file, 7-file)
	switch kind := p.PieceAt(move.From()).Kind(); {
	case kind == board.Pawn && fromEdge == 3 && board.Between(move.From(), move.To()) != 0:
		return 1.5
	case kind == board.Pawn && (fromEdge < 2 || file == fFile), kind == board.Knight && fromEdge == 0:
		return -2
	case kind == board.Knight || kind == board.Bishop:
		return 0.5
	default:
		return -0.5
	}
}

func isRecapture(p *board.Position, last, move board.Move) bool {
	return last != board.NoMove && last.To() == move.To() && p.Captured(move) != board.NoPiece
}

func isRetreat(p *board.Position, move board.Move) bool {
	if p.Turn() == board.White {
		return move.To().Rank() < move.From().Rank()
	}
	return move.To().Rank() > move.From().Rank()
}

// ignoresKings reports whether a beginner, on this turn, notices neither a mate nor an
// attack on their own king.
func (m *errorModel) ignoresKings() bool { return m.random(board.NoMove, 2) < m.skill.missRate/2.5 }

func (m *errorModel) overlooks(p *board.Position, last, move board.Move, ply int) bool {
	if ply == 0 && !p.IsTactical(move) {
		return false
	}
	// The deeper a move is in the line, the more easily it is missed.
	depthFactor := 0.5 + 0.5*float64(ply)
	chance := 1 - math.Pow(1-m.skill.missRate, depthFactor*missFactor(p, last, move))
	return m.random(move, 1) < chance
}

// missFactor says how easily a move is missed, where an ordinary one is 1. People see a
// recapture and a hanging queen, and miss long and backward moves.
func missFactor(p *board.Position, last, move board.Move) float64 {
	factor := 1.0
	switch victim := p.Captured(move).Kind(); {
	case victim >= board.Queen:
		factor = 0.02
	case isRecapture(p, last, move) || move.Promotion() == board.Queen:
		factor = 0.035
	case victim != board.NoKind:
		factor = 0.7
	}
	if board.Between(move.From(), move.To()).Count() >= 3 || p.PieceAt(move.From()).Kind() == board.Knight {
		factor *= 1.4
	}
	if isRetreat(p, move) {
		factor *= 1.4
	}
	return factor
}
