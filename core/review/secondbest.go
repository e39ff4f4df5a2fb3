package review

import (
	"cmp"
	"context"
	"slices"
	"time"

	"rookery/core/board"
	"rookery/core/engine"
	"rookery/core/record"
	"rookery/core/search"
)

// searchSecondBest scores the best alternative to the move played. It searches again for
// longer before the move can count as the only good one.
func (r *reviewRun) searchSecondBest(ctx context.Context, eng engine.Instance, ply record.Ply, known *Review) (Evaluation, error) {
	evaluation, game, played := known.Evaluations[ply], known.Game.UpTo(ply), moveAt(known.Game, ply)
	mover := game.Current().Turn()
	others := slices.DeleteFunc(game.Current().AppendMoves(nil), func(move board.Move) bool { return move == played })
	kept, _ := known.WinChance(ply+1, mover)
	var secondBest search.Score
	for _, duration := range []time.Duration{r.firstPass / 3, 3 * r.firstPass} {
		var err error
		secondBest, err = r.bestAmong(ctx, eng, game, others, duration)
		if err != nil {
			return evaluation, err
		}
		if kept-WinChanceOf(secondBest, mover) < BlunderDrop {
			break
		}
	}
	evaluation.SecondBest = &secondBest
	return evaluation, nil
}

// bestAmong returns the score of the best of some moves. Many engines ignore
// Limits.SearchMoves, and then the moves are searched one by one: all briefly, and the best few in full.
func (r *reviewRun) bestAmong(ctx context.Context, eng engine.Instance, game record.Record, moves []board.Move, duration time.Duration) (search.Score, error) {
	const briefly, few = 8, 3
	limits := r.analyst.Limits(duration)
	limits.SearchMoves = moves
	line, err := bestLine(ctx, eng, game, limits)
	if err != nil || slices.Contains(moves, line.Moves[0]) {
		return line.Score, err
	}
	ranked, _, err := rank(ctx, eng, game, moves, r.analyst.Limits(duration/briefly))
	if err != nil {
		return search.Score{}, err
	}
	_, best, err := rank(ctx, eng, game, ranked[:min(few, len(ranked))], r.analyst.Limits(duration))
	return best, err
}

// rank searches the position after each move. It returns the moves from the best, and that one's score.
func rank(ctx context.Context, eng engine.Instance, game record.Record, moves []board.Move, limits search.Limits) ([]board.Move, search.Score, error) {
	mover, scores := game.Current().Turn(), map[board.Move]search.Score{}
	for _, move := range moves {
		after, err := game.Play(move.Request())
		if err != nil {
			return nil, search.Score{}, err
		}
		line, err := Evaluate(ctx, eng, after, limits)
		if err != nil {
			return nil, search.Score{}, err
		}
		scores[move] = line.Score
	}
	ranked := slices.SortedStableFunc(slices.Values(moves), func(a, b board.Move) int {
		return cmp.Compare(WinChanceOf(scores[b], mover), WinChanceOf(scores[a], mover))
	})
	return ranked, scores[ranked[0]], nil
}
