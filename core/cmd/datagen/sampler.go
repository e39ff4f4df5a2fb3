package main

import (
	"context"
	"math/rand/v2"

	"rookery/core/board"
	"rookery/core/engine"
	"rookery/core/internal/alphabeta"
	"rookery/core/search"
)

const (
	// movesPerPosition costs no more time for each score than any higher number.
	movesPerPosition = 8
	// Before this ply a recorded position is taken less often, since many games share it.
	openingPlies = 24

	// A playout ends after playoutPlies, or when nothing has changed for stalePlies.
	playoutPlies = 140
	stalePlies   = 24
)

const (
	playoutNodes search.Nodes = 60
	// decided ends a playout too.
	decided search.Centipawns = 800
)

// request asks for the scores of some moves in a position.
type request struct {
	position board.Position
	moves    []board.Move
}

// sampler chooses the positions to score.
type sampler struct {
	random   *rand.Rand
	engine   *engine.Engine
	requests []request
}

func newSampler(random *rand.Rand) *sampler {
	return &sampler{random: random, engine: engine.New(engine.Config{TableMB: 1})}
}

// addRecorded takes up to half of a game's positions, and fewer of the lopsided ones.
func (s *sampler) addRecorded(game search.Game) {
	position := game.Start
	for ply, played := range game.Moves {
		lead := alphabeta.MaterialLead(&position)
		chance := 0.5 * min(1, float64(ply)/openingPlies) * min(1, 3/float64(1+max(lead, -lead)))
		if s.random.Float64() < chance {
			s.add(&position, played)
		}
		position.PlayUnchecked(played)
	}
}

// addPlayout has the engine play on quickly from some point of a game, or now and then
// from a Chess960 start. That brings the endings which people resign or agree before.
func (s *sampler) addPlayout(ctx context.Context, recorded search.Game) {
	recorded.Moves = recorded.Moves[:s.random.IntN(len(recorded.Moves)+1)]
	game := search.Game{Start: *recorded.Current()}
	if start, err := board.Start960(board.Arrangement(s.random.IntN(960))); err == nil && s.random.IntN(10) == 0 {
		game.Start = start
	}
	for position := game.Start; len(game.Moves) < playoutPlies && position.HalfMoves() < stalePlies; {
		report, err := s.engine.Search(ctx, game, search.Limits{Nodes: playoutNodes}, nil)
		if err != nil || len(report.Lines) == 0 {
			return
		}
		if score := report.Lines[0].Score.Clamped(decided); max(score, -score) == decided {
			return
		}
		move := report.Move
		s.add(&position, move)
		if s.random.IntN(12) == 0 {
			if other := s.shuffledMoves(&position)[0]; alphabeta.SEEAtLeast(&position, other, -100) {
				move = other
			}
		}
		position.PlayUnchecked(move)
		game.Moves = append(game.Moves, move)
	}
}

// add asks for the move played and some random ones, as a search meets them. Those that
// leave something to capture are drawn less often: they take longer, and half are lost.
func (s *sampler) add(p *board.Position, played board.Move) {
	moves := append(make([]board.Move, 0, movesPerPosition), played)
	for _, m := range s.shuffledMoves(p) {
		after := p.AfterUnchecked(m)
		if m != played && (isQuiet(&after) || s.random.IntN(8) == 0) {
			if moves = append(moves, m); len(moves) == movesPerPosition {
				break
			}
		}
	}
	s.requests = append(s.requests, request{*p, moves})
}

func (s *sampler) shuffledMoves(p *board.Position) []board.Move {
	moves := p.AppendMoves(make([]board.Move, 0, 64))
	s.random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	return moves
}
