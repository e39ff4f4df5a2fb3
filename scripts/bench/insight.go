package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"time"

	"rookery/core/board"
	"rookery/core/insight"
	"rookery/core/library"
	"rookery/core/pgn"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/search"
)

const (
	measuredPlayer = "Measured, Player"
	// The player has every hundredth game, so that some are in every block, up to reviewedGames.
	playerSpacing, reviewedGames = 100, 10_000
	// Each master's name becomes several, since a real million games have some hundred thousand players.
	namesakes   = 23
	suggestions = 6
)

// measurePlayer times what Insights does for a player with reviewed games, in the library of measureScale. Each figure is read warm.
func measurePlayer(opts options) ([]comparison, error) {
	ctx, games := context.Background(), filepath.Join(opts.folder, "many.pgn")
	masters, err := unpackMasterGames(opts.folder)
	if err != nil {
		return nil, err
	}
	if err := generateGames(games, masters, scaleFactor, giveToPlayer); err != nil {
		return nil, err
	}
	lib := library.New(filepath.Join(opts.folder, "data"))
	defer lib.Close()
	if _, err := lib.ImportFile(ctx, games, pgn.Encoding{}, nil); err != nil {
		return nil, err
	}
	query := library.Query{Player: library.Named(measuredPlayer)}
	reviewed, err := reviewAtRandom(ctx, lib, query)
	if err != nil {
		return nil, err
	}
	complete := func(typed string) func() error {
		return func() error {
			_, err := lib.Complete(typed, suggestions)
			return err
		}
	}
	var comparisons []comparison
	for _, figure := range []struct {
		name  string
		limit time.Duration
		run   func() error
	}{
		{"completing one letter", 50 * time.Millisecond, complete("a")},
		{"completing a common prefix", 50 * time.Millisecond, complete("kar")},
		{"completing with no match", 50 * time.Millisecond, complete("zzqx")},
		{"a player's page", 300 * time.Millisecond, func() error { return readProfile(ctx, lib, query) }},
		{fmt.Sprintf("insights over %d reviewed games", reviewed), time.Second, func() error { return readReport(ctx, lib, query) }},
	} {
		c := comparison{figure: figure.name + ", ms", peer: samples{milliseconds(figure.limit)}, target: target{atMost, 1}}
		for range 1 + opts.rounds {
			started := time.Now()
			if err := figure.run(); err != nil {
				return nil, fmt.Errorf("%s: %w", figure.name, err)
			}
			c.ours = append(c.ours, milliseconds(time.Since(started)))
		}
		c.ours = slices.Delete(c.ours, 0, 1) // The first run warms the caches.
		comparisons = append(comparisons, c)
	}
	return comparisons, nil
}

func readProfile(ctx context.Context, lib *library.Library, query library.Query) error {
	selection, err := insight.Select(ctx, lib, query)
	if err == nil {
		_, err = selection.Profile()
	}
	return err
}

func readReport(ctx context.Context, lib *library.Library, query library.Query) error {
	selection, err := insight.Select(ctx, lib, query)
	if err != nil {
		return err
	}
	if err := selection.Read(ctx, nil, nil); err != nil {
		return err
	}
	if report := selection.Report(); len(report.TimeLeft) == 0 || len(selection.Games.Unreviewed()) > 0 {
		return errors.New("the clocks or the reviews were not read")
	}
	return nil
}

// giveToPlayer makes some of the generated games the measured player's, with a clock time for every move.
func giveToPlayer(number int, game *record.Tree) {
	game.Tags = slices.Clone(game.Tags)
	for _, side := range []string{"White", "Black"} {
		game.Tags.Set(side, fmt.Sprint(game.Tags.Get(side), " ", number%namesakes))
	}
	own := number / playerSpacing
	if number%playerSpacing != 0 || own >= reviewedGames {
		return
	}
	game.Tags.Set([]string{"White", "Black"}[own%2], measuredPlayer)
	game.Tags.Set("TimeControl", "180+0")
	left := 180.0
	for node := range game.Line(record.Root) {
		game.SetNotes(node, record.Notes{After: record.Comment(fmt.Sprintf("[%%clk 0:%02d:%02d]", int(left)/60, int(left)%60))})
		left *= 0.97
	}
}

// reviewAtRandom stores a finished review of each game that a query picks, and counts them.
// Its scores wander at random, since an engine would take days.
func reviewAtRandom(ctx context.Context, lib *library.Library, query library.Query) (int, error) {
	listing, err := lib.List(ctx, query)
	if err != nil {
		return 0, err
	}
	failures := make([]error, listing.Len())
	err = lib.ReadGames(ctx, listing, nil, func(row int, tree *record.Tree, _ *review.Summary) {
		failures[row] = lib.SaveReview(listing.Ref(row), randomReview(review.MainLine(tree), rand.New(rand.NewPCG(1, uint64(row)))))
	})
	return listing.Len(), errors.Join(err, errors.Join(failures...))
}

func randomReview(game record.Record, random *rand.Rand) *review.Review {
	const meanLoss = 40 // centipawns
	found, score := &review.Review{Game: game}, search.Score{View: board.White}
	for ply := range game.Len() + 1 {
		position := game.Position(ply)
		moves := position.AppendMoves(nil)
		found.Evaluations = append(found.Evaluations, review.Evaluation{
			Stage: review.Confirmed, Best: search.Line{Score: score, Moves: moves[:min(1, len(moves))]}, SecondBest: new(score),
		})
		loss := search.Centipawns(meanLoss * random.ExpFloat64())
		if position.Turn() == board.White {
			loss = -loss
		}
		score.Centipawns += loss
	}
	return found
}
