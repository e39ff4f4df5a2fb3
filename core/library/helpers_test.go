package library_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"rookery/core/board"
	"rookery/core/internal/chesstest"
	"rookery/core/library"
	"rookery/core/pgn"
	"rookery/core/record"
	"rookery/core/store"
)

const someGames = `[Event "Spring Open"] [Date "1999.04.02"] [White "Réti, Rosa"] [Black "김하늘"] [WhiteElo "2100"] [Result "1-0"]

1. e4 {[%clk 0:05:00] The usual.} c5 $1 (1... e5 2. Nf3 (2. f4 {[%cal Gf4e5]}) 2... --) 2. Nf3 d6 1-0

[Event "Autumn Open"]
[Date "2004.??.??"]
[White "Brown"]
[Black "Réti, Rosa"]
[WhiteElo "2400"]
[Result "0-1"]

1. Nf3 d6 2. e4 c5 3. d4 0-1

[Event "Club"]
[White "Adams"]
[Black "Brown"]

1. d4 d5 2. Ke4 e6 *

[Event "Club"]
[Variant "King capture"]
[Date "2010.12.31"]
[Result "1-0"]

1. e4 f6 2. Qh5 a6 3. Qxe8# 1-0
`

func newLibrary(t *testing.T, folder string) *library.Library {
	t.Helper()
	l := library.New(folder)
	t.Cleanup(l.Close)
	return l
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func importText(t *testing.T, l *library.Library, text string) library.Report {
	t.Helper()
	return importAs(t, l, "games.pgn", text, pgn.Encoding{})
}

func importAs(t *testing.T, l *library.Library, name, text string, encoding pgn.Encoding) library.Report {
	t.Helper()
	report, err := l.Import(t.Context(), name, strings.NewReader(text), int64(len(text)), encoding, nil)
	must(t, err)
	return report
}

func wantSources(t *testing.T, l *library.Library, want string) {
	t.Helper()
	sources, err := l.Sources()
	must(t, err)
	var got []string
	for _, source := range sources {
		got = append(got, fmt.Sprint(source.Name, " ", source.Games))
		if listed := list(t, l, library.Query{Source: source.ID}).Len(); listed != source.Games {
			t.Errorf("%s counts %d games and lists %d", source.Name, source.Games, listed)
		}
	}
	if strings.Join(got, ", ") != want {
		t.Errorf("sources %q, want %s", got, want)
	}
}

func exported(t *testing.T, l *library.Library) string {
	t.Helper()
	var out strings.Builder
	must(t, l.ExportAll(t.Context(), &out, store.New(t.TempDir())))
	return out.String()
}

func list(t *testing.T, l *library.Library, query library.Query) library.Listing {
	t.Helper()
	listing, err := l.List(t.Context(), query)
	must(t, err)
	return listing
}

func after(t *testing.T, moves string) *board.Position {
	t.Helper()
	return chesstest.Game(t, board.Standard, "", moves).Current()
}

// randomGames often share their first moves, in different orders, and like to capture and castle.
func randomGames(count int, start board.Position) (trees []*record.Tree, text string) {
	random := rand.New(rand.NewPCG(uint64(count), 9))
	var out []byte
	for game := range count {
		tree, at, position := record.NewTree(start), record.Root, start
		tree.Tags.Set("Round", fmt.Sprint(game))
		for ply := range random.IntN(140) {
			moves := position.AppendMoves(nil)
			if len(moves) == 0 {
				break
			}
			if ply < 6 {
				moves = moves[max(0, len(moves)-3):]
			}
			move := moves[random.IntN(len(moves))]
			for _, other := range moves {
				if other.IsCastling() || other.IsEnPassant() || position.IsTactical(other) && random.IntN(3) == 0 {
					move = other
				}
			}
			at = tree.AddUnchecked(at, move)
			position.PlayUnchecked(move)
		}
		trees, out = append(trees, tree), pgn.AppendTree(out, tree)
	}
	return trees, string(out)
}

func openRoom(l *library.Library, game store.Game) (*library.Study, error) {
	return l.Open(library.RoomRef(game.ID), func(store.ID) (store.Game, error) { return game, nil })
}
