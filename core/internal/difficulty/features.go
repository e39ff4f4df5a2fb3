// Package difficulty predicts a puzzle's rating from how hard its moves are for people to find.
// docs/puzzles.md has the method.
package difficulty

import (
	"math"

	"rookery/core/board"
	"rookery/core/internal/alphabeta"
	"rookery/core/internal/movemodel"
	"rookery/core/internal/tactics"
	"rookery/core/record"
	"rookery/core/search"
)

var (
	// solvers are the ratings at which the move model is asked.
	solvers = [...]record.Rating{900, 1600, 2300}
	// depths are those of the searches that stand for calculation.
	depths = [...]search.Depth{1, 3}
)

const (
	moveFeatures  = len(solvers) + len(depths) + 13
	wholeFeatures = 12
	// Inputs counts a puzzle's features: those of its first, hardest and last move, their sums over all its moves, and those of the whole.
	Inputs = 4*moveFeatures + wholeFeatures
)

// Features describe one puzzle.
type Features [Inputs]float32

// moveVector describes one of the solver's moves. It begins with the logarithm of its chance at each rating.
type moveVector [moveFeatures]float32

// Rater belongs to one goroutine.
type Rater struct{ pass *movemodel.Pass }

// NewRater returns a rater with the embedded move model.
func NewRater() *Rater { return &Rater{movemodel.NewPass(movemodel.Embedded(), 1)} }

// Features describes a solution, which begins with the solver's move in a game's last position.
func (r *Rater) Features(game search.Game, solution []board.Move) (features Features) {
	const middle = len(solvers) / 2
	start := game.Current()
	line := tactics.Replay(start, solution...)
	game.Moves = append(make([]board.Move, 0, len(game.Moves)+len(line)), game.Moves...)
	var first, hardest, last, sum moveVector
	var replies, oddestReply float32
	var deepest tactics.Material
	r.pass.Scorer.Clear()
	for at, step := range line {
		if at%2 == 1 {
			chance, _ := r.logChance(game, solvers[middle], step)
			replies, oddestReply = replies+chance, min(oddestReply, chance)
			deepest = min(deepest, tactics.Lead(step.After, start.Turn())-tactics.Lead(start, start.Turn()))
		} else {
			last = r.describe(game, step)
			if at == 0 {
				first = last
			}
			if at == 0 || last[middle] < hardest[middle] {
				hardest = last
			}
			for i := range sum {
				sum[i] += last[i]
			}
		}
		game.Moves = append(game.Moves, step.Move)
	}
	end, moves := line.End(), (len(line)+1)/2
	pieces := (start.Occupied() &^ start.OfKind(board.Pawn)).Count() - 2
	whole := [wholeFeatures]float32{
		logOf(moves), oneIf(moves == 1), oneIf(end.IsMate()), replies, oddestReply, float32(deepest),
		float32(pieces), oneIf(pieces == 0), float32(start.OfKind(board.Pawn).Count()), oneIf(start.OfKind(board.Queen) != 0),
		float32(tactics.Lead(start, start.Turn())), float32(tactics.Lead(end, start.Turn()) - tactics.BestSEE(end)),
	}
	rest := features[:]
	for _, part := range [][]float32{first[:], hardest[:], last[:], sum[:], whole[:]} {
		rest = rest[copy(rest, part):]
	}
	return features
}

func (r *Rater) describe(game search.Game, step tactics.Step) (vector moveVector) {
	values := vector[:0]
	var rival float32
	for _, rating := range solvers {
		var chance float32
		chance, rival = r.logChance(game, rating, step)
		values = append(values, chance)
	}
	moves := step.Before.AppendMoves(nil)
	for _, depth := range depths {
		values = append(values, r.margin(step.Move, moves, depth))
	}
	checks := 0
	for _, move := range moves {
		if tactics.Replay(step.Before, move)[0].Checks() {
			checks++
		}
	}
	side, from, to := step.Mover(), step.Move.From(), step.Move.Landing()
	retreats := tactics.RelativeRank(side, to) < tactics.RelativeRank(side, from)
	kind, tactical := step.Piece().Piece.Kind(), step.Before.IsTactical(step.Move)
	copy(vector[len(values):], []float32{
		rival, logOf(len(moves)), logOf(checks), oneIf(step.Checks()), oneIf(!tactical && !step.Checks()), oneIf(step.Before.KingAttacked(side)),
		float32(tactics.CaptureValue(step.Before, step.Move)), float32(min(0, tactics.SEE(step.Before, step.Move))),
		oneIf(retreats), float32(board.Distance(from, to)), oneIf(kind == board.King), oneIf(kind == board.Pawn), oneIf(kind == board.Queen),
	})
	return vector
}

// logChance gives the logarithm of the chance that a person plays a step, and the chance of its likeliest rival. Any mate stands for a mate.
func (r *Rater) logChance(game search.Game, rating record.Rating, step tactics.Step) (logChance, rival float32) {
	const least = 1e-4
	r.pass.Run([]movemodel.Query{{Game: game, Rating: rating}})
	chance, mates := float32(least), step.After.IsMate()
	for _, m := range r.pass.Examples[0].Moves {
		if m.Move == step.Move || mates && tactics.Replay(step.Before, m.Move).End().IsMate() {
			chance += m.Final
		} else {
			rival = max(rival, m.Final)
		}
	}
	return float32(math.Log(float64(chance))), rival
}

// margin is by how much of a win chance a short search prefers a move to all the others. The scorer is at its position already.
func (r *Rater) margin(move board.Move, all []board.Move, depth search.Depth) float32 {
	const irrelevant = 400
	own := r.pass.Scorer.Search(move, depth, -alphabeta.MateScore)
	best := max(-alphabeta.MateScore, min(own, 2*irrelevant)-2*irrelevant)
	for _, other := range all {
		if other != move {
			best = max(best, r.pass.Scorer.Search(other, depth, best))
		}
	}
	return float32(search.ChanceOf(own)-search.ChanceOf(best)) / 100
}

func logOf(count int) float32 { return float32(math.Log1p(float64(count))) }

func oneIf(condition bool) float32 {
	if condition {
		return 1
	}
	return 0
}
