package puzzles

import (
	"context"
	"slices"

	"rookery/core/board"
	"rookery/core/engine"
	"rookery/core/internal/alphabeta"
	"rookery/core/internal/calibration"
	"rookery/core/search"
)

// The nodes of one search, at each stage of mining.
const (
	scanNodes  search.Nodes = 1_000
	draftNodes search.Nodes = 2_200
	proofNodes search.Nodes = 60_000
)

// Miner finds puzzles with the built-in engine. It belongs to one goroutine.
type Miner struct {
	// Deep has it pass over the mistakes that a shallow search refutes, and look further into the others. Those set the hard puzzles.
	Deep bool

	engine    *engine.Engine
	scorer    *alphabeta.MoveScorer
	curve     calibration.Curve
	describer Describer
}

// NewMiner returns a miner.
func NewMiner() *Miner {
	return &Miner{engine: engine.New(engine.Config{TableMB: 4}), scorer: alphabeta.NewMoveScorer(), curve: calibration.Fitted()}
}

// Game returns the puzzles that a game's mistakes set. Only Standard games have any.
// Wanted is asked about each before the work of proving it.
func (m *Miner) Game(ctx context.Context, game search.Game, wanted func(ID) bool) (found []Puzzle) {
	if game.Start.Rules() != board.Standard || game.Start.Validate() != nil {
		return nil
	}
	position := game.Start
	for _, move := range game.Moves {
		if ctx.Err() != nil || !position.Allows(move) {
			break
		}
		if len(m.Losing(ctx, &position, []board.Move{move})) > 0 {
			puzzle, sound := m.Draft(ctx, &position, move)
			if sound = sound && wanted(puzzle.ID); sound {
				puzzle, sound = m.Prove(ctx, puzzle)
			}
			if sound {
				found = append(found, puzzle)
			}
		}
		position.PlayUnchecked(move)
	}
	return found
}

// Losing returns those of some moves that seem to lose a position which is not lost yet.
func (m *Miner) Losing(ctx context.Context, position *board.Position, moves []board.Move) []board.Move {
	const shallow, loses, holds = 3, -220, -110
	depth := search.Depth(7)
	if m.Deep {
		depth = 10
	}
	m.scorer.Begin(search.Game{Start: *position})
	if static, known := m.scorer.Static(); known && static < 3*loses {
		return nil
	}
	losing := slices.DeleteFunc(slices.Clone(moves), func(move board.Move) bool {
		return m.Deep && !m.scorer.Reaches(move, shallow, holds+loses/2) || m.scorer.Reaches(move, depth, loses)
	})
	if len(losing) == 0 || m.search(ctx, position, search.Limits{Nodes: scanNodes}).Score.Clamped(search.Decisive) < holds {
		return nil
	}
	return losing
}

// Draft returns the puzzle that a mistake seems to set, after short searches: one line of only moves that makes a point.
func (m *Miner) Draft(ctx context.Context, start *board.Position, mistake board.Move) (Puzzle, bool) {
	e := draft
	if m.Deep {
		e.nodes *= 3
	}
	return m.complete(ctx, Puzzle{Start: *start, Mistake: mistake}, e)
}

// Prove solves a draft again with long searches.
func (m *Miner) Prove(ctx context.Context, puzzle Puzzle) (Puzzle, bool) {
	return m.complete(ctx, puzzle, proof)
}

func (m *Miner) complete(ctx context.Context, puzzle Puzzle, e effort) (_ Puzzle, sound bool) {
	if puzzle.Solution, puzzle.Themes, sound = m.solve(ctx, puzzle.Setup().Current(), e); !sound || ctx.Err() != nil {
		return Puzzle{}, false
	}
	m.describer.Describe(&puzzle)
	return puzzle, true
}

// search scores a position with no moves as a draw, and gives it no line.
func (m *Miner) search(ctx context.Context, position *board.Position, limits search.Limits) search.Line {
	report, err := m.engine.Search(ctx, search.Game{Start: *position}, limits, nil)
	if err != nil || len(report.Lines) == 0 {
		return search.Line{Score: search.Score{View: position.Turn()}}
	}
	line := report.Lines[0]
	line.Score = line.Score.For(position.Turn())
	line.Score.Centipawns = m.curve.Apply(line.Score.Centipawns, calibration.MaterialShareOf(position))
	return line
}
