package review

import (
	"cmp"
	"context"
	"slices"
	"time"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/search"
)

// seekRival takes a second, longer look before a move is called the only good one.
func (s *sitting) seekRival(ctx context.Context, mind Engine, ply record.Ply, known *Review) (Finding, error) {
	finding, game, played := known.Findings[ply], known.Game.UpTo(ply), moveAt(known.Game, ply)
	mover := game.Current().Turn()
	others := slices.DeleteFunc(game.Current().AppendMoves(nil), func(move board.Move) bool { return move == played })
	kept, _ := known.Chance(ply+1, mover)
	var rival search.Score
	for _, effort := range []time.Duration{s.glance / 4, 2 * s.glance} {
		var err error
		rival, err = s.bestAmong(ctx, mind, game, others, effort)
		if err != nil {
			return finding, err
		}
		if kept-ChanceOf(rival, mover) < blunderDrop {
			break
		}
	}
	finding.Rival = &rival
	return finding, nil
}

// bestAmong returns the score of the best of some moves. Many engines ignore
// Limits.Among, and then the moves are searched one by one: all briefly, and the best few in full.
func (s *sitting) bestAmong(ctx context.Context, mind Engine, game record.Record, moves []board.Move, effort time.Duration) (search.Score, error) {
	const briefly, few = 8, 3
	limits := s.analyst.Limits(effort)
	limits.Among = moves
	line, err := bestLine(ctx, mind, game, limits)
	if err != nil || slices.Contains(moves, line.Moves[0]) {
		return line.Score, err
	}
	ranked, _, err := rank(ctx, mind, game, moves, s.analyst.Limits(effort/briefly))
	if err != nil {
		return search.Score{}, err
	}
	_, best, err := rank(ctx, mind, game, ranked[:min(few, len(ranked))], s.analyst.Limits(effort))
	return best, err
}

// rank searches the position after each move. It returns the moves from the best, and that one's score.
func rank(ctx context.Context, mind Engine, game record.Record, moves []board.Move, limits search.Limits) ([]board.Move, search.Score, error) {
	mover, scores := game.Current().Turn(), map[board.Move]search.Score{}
	for _, move := range moves {
		after, err := game.Play(move.Request())
		if err != nil {
			return nil, search.Score{}, err
		}
		line, err := Evaluate(ctx, mind, after, limits)
		if err != nil {
			return nil, search.Score{}, err
		}
		scores[move] = line.Score
	}
	ranked := slices.SortedStableFunc(slices.Values(moves), func(a, b board.Move) int {
		return cmp.Compare(ChanceOf(scores[b], mover), ChanceOf(scores[a], mover))
	})
	return ranked, scores[ranked[0]], nil
}
