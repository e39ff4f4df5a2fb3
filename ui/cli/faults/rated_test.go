package faults

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"rookery/core/store"
)

func TestAResultAndTheRatingAgreeAfterAKill(t *testing.T) {
	const kills, result = 16, "Result: 0-1"
	random, folder, finished := rand.New(rand.NewPCG(2026, 12)), t.TempDir(), 0
	for room := store.Number(1); room <= kills; room++ {
		p := openConsole(t, folder, "--rules", "standard", "--level", "1")
		p.ask("start " + room.String() + "\nmove e2 e4")
		p.send("resign")
		var seen string
		if room == 1 {
			seen = p.readThrough(result) // One result at least is sure to be shown.
		} else {
			time.Sleep(time.Duration(random.IntN(4000)) * time.Microsecond)
		}
		seen += p.kill().stdout

		rooms := store.New(folder)
		game, err := rooms.Load(room)
		must(t, err)
		results, err := rooms.RatedGames()
		must(t, err)
		must(t, rooms.Close())
		decided := game.Record.Outcome().Decided()
		if decided {
			finished++
		}
		if !game.Rated || len(results) != finished || strings.Contains(seen, result) && !decided ||
			decided && (results[finished-1].ID != game.ID || results[finished-1].Points != 0) {
			t.Fatalf("it showed %q, and stored %+v with the results %+v", seen, game, results)
		}
	}
	t.Logf("%d of %d kills came after the result was stored", finished, kills)
}
