package library_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/record"
)

func TestTheExplorerFindsAnyMoveOrder(t *testing.T) {
	l := newLibrary(t, t.TempDir())
	importText(t, l, someGames)
	position := after(t, "e4 d6 Nf3 c5")
	found, err := l.Explore(t.Context(), position, library.Query{})
	must(t, err)
	if want := (library.ResultCounts{record.WhiteWon: 1, record.BlackWon: 1}); found.Results != want || whites(found.Games) != "Brown|Réti" {
		t.Errorf("%v in %s", found.Results, whites(found.Games))
	}
	if len(found.Moves) != 1 || position.SAN(found.Moves[0].Move) != "d4" || found.Moves[0].Results[record.BlackWon] != 1 || found.Moves[0].Last.String() != "2004" {
		t.Errorf("%+v", found.Moves)
	}
	for want, scope := range map[string]library.Query{
		"Brown|Réti": {Player: library.Named("reti rosa")},
		"Réti":       {Player: library.Named("Réti,Rosa"), Sides: []board.Color{board.White}},
		"Brown":      {MinElo: 2200},
		"":           {Player: library.Named("Réti")},
	} {
		if found, err := l.Explore(t.Context(), position, scope); err != nil || whites(found.Games) != want {
			t.Errorf("%+v finds %q (%v)", scope, whites(found.Games), err)
		}
	}
}

func TestTheExplorerListsEveryGameWithTheHighestRatedFirst(t *testing.T) {
	const games, leading, lowest = 200, 50, 2000
	var text strings.Builder
	for _, above := range rand.New(rand.NewPCG(1, 1)).Perm(games) {
		fmt.Fprintf(&text, "[WhiteElo \"%d\"]\n\n1. e4 *\n\n", lowest+above)
	}
	l := newLibrary(t, t.TempDir())
	importText(t, l, text.String())
	found, err := l.Explore(t.Context(), after(t, "e4"), library.Query{})
	must(t, err)

	var got, want []library.Elo
	for row := range games {
		got, want = append(got, found.Games.Game(row).Elo[board.White]), append(want, library.Elo(lowest+games-1-row))
	}
	slices.Sort(got[leading:])
	slices.Sort(want[leading:])
	if !slices.Equal(got, want) {
		t.Errorf("the ratings run %v", got)
	}
}

// nextMoves is the slow and obvious search: for each position, what each game played when it first got there.
func nextMoves(trees []*record.Tree) (counts map[board.Hash]map[board.Move]int, positions []board.Position) {
	counts = map[board.Hash]map[board.Move]int{}
	for _, tree := range trees {
		seen, position := map[board.Hash]bool{}, *tree.Position(record.Root)
		for at := tree.Next(record.Root); ; at = tree.Next(at) {
			if hash := position.Hash(); !seen[hash] {
				seen[hash] = true
				if counts[hash] == nil {
					counts[hash], positions = map[board.Move]int{}, append(positions, position)
				}
				counts[hash][tree.Move(at)]++
			}
			if at == record.Root {
				break
			}
			position.PlayUnchecked(tree.Move(at))
		}
	}
	return counts, positions
}

func TestTheExplorerAgreesWithReplayingEveryGame(t *testing.T) {
	shuffled, err := board.ParseFEN(board.Chess960, "1rk3r1/pppppppp/8/8/8/8/PPPPPPPP/1RK3R1 w GBgb - 0 1")
	must(t, err)
	l := newLibrary(t, t.TempDir())
	for _, start := range []board.Position{board.Start(board.Standard), board.Start(board.KingCapture), shuffled} {
		trees, text := randomGames(80, start)
		importText(t, l, text)
		counts, positions := nextMoves(trees)
		for i := 0; i < len(positions); i += 3 {
			found, err := l.Explore(t.Context(), &positions[i], library.Query{})
			must(t, err)
			got, ended := map[board.Move]int{}, found.Games.Len()
			for _, next := range found.Moves {
				got[next.Move], ended = next.Results.Games(), ended-next.Results.Games()
			}
			if ended != 0 {
				got[board.NoMove] = ended
			}
			if want := counts[positions[i].Hash()]; !maps.Equal(got, want) {
				t.Fatalf("%s: %v, want %v", positions[i].FEN(), got, want)
			}
		}
	}
}

func TestTheExplorerCountsNoStudyAsAGame(t *testing.T) {
	l := newLibrary(t, t.TempDir())
	importText(t, l, "1. e4 *")
	l.Analyse(board.Start(board.Standard)).Rename("Saturday")
	_, err := l.AddGame(library.Details{library.WhiteName: "Ann"})
	must(t, err)
	found, err := l.Explore(t.Context(), new(board.Start(board.Standard)), library.Query{})
	if all := list(t, l, library.Query{}); err != nil || all.Len() != 3 || found.Games.Len() != 2 {
		t.Errorf("it counts %d of %d (%v)", found.Games.Len(), all.Len(), err)
	}
}
