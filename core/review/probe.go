package review

import (
	"context"
	"math"
	"slices"
	"time"

	"rookery/core/board"
	"rookery/core/engine"
	"rookery/core/explain"
	"rookery/core/internal/tactics"
	"rookery/core/record"
	"rookery/core/search"
)

// Share is the part of the players of some rating who would choose a move, from 0 to 1.
type Share float64

// Probe is what the last pass finds in a position that matters: what people would play there, and any zugzwang.
type Probe struct {
	// PlayedShare is that of the game's move, and BestShare that of the engine's.
	PlayedShare, BestShare Share
	// Popular is the best play among the moves that are much likelier than the engine's. It has no moves if there are none.
	Popular search.Line
	// Zugzwang is as in explain.Line, for the engine's line.
	Zugzwang int
}

// findable returns the best play, or a line that is about as good and begins with a move that more people find.
// The cost is what the move under review lost, of which the likelier move may lose only a small part.
func (e Evaluation) findable(side board.Color, cost search.WinChance) explain.Line {
	if e.Probe != nil && len(e.Probe.Popular.Moves) > 0 && isAsGood(e.Probe.Popular.Score, e.Best.Score, side, min(nearlyBest, cost/4)) {
		return explain.Line{Line: e.Probe.Popular}
	}
	return e.engineLine()
}

func (e Evaluation) engineLine() explain.Line {
	if e.Probe == nil {
		return explain.Line{Line: e.Best}
	}
	return explain.Line{Line: e.Best, Zugzwang: e.Probe.Zugzwang}
}

// isAsGood compares leads too, since winning chances hardly tell a piece from a queen. Nothing but a mate is as good as a mate.
func isAsGood(score, best search.Score, side board.Color, margin search.WinChance) bool {
	const pawn = 100
	score, best = score.For(side), best.For(side)
	if best.MateIn != 0 || score.MateIn != 0 {
		return score.MateIn == best.MateIn
	}
	return search.ChanceOf(best.Centipawns)-search.ChanceOf(score.Centipawns) <= margin && best.Centipawns-score.Centipawns <= pawn/2
}

// lackingProbe lists the positions before and after each bad move, and those before a move that may earn praise.
func (r *Review) lackingProbe() []record.Ply {
	isBad := func(ply record.Ply) bool {
		return ply >= 0 && ply < r.Game.Len() && r.markByScores(ply).IsBad() && (r.Supplied == nil || r.suppliedMark(ply).IsBad())
	}
	return r.pliesWhere(func(ply record.Ply) bool {
		evaluation := r.Evaluations[ply]
		wanted := isBad(ply-1) || isBad(ply) || r.Supplied == nil && evaluation.SecondBest != nil
		return r.Rating != 0 && wanted && evaluation.Probe == nil && len(evaluation.Best.Moves) > 0
	})
}

func (r *reviewRun) probe(ctx context.Context, eng engine.Instance, ply record.Ply, known *Review) (Evaluation, error) {
	const muchLikelier, rare, mostMoves = 1.5, 0.02, 6
	evaluation, game := known.Evaluations[ply], known.Game.UpTo(ply)
	shares := map[board.Move]Share{}
	var likelier []board.Move
	predictions := r.predict(ctx, game, known.Rating)
	for _, p := range predictions {
		shares[p.Move] = Share(math.Round(p.Share*perShare)) / perShare
	}
	probe := Probe{PlayedShare: shares[moveAt(known.Game, ply)], BestShare: shares[evaluation.Best.Moves[0]]}
	for _, p := range predictions[:min(mostMoves, len(predictions))] {
		if Share(p.Share) >= max(rare, muchLikelier*probe.BestShare) {
			likelier = append(likelier, p.Move)
		}
	}
	var err error
	if probe.Popular, err = r.bestOfLikelier(ctx, eng, game, likelier, evaluation.Best.Score); err != nil {
		return evaluation, err
	}
	probe.Zugzwang, err = r.findZugzwang(ctx, eng, game, evaluation.Best)
	evaluation.Probe = &probe
	return evaluation, err
}

// bestOfLikelier searches some moves, and the best of them again for longer if it may be as good as the
// engine's. The line has no moves if the engine ignores Limits.SearchMoves.
func (r *reviewRun) bestOfLikelier(ctx context.Context, eng engine.Instance, game record.Record, moves []board.Move, best search.Score) (line search.Line, err error) {
	const longer = 3
	for _, duration := range []time.Duration{r.firstPass, longer * r.firstPass} {
		if len(moves) == 0 {
			break
		}
		limits := r.analyst.Limits(duration)
		limits.SearchMoves = moves
		if line, err = bestLine(ctx, eng, game, limits); err != nil || !slices.Contains(moves, line.Moves[0]) {
			return search.Line{}, err
		}
		if !isAsGood(line.Score, best, game.Current().Turn(), nearlyBest) {
			break
		}
		moves = line.Moves[:1]
	}
	return line, ctx.Err()
}

// findZugzwang lets the defender pass after each of the first moves of a line. It looks only in endings.
func (r *reviewRun) findZugzwang(ctx context.Context, eng engine.Instance, game record.Record, best search.Line) (int, error) {
	const latest, mostMoves, mostPieces = 7, 15, 4
	side := game.Current().Turn()
	chance := WinChanceOf(best.Score, side)
	line := tactics.Replay(game.Current(), best.Moves...)
	for length := 1; length <= min(latest, len(line)-1); length += 2 {
		after := line[length-1].After
		passed, canPass := tactics.NullMove(after)
		if !canPass || !passed.HasMoves() || len(after.AppendMoves(nil)) > mostMoves || after.MinorsAndMajors().Count() > mostPieces {
			continue
		}
		if found, err := r.passHelps(ctx, eng, &passed, chance); found || err != nil {
			return length, err
		}
	}
	return 0, nil
}

// passHelps reports whether a pass costs the side that is then to move a blunder's worth of its chance. It
// makes sure with a longer search, since a short one often just fails to see the win.
func (r *reviewRun) passHelps(ctx context.Context, eng engine.Instance, passed *board.Position, chance search.WinChance) (bool, error) {
	const longer = 6
	for _, duration := range []time.Duration{r.firstPass, longer * r.firstPass} {
		answer, err := firstLine(ctx, eng, search.Game{Start: *passed}, r.analyst.Limits(duration))
		if err != nil || chance-WinChanceOf(answer.Score, passed.Turn()) < BlunderDrop {
			return false, err
		}
	}
	return true, nil
}

// predict shares one predictor among the workers, since it takes next to no time.
func (r *reviewRun) predict(ctx context.Context, game record.Record, rating record.Rating) []engine.Prediction {
	r.predicting.Lock()
	defer r.predicting.Unlock()
	return r.predictor.Predict(ctx, search.GameOf(game), rating)
}
