package backup_test

import (
	"os"
	"reflect"
	"strings"
	"testing"
	"time"

	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/library"
	"rookery/core/record"
	"rookery/core/settings"
	"rookery/core/store"
	"rookery/core/train"
	"rookery/core/train/mistakes"
)

// firstRelease copies a whole data folder as the first release wrote it. Never write that folder again.
func firstRelease(t *testing.T) folder { return folder{t, "testdata/first-release"}.copyFor(t) }

func (f folder) wantFirstReleaseRooms() {
	f.t.Helper()
	tenMinutes, rapid := clock.Allowance{Base: 10 * time.Minute}, clock.Allowance{Base: 15 * time.Minute, Increment: 10 * time.Second}
	odds := clock.Control{{Base: 5 * time.Minute, Increment: 3 * time.Second}, {Base: 3 * time.Minute}}
	f.run(func(rooms *store.Store, _ *library.Library) {
		for i, want := range []struct {
			rules   board.Rules
			players record.Players
			control clock.Control
			moves   string
			winner  record.Winner
		}{
			{board.KingCapture, record.Players{}, clock.Even(tenMinutes), "e2e4 f7f6 d1h5 a7a6 h5e8", record.WhiteWins},
			{board.Standard, record.Players{}, odds, "f2f3 e7e5 g2g4 d8h4", record.BlackWins},
			{board.Standard, record.Against(record.AtLevel(3), board.Black), clock.Control{}, "e2e4 d7d5 d2d3 e7e5", record.BlackWins},
			{board.Chess960, record.Against(record.AtLevel(5), board.White), clock.Even(rapid), "d1e3 b7b6 e1d3", record.Nobody},
		} {
			game, err := rooms.Load(store.Number(i + 1))
			must(f.t, err)
			var moves []string
			for _, entry := range game.Record.Entries() {
				moves = append(moves, entry.Move.Request().String())
			}
			if game.Record.Rules() != want.rules || game.Players != want.players || game.Control != want.control ||
				strings.Join(moves, " ") != want.moves || game.Record.Outcome().Winner != want.winner ||
				want.control.Timed() && len(game.MoveTimes) != len(moves) {
				f.t.Errorf("room %d has %v in %+v", i+1, moves, game)
			}
		}
	})
}

func TestTheFirstReleasesFolderOpensWhole(t *testing.T) {
	f := firstRelease(t)
	f.wantFirstReleaseRooms()
	f.wantText(map[string]int{
		"[Room ": 4, "[%clk 0:15:09]": 1, `import "club.pgn" of 2`: 1, "{The gambit.}": 1, "(2... dxc4 3. e3)": 1, "Nc3 $1": 1,
		"My note on a game.": 1, "My note on a room.": 1, "My analysis.": 1, "g4 $4": 1,
	})
	f.run(func(rooms *store.Store, games *library.Library) {
		if game, _, err := rooms.InProgress(); err != nil || game.Room != 4 {
			t.Errorf("room %v is in progress (%v)", game.Room, err)
		}
		// The attempt must still belong to the mistake that the review finds.
		summaries, err := rooms.Summaries()
		must(t, err)
		games.SetRooms(summaries, func(id store.ID) (store.Game, error) {
			game, _, err := rooms.Find(id)
			return game, err
		})
		attempts, err := games.Attempts()
		if err != nil || len(attempts) != 1 {
			t.Fatalf("the attempts are %+v (%v)", attempts, err)
		}
		overview, err := mistakes.New(games).Overview(t.Context(), mistakes.Player{}, train.NewLog(attempts, attempts[0].At))
		if later := overview.Deck.Later; err != nil || len(later) != 1 || later[0].Streak != 1 {
			t.Errorf("the deck is %+v (%v)", overview.Deck, err)
		}
	})
	f.wantNoDamage()
}

func TestTheFirstReleasesSettingsKeepTheirMeaning(t *testing.T) {
	want := settings.Defaults()
	want.Rules, want.Language, want.Appearance, want.Palette = board.Chess960, settings.English, settings.Dark, settings.Moss
	want.Sound, want.Animation, want.Coordinates, want.MoveMarks = false, false, false, false
	want.Clock, want.Window = settings.Clock{White: "5+3", Black: "5+3"}, settings.WindowSize{Width: 1200, Height: 800}
	want.Opponent = settings.Opponent{Computer: true, Strength: record.Level(5).Rating().Stored(), Engine: "Fish", Colour: settings.AsBlack}
	want.ExportFolder, want.AnalysisEngine, want.Analysis, want.OwnNames = "/exports", "Fish", true, "Ada\nada77"
	engines := []settings.Engine{{
		Name: "Fish", Path: "/engines/fish", Rules: []board.Rules{board.Standard, board.Chess960}, Options: map[string]string{"Hash": "32"}, SecondsPerMove: 2,
	}}
	if got := settings.Open(firstRelease(t).path); got.Current() != want || !reflect.DeepEqual(got.Engines(), engines) {
		t.Errorf("%+v, %+v", got.Current(), got.Engines())
	}
}

func TestTheFirstReleasesDailyBackupBringsBackItsRooms(t *testing.T) {
	f := firstRelease(t)
	must(t, os.WriteFile(f.file("rooms.db"), []byte(strings.Repeat("junk", pageSize)), 0o600))
	f.contents()
	f.wantOffer()
	f.accept()
	f.wantFirstReleaseRooms()
	f.wantText(map[string]int{"My note on a room.": 1, "g4 $4": 1})
}
