package engine

import (
	"context"
	"slices"

	"rookery/core/board"
	"rookery/core/internal/alphabeta"
	"rookery/core/internal/eval"
	"rookery/core/search"
)

// From techniqueLevel up, a player has learnt to watch the kings, and to finish a won ending with care.
const (
	techniqueLevel Level        = 4
	techniqueNodes search.Nodes = 6000
)

// Player plays at a level. It always picks the move that it believes best:
// its errors come from moves that it did not see and plans that it overrates.
type Player struct {
	level    Level
	seed     uint64
	searcher *alphabeta.Searcher
}

// NewPlayer returns a player whose choices follow from the seed. A level out
// of bounds is taken as the nearest one.
func NewPlayer(level Level, seed uint64) *Player {
	return &Player{level: level, seed: seed, searcher: alphabeta.New(1, new(eval.Classical))}
}

// Search implements search.Engine. The level sets the depth and the nodes;
// limits of time only cut its thinking short.
func (p *Player) Search(ctx context.Context, game search.Game, limits search.Limits, progress func(search.Report)) (search.Report, error) {
	position, skill := game.Current(), p.level.skill()
	limits.Depth, limits.Nodes = skill.depth, skill.nodes
	// What it concluded while blind to other moves no longer holds.
	p.searcher.ForgetPositions()

	if p.level >= techniqueLevel && isMoppingUp(position) {
		p.searcher.Handicap = nil
		limits.Depth, limits.Nodes = 0, max(skill.nodes, techniqueNodes)
		return p.searcher.Search(ctx, game, limits, progress)
	}
	m := newMind(skill, p.seed, game)
	p.searcher.Handicap = &alphabeta.Handicap{Overlooks: m.overlooks, Bias: m.bias}
	if m.skill.whim == 0 { // the top level, once the opening is over
		p.searcher.Handicap = nil
	}
	if len(limits.Among) > 0 {
		return p.searcher.Search(ctx, game, limits, progress)
	}

	forgetful := p.level < techniqueLevel && m.forgetsKings()
	// If it sees none of the moves, none is ruled out.
	limits.Among = slices.DeleteFunc(position.AppendMoves(nil), func(move board.Move) bool {
		return m.overlooks(position, m.last, move, 0) || forgetful && endsGame(position, move)
	})
	if imagined, fooled := withoutCheck(position); forgetful && fooled {
		// Its lines would belong to the imagined board, so only the move is given.
		if report, err := p.searcher.Search(ctx, search.Game{Start: imagined}, limits, nil); err == nil && position.Allows(report.Move) {
			return search.Report{Move: report.Move, Nodes: report.Nodes, Elapsed: report.Elapsed}, nil
		}
	}
	return p.searcher.Search(ctx, game, limits, progress)
}

// isMoppingUp reports whether the other king is bare, or has only pawns against a rook or queen.
func isMoppingUp(p *board.Position) bool {
	theirs := p.Side(p.Turn().Other()) &^ p.OfKind(board.King)
	heavy := p.Pieces(p.Turn(), board.Rook) | p.Pieces(p.Turn(), board.Queen)
	return theirs == 0 || theirs&^p.OfKind(board.Pawn) == 0 && heavy != 0
}

func endsGame(p *board.Position, move board.Move) bool {
	after := *p
	after.PlayUnchecked(move)
	return !after.HasMoves()
}

// withoutCheck returns the board as it looks to someone who has not noticed
// what attacks their king. Only King capture lets them play on like that.
func withoutCheck(p *board.Position) (board.Position, bool) {
	attackers := p.Attackers(p.King(p.Turn()), p.Turn().Other(), p.Occupied())
	if p.Rules() != board.KingCapture || attackers == 0 {
		return board.Position{}, false
	}
	setup := p.Setup()
	for s := range attackers.All() {
		setup.Placement[s] = board.NoPiece
	}
	imagined, err := setup.Position()
	return imagined, err == nil
}
