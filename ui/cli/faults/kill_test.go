package faults

import (
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"rookery/core/store"
)

// pawnMarch is a game of 32 half-moves, in coordinates.
func pawnMarch() (moves []string) {
	for _, ranks := range []string{"2376", "3465"} {
		for file := range strings.SplitSeq("abcdefgh", "") {
			moves = append(moves, file+ranks[:1]+file+ranks[1:2], file+ranks[2:3]+file+ranks[3:])
		}
	}
	return moves
}

func TestNoShownMoveIsLostToAKill(t *testing.T) {
	const kills, killsPerFolder = 200, 10
	random, moves := rand.New(rand.NewPCG(2026, 3)), pawnMarch()
	cutShort := 0
	for range kills / killsPerFolder {
		folder, shown := t.TempDir(), map[store.Number]int{}
		for room := store.Number(1); room <= killsPerFolder; room++ {
			awaited := random.IntN(len(moves))
			if room == 1 {
				awaited = 0 // The kill lands while the database is being created.
			}
			boards := playUntilKilled(t, folder, room, awaited, time.Duration(random.IntN(4000))*time.Microsecond)
			if boards > 0 {
				shown[room] = boards - 1
			}
			if boards <= len(moves) {
				cutShort++
			}
			wantShownMovesStored(t, folder, shown)
		}
	}
	t.Logf("%d of %d kills came before the last move", cutShort, kills)
}

// playUntilKilled returns how many boards were printed, the first being the start's.
func playUntilKilled(t *testing.T, folder string, room store.Number, boardsAwaited int, delay time.Duration) int {
	t.Helper()
	script := []string{"start " + room.String()}
	for _, move := range pawnMarch() {
		script = append(script, "move "+move[:2]+" "+move[2:])
	}
	p := launch(t, command(t, folder, "console"))
	var seen strings.Builder
	seen.WriteString(p.readThrough(invitation))
	p.send(strings.Join(script, "\n"))
	for range boardsAwaited {
		seen.WriteString(p.readThrough(boardFoot))
	}
	time.Sleep(delay)
	must(t, p.cmd.Process.Kill())
	seen.WriteString(p.wait().stdout)
	wantNone(t, seen.String(), "Warning", "[ERROR]")
	return strings.Count(seen.String(), boardFoot)
}

// wantShownMovesStored looks at a copy, and leaves the recovery to the program's next launch.
func wantShownMovesStored(t *testing.T, folder string, shown map[store.Number]int) {
	t.Helper()
	copied := t.TempDir()
	must(t, os.CopyFS(copied, os.DirFS(folder)))
	wantIntact(t, copied)
	games := store.New(copied)
	defer func() { must(t, games.Close()) }()
	for room, count := range shown {
		game, err := games.Load(room)
		must(t, err)
		var stored []string
		for _, entry := range game.Record.Entries() {
			stored = append(stored, entry.Move.Request().String())
		}
		if len(stored) < count || !slices.Equal(stored, pawnMarch()[:len(stored)]) {
			t.Fatalf("room %v showed %d half-moves, and holds %v", room, count, stored)
		}
	}
}
