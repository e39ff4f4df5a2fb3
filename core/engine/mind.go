package engine

import (
	"math"

	"rookery/core/board"
	"rookery/core/engine/internal/eval"
	"rookery/core/engine/internal/tree"
	"rookery/core/search"
)

// For its first openingMoves even the best level has whims, so that games differ.
const (
	openingMoves            = 6
	openingWhim  tree.Value = 16
)

// mind is a player's blind spots and fancies on one turn. They are fixed for
// the turn, so a move that is overlooked is overlooked in every line.
type mind struct {
	skill skill
	salt  uint64
	last  board.Move
}

func newMind(skill skill, seed uint64, game search.Game) *mind {
	position := game.Current()
	if position.FullMove() <= openingMoves {
		skill.whim = max(skill.whim, openingWhim)
	}
	m := &mind{skill: skill, salt: eval.Mix(board.Bitboard(seed), board.Bitboard(position.Hash())) + uint64(len(game.Moves))}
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
func (m *mind) bias(move board.Move) tree.Value {
	const cutOff = 140
	if promoted := move.Promotion(); promoted != board.NoKind && promoted != board.Queen {
		return -cutOff
	}
	deviations := math.Sqrt2 * math.Erfinv(2*m.draw(move, 0)-1)
	return max(-cutOff, min(tree.Value(deviations*float64(m.skill.whim)), cutOff))
}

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
	from, to := move.From(), move.To()
	factor := 1.0
	switch victim := p.Captured(move).Kind(); {
	case victim != board.NoKind && last != board.NoMove && last.To() == to:
		factor = 0.12
	case victim >= board.Queen || move.Promotion() == board.Queen:
		factor = 0.25
	case victim != board.NoKind:
		factor = 0.7
	}
	if board.Between(from, to).Count() >= 3 || p.PieceAt(from).Kind() == board.Knight {
		factor *= 1.4
	}
	if to.Rank() != from.Rank() && to.Rank() < from.Rank() == (p.Turn() == board.White) {
		factor *= 1.4
	}
	return factor
}
