package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/store"
)

// searchedLine is searched after each of its moves: a Najdorf, well into the middlegame.
var searchedLine = strings.Fields("e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Be3 e5 Nb3 Be6 f3 Be7 Qd2 O-O O-O-O Nbd7 g4 b5 g5 b4")

var (
	importTarget = target{atMost, 1}
	searchTarget = target{atMost, 2}
)

// libraryResult is one import into an empty database, and the searches after it.
type libraryResult struct {
	imported time.Duration
	peak     kibibytes
	stored   kibibytes
	// firstAnswer is the last position's search as the first thing that a new program does.
	firstAnswer, listed time.Duration
	searches            []time.Duration
	found               []int
	// backedUp is a change and the daily backup after it.
	backedUp time.Duration
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1e3 }

func (r libraryResult) importMilliseconds() float64  { return milliseconds(r.imported) }
func (r libraryResult) slowestMilliseconds() float64 { return milliseconds(slices.Max(r.searches)) }

func measureLibrary(opts options) ([]comparison, error) {
	games, err := unpackMasterGames(opts.folder)
	if err != nil {
		return nil, err
	}
	type program func() (libraryResult, error)
	results, err := takeTurns(opts.rounds, sides[program]{
		ours: func() (libraryResult, error) { return measureOurLibrary(opts, games) },
		peer: func() (libraryResult, error) { return measureScid(opts.folder, games) },
	}, func(p program) (libraryResult, error) { return p() })
	if err != nil {
		return nil, err
	}
	comparisons := []comparison{compare("import, ms", importTarget, results, libraryResult.importMilliseconds)}
	for ply, move := range searchedLine {
		figure := fmt.Sprintf("search after ply %d, %s (%d and %d games), ms", ply+1, move, results.ours[0].found[ply], results.peer[0].found[ply])
		comparisons = append(comparisons, compare(figure, searchTarget, results, func(r libraryResult) float64 { return milliseconds(r.searches[ply]) }))
	}
	return comparisons, nil
}

func measureOurLibrary(opts options, games string) (result libraryResult, err error) {
	ctx, data := context.Background(), filepath.Join(opts.folder, "data")
	defer func() { err = errors.Join(err, os.RemoveAll(data)) }()

	started := time.Now()
	result.peak, err = runToEnd(exec.CommandContext(ctx, opts.rookery, "--data", data, "import", games))
	if err != nil {
		return result, fmt.Errorf("importing: %w", err)
	}
	result.imported = time.Since(started)
	file, err := os.Stat(filepath.Join(data, "library.db"))
	if err != nil {
		return result, err
	}
	result.stored = kibibytes(file.Size() / 1024)

	positions := []board.Position{board.Start(board.Standard)}
	for _, san := range searchedLine {
		position := positions[len(positions)-1]
		move, err := position.ParseSAN(san)
		if err != nil {
			return result, err
		}
		position.PlayUnchecked(move)
		positions = append(positions, position)
	}
	lib := library.New(data)
	defer lib.Close()
	for _, position := range slices.Concat(positions[len(positions)-1:], positions[1:]) {
		started = time.Now()
		found, err := lib.Explore(ctx, &position, library.Query{})
		if err != nil {
			return result, err
		}
		result.searches, result.found = append(result.searches, time.Since(started)), append(result.found, found.Games.Len())
	}
	result.firstAnswer, result.searches, result.found = result.searches[0], result.searches[1:], result.found[1:]

	started = time.Now()
	_, err = lib.List(ctx, library.Query{Text: "sicilian", Order: library.ByDate})
	result.listed = time.Since(started)

	started = time.Now()
	err = errors.Join(err, lib.AddAttempt(store.Attempt{Exercise: "any", At: started}))
	lib.Close()
	result.backedUp = time.Since(started)
	return result, err
}
