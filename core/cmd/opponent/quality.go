package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/cmd/internal/corpus"
	"rookery/core/internal/humanplay"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/search"
)

// judgedTurn is a position with the opponent's chances, the person's move, and what each move loses.
type judgedTurn struct {
	*humanplay.Turn
	played board.Move
	losses verdict
	// weights has the moves that were judged, each with how many like it that it stands for.
	weights map[board.Move]float64
}

// quality is the mean loss of winning chances, and the percentage of blunders.
type quality struct{ loss, blunders float64 }

func (q *quality) add(loss search.WinChance, weight float64) {
	q.loss += weight * float64(loss)
	if loss >= review.BlunderDrop {
		q.blunders += 100 * weight
	}
}

// compare takes the opponent's figures as expectations over its moves, which is what sampling would tend to.
func compare(turns []judgedTurn, style humanplay.Style) (people, opponent quality, predicted share) {
	each := 1 / float64(len(turns))
	for _, t := range turns {
		t.Reweigh(style)
		people.add(t.losses[t.played], each)
		predicted.add(t.Options[0].Move == t.played)
		for _, o := range t.Options {
			opponent.add(t.losses[o.Move], each*o.Chance*t.weights[o.Move])
		}
	}
	return people, opponent, predicted
}

// reportQuality compares the opponent's errors with people's in the same positions.
func reportQuality(ctx context.Context, c *config) error {
	if c.engine == "" {
		return errors.New("it needs an -engine to judge")
	}
	games, err := c.readGames()
	if err != nil {
		return err
	}
	j, err := loadJudge(c.cache)
	if err != nil {
		return err
	}
	choices := corpus.Choices(games, corpus.OpeningPlies)
	for _, rating := range c.ratings() {
		sampled := c.sample(choices, func(choice corpus.Choice) bool {
			// A game with no time control may be bullet.
			return bandOf(choice.Rating()) == rating && choice.Game.Allowance != clock.Allowance{}
		})
		turns, err := c.judgeTurns(ctx, j, sampled, rating)
		if err := errors.Join(err, j.save(c.cache)); err != nil {
			return err
		}
		if len(turns) > 0 {
			c.printQuality(turns, rating)
		}
	}
	return nil
}

func (c *config) judgeTurns(ctx context.Context, j *judge, choices []corpus.Choice, rating record.Rating) ([]judgedTurn, error) {
	turns := make([]judgedTurn, len(choices))
	return turns, c.forEach(ctx, len(choices), func(w *worker, i int) (err error) {
		query := choices[i].Query()
		query.Rating, query.Hurried = rating, false
		t := judgedTurn{Turn: w.Predict(ctx, query, humanplay.StyleOf(rating), nil), played: choices[i].Played()}
		moves := []board.Move{t.played}
		t.weights = thin(t.Turn)
		moves = slices.AppendSeq(moves, maps.Keys(t.weights))
		t.losses, err = j.losses(ctx, w.engine, search.Depth(c.depth), query.Game, moves)
		turns[i] = t
		return err
	})
}

// thin spares the judge most of the unlikely moves, by a draw that is the same in every run.
func thin(t *humanplay.Turn) map[board.Move]float64 {
	const alwaysFrom = 0.08
	weights := map[board.Move]float64{}
	for _, o := range t.Options {
		kept := min(1, o.Prior/alwaysFrom)
		if rand.New(rand.NewPCG(uint64(t.Position.Hash()), uint64(o.Move))).Float64() < kept {
			weights[o.Move] = 1 / kept
		}
	}
	return weights
}

func (c *config) printQuality(turns []judgedTurn, rating record.Rating) {
	style := humanplay.StyleOf(rating)
	people, opponent, predicted := compare(turns, style)
	margin := 196 * math.Sqrt(people.blunders/100*(1-people.blunders/100)/float64(len(turns)))
	fmt.Fprintf(c.out, "%v\tloss %.2f, people %.2f (%.2f×)\tblunders %.2f%%, people %.2f%% ± %.2f (%.2f×)\tpredicts %v\n", rating,
		opponent.loss, people.loss, opponent.loss/people.loss, opponent.blunders, people.blunders, margin, opponent.blunders/people.blunders, predicted)
	if !c.fit {
		return
	}
	for _, style.Temperature = range []float64{0.7, 0.85, 1, 1.15} {
		fmt.Fprintf(c.out, "\ttemperature %.2f:", style.Temperature)
		for _, style.Caution = range []float64{0, 0.01, 0.02, 0.03, 0.045, 0.06, 0.08, 0.11} {
			_, tried, _ := compare(turns, style)
			fmt.Fprintf(c.out, "  %.3f: %.2f× %.2f×", style.Caution, tried.loss/people.loss, tried.blunders/people.blunders)
		}
		fmt.Fprintln(c.out)
	}
}
