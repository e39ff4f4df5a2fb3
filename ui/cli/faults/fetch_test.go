package faults

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"rookery/core/online/onlinetest"
)

func TestAKilledFetchIsCompletedByTheNext(t *testing.T) {
	games := onlinetest.Games(600)
	for site, stalled := range map[string]struct {
		path string
		sent []onlinetest.Game
	}{
		// Lichess's games are stored 500 at a time, and Chess.com's by the month.
		"lichess":   {"/api/games/user/" + onlinetest.Player, games[:550]},
		"chess.com": {"/pub/player/adaplays/games/2024/06", nil},
	} {
		t.Run(site, func(t *testing.T) {
			folder, server := t.TempDir(), onlinetest.New(t, games...)
			server.Override(stalled.path, func(w http.ResponseWriter, r *http.Request) {
				for _, game := range stalled.sent {
					_, _ = io.WriteString(w, game.Line()) // The program may be dead already.
				}
				_ = http.NewResponseController(w).Flush()
				<-r.Context().Done()
			})
			arguments := []string{"fetch", site, onlinetest.Player, "--server", server.URL}
			p := launch(t, command(t, folder, arguments...))
			awaitStored(t, folder, hasGames)
			p.kill()
			kept := strings.Count(run(t, folder, "", "export"), "[Event ")
			if kept == 0 || kept == len(games) {
				t.Fatalf("%d games were stored before the kill", kept)
			}

			server.Override(stalled.path, nil)
			wantInOrder(t, "\n"+run(t, folder, "", arguments...), fmt.Sprintf("\n%d imported", len(games)-kept))
			exported := run(t, folder, "", "export")
			for _, game := range games {
				if count := strings.Count(exported, game.ID); count != 1 {
					t.Fatalf("%s is there %d times", game.ID, count)
				}
			}
		})
	}
}
