package engine

import (
	"context"
	"slices"

	"rookery/core/board"
	"rookery/core/internal/alphabeta"
	"rookery/core/search"
)

// From techniqueLevel up, a player never ignores the kings, and plays a won ending without handicap.
const (
	techniqueLevel Level        = 4
	techniqueNodes search.Nodes = 6000
)

// Player plays at a level. It always picks the move that it evaluates best: its errors
// come from the moves that it overlooks or overrates.
type Player struct {
	level    Level
	seed     uint64
	searcher *alphabeta.Searcher
}

// NewPlayer returns a player whose choices follow from the seed. A level out
// of bounds is taken as the nearest one.
func NewPlayer(level Level, seed uint64) *Player {
	return &Player{level: level, seed: seed, searcher: alphabeta.New(1, 1)}
}

// Search implements search.Engine. The level sets the depth and the nodes;
// limits of time only cut its thinking short.
func (p *Player) Search(ctx context.Context, game search.Game, limits search.Limits, progress func(search.Report)) (search.Report, error) {
	position, skill := game.Current(), p.level.skill()
	limits.Depth, limits.Nodes = skill.depth, skill.nodes
	// The table's entries depend on the moves overlooked on the last turn.
	p.searcher.ClearTable()

	if p.level >= techniqueLevel && isMoppingUp(position) {
		p.searcher.Handicap = nil
		limits.Depth, limits.Nodes = 0, max(skill.nodes, techniqueNodes)
		return p.searcher.Search(ctx, game, limits, progress)
	}
	m := newErrorModel(skill, p.seed, game)
	p.searcher.Handicap = &alphabeta.Handicap{Overlooks: m.overlooks, Bias: m.bias}
	if m.skill.noise == 0 { // the top level, once the opening is over
		p.searcher.Handicap = nil
	}
	if len(limits.SearchMoves) > 0 {
		return p.searcher.Search(ctx, game, limits, progress)
	}

	careless := p.level < techniqueLevel && m.ignoresKings()
	// If every move is overlooked, the list is empty, which allows them all.
	limits.SearchMoves = slices.DeleteFunc(position.AppendMoves(nil), func(move board.Move) bool {
		return m.overlooks(position, m.last, move, 0) || careless && endsGame(position, move)
	})
	if altered, ok := withoutCheck(position); careless && ok {
		// The lines belong to the altered position, so only the move is reported.
		report, err := p.searcher.Search(ctx, search.Game{Start: altered}, limits, nil)
		if err == nil && position.Allows(report.Move) {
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

// withoutCheck removes the pieces that attack the king, to model a player who has not
// noticed them. Only King capture allows playing on like that.
func withoutCheck(p *board.Position) (board.Position, bool) {
	attackers := p.Attackers(p.King(p.Turn()), p.Turn().Other(), p.Occupied())
	if p.Rules() != board.KingCapture || attackers == 0 {
		return board.Position{}, false
	}
	setup := p.Setup()
	for s := range attackers.All() {
		setup.Placement[s] = board.NoPiece
	}
	altered, err := setup.Position()
	return altered, err == nil
}
