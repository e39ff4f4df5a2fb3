package store

import (
	"database/sql"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"rookery/core/board"
	"rookery/core/record"
)

func TestWholeGamesComeBack(t *testing.T) {
	s, games := storeIn(t, t.TempDir()), formatOneGames(t)
	for _, game := range games {
		save(t, s, game)
	}
	must(t, s.Close())
	wantStored(t, storeIn(t, s.file.folder), games...)
}

func TestEveryArrangementOfChess960ComesBack(t *testing.T) {
	for n := range board.Arrangement(960) {
		start, err := board.Start960(n)
		must(t, err)
		loaded, err := startOf(board.Chess960.String(), start.FEN())
		must(t, err)
		if *loaded.Position(0) != start {
			t.Errorf("arrangement %d came back as %s", n, loaded.Position(0).FEN())
		}
	}
}

func TestEveryOutcomeComesBack(t *testing.T) {
	var outcomes []record.Outcome
	for _, reason := range []record.Reason{record.KingCaptured, record.Checkmate, record.Resignation, record.Timeout} {
		outcomes = append(outcomes, record.Outcome{Reason: reason, Winner: record.WhiteWins}, record.Outcome{Reason: reason, Winner: record.BlackWins})
	}
	for _, reason := range []record.Reason{
		record.Undecided, record.ResignationUnwinnable, record.TimeoutUnwinnable, record.NoMoves, record.Stalemate,
		record.Repetition, record.FiftyMoves, record.InsufficientMaterial, record.Agreement,
	} {
		outcomes = append(outcomes, record.Outcome{Reason: reason})
	}
	s := storeIn(t, t.TempDir())
	for _, outcome := range outcomes {
		game := save(t, s, newGame(t, "e2e4"))
		game.Record = game.Record.WithOutcome(outcome)
		wantStored(t, s, save(t, s, game))
	}
}

func TestNamesComeBackUnchanged(t *testing.T) {
	s := storeIn(t, t.TempDir())
	for _, name := range []string{"", `O'Neil "Rook" \`, "a\r\nb\n", "a\x00b", "\x00", "김민준", "👩‍👧", "'); DROP TABLE games; --", "007", "\xff"} {
		game := newGame(t, "e2e4")
		game.Names = record.Names{name, " " + name}
		game = save(t, s, game)
		wantStored(t, s, game)
		wantSummaries(t, s, game)
		must(t, s.Delete(game.ID))
	}
}

func TestOddFolderNames(t *testing.T) {
	for _, name := range []string{"my games", "what?mode=memory", "no#1", "100%", "a%20b", "체스 기록"} {
		if runtime.GOOS == "windows" && strings.Contains(name, "?") {
			continue
		}
		parent := t.TempDir()
		s := storeIn(t, filepath.Join(parent, name))
		game := save(t, s, newGame(t, "e2e4"))
		must(t, s.Close())
		wantStored(t, storeIn(t, s.file.folder), game)
		entries, err := os.ReadDir(parent)
		must(t, err)
		if len(entries) != 1 || entries[0].Name() != name || highestRoom(s.file.dailyBackups()) != 1 {
			t.Errorf("%q gave %v, with backups %v", name, entries, s.file.dailyBackups())
		}
	}
}

func TestParseNumber(t *testing.T) {
	for text, want := range map[string]Number{
		"7": 7, " 12 ": 12, "9223372036854775807": math.MaxInt64,
		"": 0, "0": 0, "-1": 0, "1.5": 0, "x": 0, "1 2": 0, "9223372036854775808": 0,
	} {
		if got, err := ParseNumber(text); got != want || (err != nil) != (want == 0) {
			t.Errorf("%q gave %d, %v; want %d", text, got, err, want)
		}
	}
}

func TestNumbering(t *testing.T) {
	s := storeIn(t, t.TempDir())
	for _, wanted := range []Number{0, 0, 7, 0, math.MaxInt64, 0, 0} {
		save(t, s, inRoom(wanted, newGame(t, "")))
	}
	wantRooms(t, s, "[1 2 7 8 9223372036854775807 3 4]")
}

func TestNothingIsOverwritten(t *testing.T) {
	ours := storeIn(t, t.TempDir())
	theirs := storeIn(t, ours.file.folder)
	old := save(t, ours, newGame(t, "e2e4"))
	current := save(t, theirs, played(t, old, "e7e5"))

	_, err := ours.Save(inRoom(1, newGame(t, "d2d4")), true)
	wantError[*TakenError](t, err)
	_, err = ours.Save(played(t, old, "c7c5"), true)
	wantError[*StaleError](t, err)
	wantStored(t, ours, current)

	newer, found, err := ours.Newer(&old)
	must(t, err)
	if !found || describe(newer) != describe(current) {
		t.Errorf("the newer game is %s", describe(newer))
	}
	_, found, err = ours.Newer(&current)
	if found || err != nil {
		t.Errorf("newer than the current game: %v, %v", found, err)
	}
}

func TestCopiesStartingAtOnceGetDifferentNumbers(t *testing.T) {
	folder, game := t.TempDir(), newGame(t, "e2e4")
	var copies sync.WaitGroup
	for range 2 {
		s := storeIn(t, folder)
		copies.Go(func() {
			for range 5 {
				game := game
				game.ID = NewID()
				if _, err := s.Save(game, true); err != nil {
					t.Error(err)
				}
			}
		})
	}
	copies.Wait()
	wantRooms(t, storeIn(t, folder), "[1 2 3 4 5 6 7 8 9 10]")
}

func moveIDs(t *testing.T, s *Store) string {
	t.Helper()
	var ids string
	must(t, s.read(func(tx *sql.Tx) error {
		return tx.QueryRow(`SELECT coalesce(group_concat(id || '<' || coalesce(parent, ''), ' ' ORDER BY id), '') FROM moves`).Scan(&ids)
	}))
	return ids
}

func TestUndoKeepsEarlierMoveIDsAndReusesNone(t *testing.T) {
	s := storeIn(t, t.TempDir())
	game := save(t, s, newGame(t, "e2e4 e7e5 g1f3 b8c6"))
	game.Record = game.Record.UpTo(2)
	game = save(t, s, played(t, save(t, s, game), "f1c4"))
	wantStored(t, s, game)
	if got := moveIDs(t, s); got != "1< 2<1 5<2" {
		t.Errorf("ids and parents: %s", got)
	}
}

func TestDeleteRemovesOneGameWhole(t *testing.T) {
	s := storeIn(t, t.TempDir())
	kept := save(t, s, newGame(t, "d2d4"))
	gone, err := s.Save(newGame(t, "e2e4 e7e5"), true)
	must(t, err)
	must(t, s.Delete(gone.ID))

	_, err = s.Load(gone.Room)
	wantError[*NoGameError](t, err)
	wantStored(t, s, kept)
	if _, found, err := s.InProgress(); found || err != nil || moveIDs(t, s) != "1<" {
		t.Errorf("in progress %v, %v; moves %s", found, err, moveIDs(t, s))
	}
}

func wantSummaries(t *testing.T, s *Store, games ...Game) {
	t.Helper()
	summaries, err := s.Summaries()
	must(t, err)
	var got, want []string
	for _, g := range summaries {
		_, err := g.Last()
		must(t, err)
		got = append(got, fmt.Sprintln(g.Room, g.Names, g.Players, g.Rules, g.Plies, g.Outcome, g.Played.UTC(), g.fen))
	}
	for _, g := range games {
		r := g.Record
		want = append(want, fmt.Sprintln(g.Room, g.Names, g.Players, r.Rules(), r.Len(), r.Outcome(), g.Played.UTC(), r.Current().FEN()))
	}
	if !slices.Equal(got, want) {
		t.Errorf("summaries %q\nwant      %q", got, want)
	}
}

func TestSummariesPutTheLastPlayedFirst(t *testing.T) {
	s := storeIn(t, t.TempDir())
	first, second, third := save(t, s, newGame(t, "a2a3")), save(t, s, newGame(t, "b2b3")), save(t, s, newGame(t, ""))
	first.Played = noon.Add(time.Second)
	wantSummaries(t, s, save(t, s, played(t, first, "a7a6")), third, second)
}

func TestOneUnreadableGameCostsNoOther(t *testing.T) {
	for _, harm := range []string{
		"UPDATE moves SET move = 'e2e5' WHERE id = 1", "DELETE FROM moves WHERE id = 2",
		"UPDATE games SET rules = 'draughts' WHERE id = 1", "UPDATE games SET start_fen = 'x' WHERE id = 1",
	} {
		s := storeIn(t, t.TempDir())
		save(t, s, newGame(t, "e2e4 e7e5"))
		intact := save(t, s, newGame(t, "d2d4"))
		tamper(t, s.file.path(), harm)

		_, err := s.Load(1)
		wantError[*UnreadableError](t, err)
		wantStored(t, s, intact)
		if summaries, err := s.Summaries(); err != nil || len(summaries) != 2 {
			t.Errorf("after %s: %d summaries, %v", harm, len(summaries), err)
		}
	}
}

func TestASetUpPositionIsNoGameAgainstALevel(t *testing.T) {
	s := storeIn(t, t.TempDir())
	for _, game := range []Game{newGame(t, "e2e4 e7e5"), gameFrom(t, board.Standard, "4k3/4p3/8/8/8/8/4P3/Q3K3 w - - 0 1", "e2e4 e7e5")} {
		game.Players[board.White] = record.AtLevel(3)
		game.Record = game.Record.WithOutcome(record.Outcome{Reason: record.Resignation, Winner: record.WhiteWins})
		save(t, s, game)
	}
	if decided, err := s.DecidedAgainstLevels(5); err != nil || len(decided) != 1 || decided[0].Room != 1 {
		t.Errorf("%+v (%v)", decided, err)
	}
}
