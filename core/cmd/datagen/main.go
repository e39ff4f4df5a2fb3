// Datagen writes the positions that the network is trained on, scored by Stockfish. See docs/network.md.
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/signal"
	"runtime"
	"sync"
	"syscall"
	"time"

	"golang.org/x/sync/errgroup"

	"rookery/core/atomicfile"
	"rookery/core/board"
	"rookery/core/cmd/internal/corpus"
	"rookery/core/cmd/internal/sample"
	"rookery/core/search"
	"rookery/core/uci"
)

type config struct {
	folder, teacher                string
	shards, gamesPerShard, threads int
	seed                           uint64
}

func main() {
	var c config
	flag.StringVar(&c.folder, "data", "", "the `folder` for the shards; those that are there already are kept")
	installed, _ := uci.FindStockfish()
	flag.StringVar(&c.teacher, "stockfish", installed, "the `program` that scores the positions")
	flag.IntVar(&c.shards, "shards", 360, "how many shards to have in the end")
	flag.IntVar(&c.gamesPerShard, "games", 1000, "how many recorded games each shard starts from")
	flag.IntVar(&c.threads, "threads", runtime.NumCPU(), "how many shards are made at once")
	flag.Uint64Var(&c.seed, "seed", 1, "seed of the random choices")
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, c, flag.Args(), os.Stdout)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "datagen:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, c config, files []string, out io.Writer) error {
	if c.folder == "" || len(files) == 0 || min(c.shards, c.gamesPerShard, c.threads) < 1 {
		return errors.New("it needs -data, one PGN file or more, and -shards, -games and -threads of 1 or more")
	}
	if c.teacher == "" {
		return errors.New("no Stockfish is installed; name one with -stockfish")
	}
	games, err := readGames(files, c.seed)
	if err != nil {
		return err
	}
	if len(games) < 2*c.gamesPerShard {
		return fmt.Errorf("the files hold %d games, and two shards need %d", len(games), 2*c.gamesPerShard)
	}
	if err := os.MkdirAll(c.folder, 0o755); err != nil {
		return err
	}
	var printing sync.Mutex
	workers, working := errgroup.WithContext(ctx)
	workers.SetLimit(c.threads)
	for shard := range sample.Shard(c.shards) {
		if _, err := os.Stat(shard.Path(c.folder)); err == nil || working.Err() != nil {
			continue
		}
		workers.Go(func() error {
			began := time.Now()
			count, err := writeShard(working, c, shard, gamesOf(shard, games, c.gamesPerShard))
			if err == nil {
				printing.Lock()
				defer printing.Unlock()
				fmt.Fprintf(out, "shard %d: %d positions, %.0f a second\n", shard, count, float64(count)/time.Since(began).Seconds())
			}
			return err
		})
	}
	err = workers.Wait()
	return cmp.Or(context.Cause(ctx), err)
}

// readGames shuffles the games, so that every shard has some of each file.
func readGames(files []string, seed uint64) (games []search.Game, err error) {
	for _, path := range files {
		err = corpus.Read(path, func(game corpus.Game) error {
			if game.Start.Validate() == nil && game.Start.Rules() != board.KingCapture {
				games = append(games, game.Game)
			}
			return nil
		})
		if err != nil {
			return nil, fmt.Errorf("reading %s: %w", path, err)
		}
	}
	rand.New(rand.NewPCG(seed, 0)).Shuffle(len(games), func(i, j int) { games[i], games[j] = games[j], games[i] })
	return games, nil
}

// gamesOf goes round the games again when they run out, but never back to the validation shard's.
func gamesOf(shard sample.Shard, games []search.Game, each int) []search.Game {
	first := 0
	if shard != sample.Validation {
		first = each * (1 + (int(shard)-1)%(len(games)/each-1))
	}
	return games[first : first+each]
}

func writeShard(ctx context.Context, c config, shard sample.Shard, games []search.Game) (positions int, err error) {
	s := newSampler(rand.New(rand.NewPCG(c.seed, 1+uint64(shard))))
	for _, game := range games {
		s.addRecorded(game)
		s.addPlayout(ctx, game)
	}
	groups, err := label(ctx, c.teacher, s.requests)
	if err != nil {
		return 0, err
	}
	var data []byte
	for i := range groups {
		if count := len(groups[i].Lines); count > 0 {
			data, positions = groups[i].Append(data), positions+count
		}
	}
	return positions, atomicfile.WriteFile(shard.Path(c.folder), data, 0o644)
}
