package main

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"rookery/core/board"
	"rookery/core/cmd/internal/sample"
	"rookery/core/internal/chesstest"
	"rookery/core/search"
	"rookery/core/uci"
)

func TestOnlyQuietEndsAreKeptWithTheMoversScore(t *testing.T) {
	root := *chesstest.Game(t, board.Standard, "", "e2e4 e7e5").Current()
	answers := `info string NNUE evaluation enabled
info depth 1 multipv 1 score mate 3 nodes 9 pv d1h5
info depth 1 multipv 2 score cp 30 nodes 9 pv b1c3
info depth 1 multipv 3 score cp -400 nodes 9 pv f1a6 b8a6
info depth 1 multipv 4 score cp -900 nodes 9 pv f2f4
bestmove d1h5
`
	groups, err := readAnswers(strings.NewReader(answers), []request{{position: root}})
	want := []sample.Group{{Root: root, Lines: []sample.Line{
		{Moves: chesstest.Moves(t, root, "b1c3"), Score: -30}, {Moves: chesstest.Moves(t, root, "f1a6 b8a6"), Score: -400},
	}}}
	if err != nil || !reflect.DeepEqual(groups, want) {
		t.Errorf("%+v, %v", groups, err)
	}
	if _, err := readAnswers(strings.NewReader(answers), []request{{position: root}, {position: root}}); err == nil {
		t.Error("a missing answer goes unnoticed")
	}
}

func TestNoOtherShardHasTheValidationGames(t *testing.T) {
	games := make([]search.Game, 35)
	for shard := range sample.Shard(9) {
		if first := &gamesOf(shard, games, 10)[0]; (first == &games[0]) != (shard == sample.Validation) {
			t.Errorf("shard %d", shard)
		}
	}
}

func TestARunIsRepeatableAndGoesOnWhereItStopped(t *testing.T) {
	teacher, found := uci.FindStockfish()
	if !found {
		t.Skip("Stockfish is not installed")
	}
	games := filepath.Join(t.TempDir(), "games.pgn")
	const game = "[Result \"*\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O Nf6 5. d3 d6 6. c3 O-O *\n\n"
	if err := os.WriteFile(games, []byte(strings.Repeat(game, 6)), 0o644); err != nil {
		t.Fatal(err)
	}
	generate := func(c config) (shards [][]byte, log string) {
		var out strings.Builder
		if err := run(t.Context(), c, []string{games}, &out); err != nil {
			t.Fatal(err)
		}
		for shard := range sample.Shard(c.shards) {
			data, err := os.ReadFile(shard.Path(c.folder))
			if _, damaged := sample.Size(data); err != nil || damaged != nil {
				t.Fatal(err, damaged)
			}
			shards = append(shards, data)
		}
		return shards, out.String()
	}
	c := config{folder: t.TempDir(), teacher: teacher, shards: 2, gamesPerShard: 3, threads: 2, seed: 7}
	atOnce, _ := generate(c)
	c.folder, c.shards, c.threads = t.TempDir(), 1, 1
	generate(c)
	c.shards = 2
	resumed, log := generate(c)
	if !reflect.DeepEqual(atOnce, resumed) || bytes.Equal(atOnce[0], atOnce[1]) || strings.Contains(log, "shard 0") {
		t.Errorf("the shards differ between runs, are alike, or were made again: %s", log)
	}

	c.teacher, c.shards = filepath.Join(c.folder, "missing"), 3
	if err := run(t.Context(), c, []string{games}, io.Discard); err == nil || !strings.Contains(err.Error(), c.teacher) {
		t.Errorf("without a teacher: %v", err)
	}
}
