package main

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"rookery/core/board"
	"rookery/core/cmd/internal/corpus"
	"rookery/core/cmd/internal/learn"
	"rookery/core/internal/movemodel"
	"rookery/core/search"
)

// tally sums up how well moves were predicted.
type tally struct{ count, loss, right, firstRight, candidates, covered float64 }

func (t *tally) add(other tally) {
	*t = tally{
		t.count + other.count, t.loss + other.loss, t.right + other.right,
		t.firstRight + other.firstRight, t.candidates + other.candidates, t.covered + other.covered,
	}
}

func tallyOf(e *movemodel.Example, played board.Move) tally {
	index := slices.IndexFunc(e.Moves, func(m movemodel.Move) bool { return m.Move == played })
	t := tally{count: 1, loss: -math.Log(float64(e.Moves[index].Final)), candidates: float64(len(e.Candidates))}
	if slices.MaxFunc(e.Moves, func(a, b movemodel.Move) int { return cmp.Compare(a.Final, b.Final) }).Move == played {
		t.right = 1
	}
	if e.Candidates[0].Index == index {
		t.firstRight = 1
	}
	if slices.ContainsFunc(e.Candidates, func(c movemodel.Candidate) bool { return c.Index == index }) {
		t.covered = 1
	}
	return t
}

func (t tally) String() string {
	return fmt.Sprintf("loss %.4f, %.2f%% right (first head %.1f%%, %.1f%% among %.1f candidates)",
		t.loss/t.count, 100*t.right/t.count, 100*t.firstRight/t.count, 100*t.covered/t.count, t.candidates/t.count)
}

// trainer shares the work on a model among threads.
type trainer struct {
	*model
	passes []*pass
}

func newTrainer(threads int, seed uint64) *trainer {
	t := &trainer{model: newModel(threads, seed)}
	for thread := range threads {
		t.passes = append(t.passes, t.newPass(thread))
	}
	return t
}

// notLearning is the step of a run that only measures.
const notLearning = -1

// One game in forgetOneIn is shown with few earlier moves or none, as one from a set-up position has.
const forgetOneIn = 25

func lastPlies(game search.Game, plies int) search.Game {
	cut := max(0, len(game.Moves)-plies)
	return search.Game{Start: *search.Game{Start: game.Start, Moves: game.Moves[:cut]}.Current(), Moves: game.Moves[cut:]}
}

// run predicts some choices, and leaves their gradients for update.
func (t *trainer) run(choices []corpus.Choice, step int) (total tally) {
	threads := len(t.passes)
	tallies := make([]tally, threads)
	_ = learn.OnEachThread(threads, func(thread int) error {
		p, random := t.passes[thread], rand.New(rand.NewPCG(uint64(step), uint64(thread)))
		p.Scorer.Clear()
		queries, played := make([]movemodel.Query, 0, chunk), make([]board.Move, 0, chunk)
		for i := thread * chunk; i < len(choices); i += threads * chunk {
			queries, played = queries[:0], played[:0]
			for _, c := range choices[i:min(i+chunk, len(choices))] {
				query := c.Query()
				if step != notLearning && random.IntN(forgetOneIn) == 0 {
					query.Game = lastPlies(query.Game, random.IntN(4))
				}
				queries, played = append(queries, query), append(played, c.Played())
			}
			p.Run(queries)
			for j := range p.Examples {
				tallies[thread].add(tallyOf(&p.Examples[j], played[j]))
			}
			if step != notLearning {
				p.backward(played, random)
			}
		}
		return nil
	})
	for _, part := range tallies {
		total.add(part)
	}
	return total
}
