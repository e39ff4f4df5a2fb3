package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"

	"github.com/klauspost/compress/zstd"

	"rookery/core/board"
	"rookery/core/pgn"
	"rookery/core/record"
)

const (
	scaleFactor = 10
	// A generated game keeps so many plies of a master game, and goes on at random for as long as that did.
	keptPlies = 20
)

var (
	linearTarget = target{atMost, scaleFactor}
	flatTarget   = target{atMost, 1.25}
)

// unpackMasterGames writes the public master games into a folder, and returns the file's path.
func unpackMasterGames(folder string) (string, error) {
	corpus := os.Getenv("ROOKERY_CORPUS")
	if corpus == "" {
		return "", errNoCorpus
	}
	packed, err := os.ReadFile(filepath.Join(corpus, "masters.pgn.zst"))
	if err != nil {
		return "", err
	}
	unpacker, err := zstd.NewReader(nil)
	if err != nil {
		return "", err
	}
	defer unpacker.Close()
	text, err := unpacker.DecodeAll(packed, nil)
	if err != nil {
		return "", err
	}
	path := filepath.Join(folder, "masters.pgn")
	return path, os.WriteFile(path, text, 0o600)
}

// measureScale sets ten generated games for each master game beside one for each.
func measureScale(opts options) ([]comparison, error) {
	masters, err := unpackMasterGames(opts.folder)
	if err != nil {
		return nil, err
	}
	files := sides[string]{ours: filepath.Join(opts.folder, "many.pgn"), peer: filepath.Join(opts.folder, "few.pgn")}
	if err := errors.Join(generateGames(files.ours, masters, scaleFactor, nil), generateGames(files.peer, masters, 1, nil)); err != nil {
		return nil, err
	}
	results, err := takeTurns(opts.rounds, files, func(games string) (libraryResult, error) { return measureOurLibrary(opts, games) })
	if err != nil {
		return nil, err
	}
	return []comparison{
		compare("import, ms", linearTarget, results, libraryResult.importMilliseconds),
		compare("peak memory of the import, MiB", flatTarget, results, func(r libraryResult) float64 { return r.peak.mebibytes() }),
		compare("library.db, MiB", linearTarget, results, func(r libraryResult) float64 { return r.stored.mebibytes() }),
		compare("a change and its daily backup, ms", flatTarget, results, func(r libraryResult) float64 { return milliseconds(r.backedUp) }),
		compare("slowest search, ms", linearTarget, results, libraryResult.slowestMilliseconds),
		compare("first search, with nothing read yet, ms", linearTarget, results, func(r libraryResult) float64 { return milliseconds(r.firstAnswer) }),
		compare("first list by text, sorted, ms", linearTarget, results, func(r libraryResult) float64 { return milliseconds(r.listed) }),
	}, nil
}

// generateGames lets adjust, unless it is nil, change each game before it is written.
func generateGames(path, masters string, times int, adjust func(number int, game *record.Tree)) error {
	source, err := os.ReadFile(masters)
	if err != nil {
		return err
	}
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	out, random := bufio.NewWriter(file), rand.New(rand.NewPCG(1, 1))
	written := 0
	for round := 0; round < times && err == nil; round++ {
		err = pgn.Read(bytes.NewReader(source), pgn.Encoding{}, func(master *pgn.Parsed) error {
			game := variantOf(master.Tree, random)
			game.Tags.Set("Site", fmt.Sprint(master.Tree.Tags.Get("Site"), " ", round))
			if adjust != nil {
				adjust(written, game)
			}
			written++
			return pgn.WriteTree(out, game)
		})
	}
	return errors.Join(err, out.Flush(), file.Close())
}

func variantOf(master *record.Tree, random *rand.Rand) *record.Tree {
	position := master.Position(record.Root)
	game, at := record.NewTree(*position), record.Root
	game.Tags = master.Tags
	var room [board.MoveCapacity]board.Move
	for id := range master.Line(record.Root) {
		move := master.Move(id)
		if game.Size() > keptPlies {
			moves := position.AppendMoves(room[:0])
			if len(moves) == 0 {
				break
			}
			move = moves[random.IntN(len(moves))]
		}
		at = game.AddUnchecked(at, move)
		record.Advance(position, move)
	}
	if !position.HasMoves() {
		game.Tags.Set("Result", record.Unfinished.String()) // The master's result would contradict the board.
	}
	return game
}
