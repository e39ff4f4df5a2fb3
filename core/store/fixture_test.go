package store

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/record"
)

var writeFixture = flag.Bool("write-fixture", false, "write the current format's fixture, if it has none")

const fixtureInProgress = 1

// formatOneGames is what testdata/format-1 holds. It never changes.
func formatOneGames(t *testing.T) []Game {
	t.Helper()
	const ms = time.Millisecond
	games := []Game{
		gameFrom(t, board.KingCapture, "", "e2e4 f7f6 d1h5 a7a6 h5e8"),
		newGame(t, "e2e4 c7c5 g1f3"),
		newGame(t, "e2e4 a7a6 e4e5 d7d5 e5d6 b8c6 g1f3 c8g4 f1e2 d8d7 e1g1 e8c8"),
		gameFrom(t, board.Chess960, "rk5r/pppppppp/8/8/8/8/PPPPPPPP/RK5R w HAha - 0 1", "b1h1 b8a8"),
		gameFrom(t, board.Standard, "8/P6k/8/8/8/8/1p5K/8 b - - 3 40", "b2b1n a7a8q"),
		newGame(t, "g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8 e2e4"),
		newGame(t, "f2f3 e7e5 g2g4 d8h4"),
		newGame(t, ""),
	}
	for i, outcome := range map[int]record.Outcome{
		0: {Reason: "king-captured", Winner: record.WhiteWins},
		2: {Reason: "resignation", Winner: record.BlackWins},
		3: {Reason: "agreement"},
		6: {Reason: "checkmate", Winner: record.BlackWins},
	} {
		games[i].Record = games[i].Record.WithOutcome(outcome)
	}
	for i, room := range []Number{1, 2, 3, 960, 5, 6, 7, 1 << 40} {
		games[i].ID, games[i].Room = ID(fmt.Sprint("FIXTURE", i)), room
		games[i].Created = noon.AddDate(0, 0, i)
		games[i].Played = games[i].Created.Add(754321 * ms)
	}
	games[0].Names = record.Names{"김민준 ♞🙂", "O'Neil \"Rook\"\nJr"}
	games[1].Names = record.Names{"Ada", "Ben"}
	games[1].Control = clock.Control{{Base: 5 * time.Minute, Increment: 3 * time.Second}, {Base: time.Minute, Increment: time.Second}}
	games[1].MoveTimes = []time.Duration{300000 * ms, 60000 * ms, 298765 * ms}
	games[1].Left = clock.Times{298765 * ms, 41234 * ms}
	return games
}

// formatTwoGames is what testdata/format-2 and format-3 hold. It never changes.
func formatTwoGames(t *testing.T) []Game {
	t.Helper()
	games := formatOneGames(t)[:4]
	games[1].Players = record.Against(record.AtLevel(7), board.Black)
	games[2].Players = record.Against(record.AtLevel(12), board.White)
	games[3].Players = record.Against(record.Added("Fish 1.0 '물고기'"), board.Black)
	return games
}

// formatFourGames is what testdata/format-4 holds. It never changes.
func formatFourGames(t *testing.T) []Game {
	t.Helper()
	games := formatTwoGames(t)
	games[1].Players = record.Against(record.AtRating(1530), board.Black)
	games[1].Rated, games[2].Rated = true, true
	return games
}

// formatFiveGames is what testdata/format-5 holds. It never changes.
func formatFiveGames(t *testing.T) []Game {
	t.Helper()
	games := formatFourGames(t)
	games[3].Players = games[3].Players.WithCoach(true)
	return games
}

// formatSixGames is what testdata/format-6 holds. It never changes.
func formatSixGames(t *testing.T) []Game {
	t.Helper()
	remote, shared := record.Player{Kind: record.Remote}, formatOneGames(t)[4:7]
	shared[0].Players, shared[1].Players = record.Against(remote, board.Black), record.Against(remote, board.White)
	shared[2].Players = record.Players{remote, remote}
	shared[0].Link = Link{
		Role: Host, Share: "SHAREONE", Round: 2, Address: ":7465", Key: "SEAT", Takebacks: 1, Live: true,
		Code: "012345", WrongCodes: 3, WatchKey: "WATCH", Seated: true,
	}
	shared[1].Link = Link{
		Role: Guest, Share: "SHARETWO", Address: "[fd00::2]:7465", Key: "SEAT",
		Consent: Consent{Draw: true, Rematch: true, Takeback: true, BackTo: 11},
	}
	shared[2].Link = Link{Role: Watcher, Share: "SHARETHREE", Address: "192.0.2.7:40000", Key: "WATCH", Settled: true}
	return append(formatFiveGames(t), shared...)
}

func fixturePath(version int) string {
	return filepath.Join("testdata", fmt.Sprint("format-", version), roomsFormat.fileName())
}

func TestTheCurrentFormatHasAFixture(t *testing.T) {
	path := fixturePath(roomsFormat.current)
	if _, err := os.Stat(path); err != nil && *writeFixture {
		s := New(t.TempDir())
		for i, game := range formatSixGames(t) {
			_, err := s.Save(game, i == fixtureInProgress)
			must(t, err)
		}
		must(t, s.Close())
		must(t, os.MkdirAll(filepath.Dir(path), 0o755))
		must(t, os.WriteFile(path, contents(t, s.file.path()), 0o644))
	}
	_, err := os.Stat(path)
	must(t, err)
}

func TestFormatOneOpensWhole(t *testing.T) {
	s, games := storeIn(t, t.TempDir()), formatOneGames(t)
	must(t, os.WriteFile(s.file.path(), contents(t, fixturePath(1)), 0o600))

	wantRooms(t, s, "[1 2 3 960 5 6 7 1099511627776]")
	wantStored(t, s, games...)
	wantSummaries(t, s, games[7], games[6], games[5], games[4], games[3], games[2], games[1], games[0])
	game, found, err := s.InProgress()
	must(t, err)
	if !found || game.ID != games[fixtureInProgress].ID || game.Revision != 1 {
		t.Fatalf("in progress: %s at revision %d", game.ID, game.Revision)
	}
	wantStored(t, s, save(t, s, played(t, game, "d7d6")))
}

func TestFormatTwoOpensWhole(t *testing.T) { wantFormatTwoGames(t, 2) }

func TestFormatThreeOpensWhole(t *testing.T) { wantFormatTwoGames(t, 3) }

func TestFormatFourOpensWhole(t *testing.T) {
	s := storeIn(t, t.TempDir())
	must(t, os.WriteFile(s.file.path(), contents(t, fixturePath(4)), 0o600))
	wantStored(t, s, formatFourGames(t)...)
	wantRated(t, s, "FIXTURE2 2250 2;")
}

func TestFormatFiveOpensWhole(t *testing.T) {
	s, games := storeIn(t, t.TempDir()), formatFiveGames(t)
	must(t, os.WriteFile(s.file.path(), contents(t, fixturePath(5)), 0o600))
	wantStored(t, s, games...)
	wantSummaries(t, s, games[3], games[2], games[1], games[0])
	wantRated(t, s, "FIXTURE2 2250 2;")
}

func TestFormatSixOpensWhole(t *testing.T) {
	s, games := storeIn(t, t.TempDir()), formatSixGames(t)
	must(t, os.WriteFile(s.file.path(), contents(t, fixturePath(6)), 0o600))
	wantStored(t, s, games...)
	wantSummaries(t, s, games[6], games[5], games[4], games[3], games[2], games[1], games[0])
	links, err := s.Links()
	must(t, err)
	if want := []LinkedGame{{games[6].ID, games[6].Link}, {games[5].ID, games[5].Link}, {games[4].ID, games[4].Link}}; !slices.Equal(links, want) {
		t.Errorf("links are %+v, want %+v", links, want)
	}
}

func wantFormatTwoGames(t *testing.T, format int) {
	t.Helper()
	s, games := storeIn(t, t.TempDir()), formatTwoGames(t)
	must(t, os.WriteFile(s.file.path(), contents(t, fixturePath(format)), 0o600))

	wantStored(t, s, games...)
	wantSummaries(t, s, games[3], games[2], games[1], games[0])
	wantRated(t, s, "")
	decided, err := s.DecidedAgainstLevels(5)
	must(t, err)
	if len(decided) != 1 || decided[0].Room != games[2].Room {
		t.Errorf("decided against levels: %+v", decided)
	}
}

func TestARestoredSharedRoomKeepsItsKeysAndWaitsToBeAsked(t *testing.T) {
	backup, s, game := storeIn(t, t.TempDir()), storeIn(t, t.TempDir()), formatSixGames(t)[4]
	save(t, backup, game)
	_, err := s.Merge(t.Context(), backup)
	must(t, err)
	game.Link.Live = false
	wantStored(t, s, game)
}
