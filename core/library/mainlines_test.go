package library_test

import (
	"slices"
	"strings"
	"testing"

	"rookery/core/board"
	"rookery/core/internal/chesstest"
	"rookery/core/library"
	"rookery/core/pgn"
)

func TestMainLinesAreThoseOfTheGamesAskedFor(t *testing.T) {
	const games = "1. d4 d5 2. c4 *\n\n1. e4 (1. b3) c5 *\n\n1. Nf3 *\n"
	lib := library.New(t.TempDir())
	t.Cleanup(lib.Close)
	if _, err := lib.Import(t.Context(), "games.pgn", strings.NewReader(games), int64(len(games)), pgn.Encoding{}, nil); err != nil {
		t.Fatal(err)
	}
	listing, err := lib.List(t.Context(), library.Query{})
	if err != nil {
		t.Fatal(err)
	}
	lines, err := lib.MainLines([]library.GameRef{listing.Ref(1), library.RoomRef("gone")})
	if want := chesstest.Moves(t, board.Start(board.Standard), "e4 c5"); err != nil || len(lines) != 1 || !slices.Equal(lines[listing.Ref(1)], want) {
		t.Errorf("got %v, %v", lines, err)
	}
}
