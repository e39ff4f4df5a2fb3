package engine

import (
	"math"

	"rookery/core/board"
	"rookery/core/internal/alphabeta"
	"rookery/core/internal/eval"
	"rookery/core/search"
)

// For its first openingMoves even the best level has whims, so that games differ.
const (
	openingMoves                 = 6
	openingWhim  alphabeta.Value = 16
)

// mind is a player's blind spots and fancies on one turn. They are fixed for
// the turn, so a move that is overlooked is overlooked in every line.
type mind struct {
	skill    skill
	position *board.Position
	salt     uint64
	last     board.Move
}

func newMind(skill skill, seed uint64, game search.Game) *mind {
	position := game.Current()
	if position.FullMove() <= openingMoves {
		skill.whim = max(skill.whim, openingWhim)
	}
	m := &mind{skill: skill, position: position, salt: eval.Mix(board.Bitboard(seed), board.Bitboard(position.Hash())) + uint64(len(game.Moves))}
	if len(game.Moves) > 0 {
		m.last = game.Moves[len(game.Moves)-1]
	}
	return m
}

// draw returns a number between 0 and 1 that is the same for the same move and purpose.
func (m *mind) draw(move board.Move, purpose uint64) float64 {
	return (float64(eval.Mix(board.Bitboard(m.salt), board.Bitboard(uint64(move)<<8|purpose))>>12) + 0.5) / (1 << 52)
}

// bias is normally distributed, but cut off well short of a piece.
func (m *mind) bias(move board.Move) alphabeta.Value {
	const cutOff = 140
	if promoted := move.Promotion(); promoted != board.NoKind && promoted != board.Queen {
		return -cutOff
	}
	deviations := math.Sqrt2*math.Erfinv(2*m.draw(move, 0)-1) + appeal(m.position, m.last, move)
	return max(-cutOff, min(alphabeta.Value(deviations*float64(m.skill.whim)), cutOff))
}

// appeal says, in standard deviations, how natural a move looks. People like
// to take back, take and castle, and dislike retreats and early king walks.
func appeal(p *board.Position, last, move board.Move) float64 {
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
		return openingAppeal(p, move)
	default:
		return 0
	}
}

// openingAppeal is what everyone is taught: pawns to the centre, then knights and bishops.
func openingAppeal(p *board.Position, move board.Move) float64 {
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

// forgetsKings reports whether a beginner, on this turn, looks neither for a mate nor at their own king.
func (m *mind) forgetsKings() bool { return m.draw(board.NoMove, 2) < m.skill.blindness/2.5 }

func (m *mind) overlooks(p *board.Position, last, move board.Move, ply int) bool {
	if ply == 0 && !p.IsTactical(move) {
		return false
	}
	// Each ply further on, the board in the mind's eye is hazier.
	haze := 0.5 + 0.5*float64(ply)
	chance := 1 - math.Pow(1-m.skill.blindness, haze*obscurity(p, last, move))
	return m.draw(move, 1) < chance
}

// obscurity says how easily a move is missed, where an ordinary one is 1.
// People see a recapture and a queen on offer, and miss long and backward moves.
func obscurity(p *board.Position, last, move board.Move) float64 {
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
