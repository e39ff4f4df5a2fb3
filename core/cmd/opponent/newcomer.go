package main

import (
	"context"
	"math/rand/v2"

	"rookery/core/board"
	"rookery/core/internal/alphabeta"
	"rookery/core/search"
)

// newcomer stands in for someone who learned the moves today. They give a mate that is there, take
// the largest piece that is free, and look whether their own move's square is safe three times in four.
// Beyond that they move at random.
type newcomer struct{ random *rand.Rand }

func newNewcomer(_ context.Context, seed uint64) (search.Engine, error) {
	return newcomer{rand.New(rand.NewPCG(seed, 0))}, nil
}

func (n newcomer) Search(_ context.Context, game search.Game, _ search.Limits, _ func(search.Report)) (search.Report, error) {
	p, looks := game.Current(), n.random.IntN(4) > 0
	best, highest := board.NoMove, -1000.0
	for _, m := range p.AppendMoves(nil) {
		after, appeal := p.AfterUnchecked(m), n.random.Float64()
		switch {
		case after.IsMate(), p.Captured(m).Kind() == board.King:
			appeal += 100
		case looks && !alphabeta.SEEAtLeast(p, m, 0):
			appeal -= 10
		default:
			appeal += float64(p.Captured(m).Kind() + m.Promotion())
		}
		if appeal > highest {
			best, highest = m, appeal
		}
	}
	return search.Report{Move: best}, nil
}
