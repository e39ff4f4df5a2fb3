// Package humanplay turns the move model into an opponent: the chance of each move, the time
// spent on it, and when to resign or offer a draw. docs/opponent.md has the method.
package humanplay

import (
	"cmp"
	"context"
	"math"
	"slices"

	"rookery/core/board"
	"rookery/core/internal/alphabeta"
	"rookery/core/internal/movemodel"
	"rookery/core/search"
)

// Option is a move that a person might play.
type Option struct {
	Move board.Move
	// Prior is its probability by the model alone, and Chance that with the search's say.
	Prior, Chance float64
	// Score is as alphabeta.MoveScorer gives it. That of a very bad move is only a bound.
	Score search.Centipawns
}

// Turn is a position with its options, the likeliest first.
type Turn struct {
	movemodel.Query
	Position *board.Position
	Options  []Option
	// Best is the highest score among them.
	Best  search.Centipawns
	Depth search.Depth
}

// Predictor belongs to one goroutine. Its answers depend on nothing that it was asked before.
type Predictor struct{ pass *movemodel.Pass }

// NewPredictor returns a predictor with the embedded model.
func NewPredictor() *Predictor { return &Predictor{movemodel.NewPass(movemodel.Embedded(), 1)} }

// Predict weighs the moves of a query, or those of them that are allowed. If the context
// ends, it makes do with a shallower search.
func (p *Predictor) Predict(ctx context.Context, query movemodel.Query, style Style, allowed []board.Move) *Turn {
	p.pass.Scorer.Clear()
	p.pass.Run([]movemodel.Query{query})
	t := &Turn{Query: query, Position: query.Game.Current()}
	for _, m := range p.pass.Examples[0].Moves {
		if len(allowed) == 0 || slices.Contains(allowed, m.Move) {
			t.Options = append(t.Options, Option{Move: m.Move, Prior: float64(m.Final)})
		}
	}
	if len(t.Options) == 0 { // Under King capture the model leaves out the moves that lose the king.
		t.Options = []Option{{Move: allowed[0], Prior: 1}}
	}
	favourCastling(t.Position, t.Options)
	style = style.in(t)
	slices.SortStableFunc(t.Options, func(a, b Option) int { return cmp.Compare(b.Prior, a.Prior) })
	least := t.Options[0].Prior * math.Pow(style.leastShare(), style.Temperature)
	t.Options = slices.DeleteFunc(t.Options, func(o Option) bool { return o.Prior < least })
	p.deepen(ctx, t, style)
	t.weigh(style)
	return t
}

// deepen searches all the options one ply deeper each time, until the style's nodes are half spent.
func (p *Predictor) deepen(ctx context.Context, t *Turn, style Style) {
	const deepest = 30
	scorer, next := p.pass.Scorer, slices.Clone(t.Options)
	before := scorer.Nodes()
	for depth := search.Depth(2); depth <= deepest; depth++ {
		best := -alphabeta.MateScore
		for i := range next {
			if t.Depth > 0 && (ctx.Err() != nil || scorer.Nodes()-before > 2*style.Nodes) {
				return
			}
			next[i].Score = scorer.Search(next[i].Move, depth, style.floor(best))
			best = max(best, next[i].Score)
		}
		// The best goes first next time, since its score lets the others be cut short.
		slices.SortStableFunc(next, func(a, b Option) int { return cmp.Compare(b.Score, a.Score) })
		copy(t.Options, next)
		t.Best, t.Depth = best, depth
		if scorer.Nodes()-before >= style.Nodes/2 {
			return
		}
	}
}

// Score converts an option's score, for the last turn predicted.
func (p *Predictor) Score(o Option) search.Score { return p.pass.Scorer.Score(o.Score) }

// Nodes counts the positions searched for the last turn.
func (p *Predictor) Nodes() search.Nodes { return p.pass.Scorer.Nodes() }

// Reweigh sets the chances as another style would, without searching again.
func (t *Turn) Reweigh(style Style) { t.weigh(style.in(t)) }

func (t *Turn) weigh(style Style) {
	total := 0.0
	for i, o := range t.Options {
		t.Options[i].Chance = math.Pow(o.Prior, 1/style.Temperature) * math.Exp(-style.penalty(t.Best, o.Score))
		total += t.Options[i].Chance
	}
	for i := range t.Options {
		t.Options[i].Chance /= total
	}
	slices.SortStableFunc(t.Options, func(a, b Option) int { return cmp.Compare(b.Chance, a.Chance) })
}
