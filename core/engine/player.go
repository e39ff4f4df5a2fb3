package engine

import (
	"context"
	"slices"

	"rookery/core/board"
	"rookery/core/engine/internal/eval"
	"rookery/core/engine/internal/tree"
	"rookery/core/search"
)

// From techniqueLevel up, a player has learnt to mate a bare king, and does it with care.
const (
	techniqueLevel Level        = 4
	techniqueNodes search.Nodes = 6000
)

// Player plays at a level. It always picks the move that it believes best:
// its errors come from moves that it did not see and plans that it overrates.
type Player struct {
	level    Level
	seed     uint64
	searcher *tree.Searcher
}

// NewPlayer returns a player whose choices follow from the seed. A level out
// of bounds is taken as the nearest one.
func NewPlayer(level Level, seed uint64) *Player {
	return &Player{level: level, seed: seed, searcher: tree.New(1, new(eval.Classical))}
}

// Search implements search.Engine. The level sets the depth and the nodes;
// limits of time only cut its thinking short.
func (p *Player) Search(ctx context.Context, game search.Game, limits search.Limits, progress func(search.Report)) (search.Report, error) {
	position, skill := game.Current(), p.level.skill()
	limits.Depth, limits.Nodes = skill.depth, skill.nodes
	// What it concluded while blind to other moves no longer holds.
	p.searcher.ForgetPositions()

	if p.level >= techniqueLevel && position.Side(position.Turn().Other()).Count() == 1 {
		p.searcher.Handicap = nil
		limits.Depth, limits.Nodes = 0, max(skill.nodes, techniqueNodes)
		return p.searcher.Search(ctx, game, limits, progress)
	}
	m := newMind(skill, p.seed, game)
	p.searcher.Handicap = &tree.Handicap{Overlooks: m.overlooks, Bias: m.bias}
	if len(limits.Among) == 0 {
		// If it sees none of them, none is ruled out.
		limits.Among = slices.DeleteFunc(position.AppendMoves(nil), func(move board.Move) bool {
			return m.overlooks(position, m.last, move, 0)
		})
	}
	return p.searcher.Search(ctx, game, limits, progress)
}
