package app_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/library"
	"rookery/core/record"
	"rookery/core/room"
	"rookery/ui/internal/app"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/app/importqueue"
	"rookery/ui/internal/app/task"
)

func start(t *testing.T, p *apptest.Program, players record.Players, control clock.Control) {
	t.Helper()
	apptest.Must(t, p.Room.Start(room.Plan{Start: board.Start(board.Standard), Players: players, Control: control}))
}

func move(t *testing.T, p *apptest.Program, moves string) {
	t.Helper()
	for typed := range strings.FieldsSeq(moves) {
		parsed, err := p.Room.Record().Current().ParseTyped(typed)
		apptest.Must(t, err)
		apptest.Must(t, p.Room.Move(parsed.Request()))
	}
}

var (
	computerAsBlack = record.Against(record.AtLevel(3), board.Black)
	oneMinute       = clock.Even(clock.Allowance{Base: time.Minute})
)

func TestTheComputerRepliesAndAPremoveFollowsWithNobodyWatching(t *testing.T) {
	p := apptest.Open(t, t.TempDir())
	start(t, p, computerAsBlack, clock.Control{})
	move(t, p, "e4")
	p.Computer.SetPremove(&board.Request{From: board.At(4, 3), To: board.At(3, 4)})
	p.Script.Reply("d5")
	p.Script.Reply("Qxd5")
	p.WantStored(1, "e4 d5 exd5 Qxd5 *")
}

func TestAFlagFallsByItselfAndTheTimerThenStops(t *testing.T) {
	p := apptest.Open(t, t.TempDir())
	start(t, p, record.Players{}, oneMinute)
	move(t, p, "e4 e5")
	p.Pass(time.Minute)
	p.WantStored(1, "e4 e5 0-1")
	if left := p.Work.Pass(time.Hour); left > 0 {
		t.Errorf("%d timers still run", left)
	}
}

func TestAClockOutOfSightWaits(t *testing.T) {
	p := apptest.Open(t, t.TempDir())
	start(t, p, computerAsBlack, oneMinute)
	move(t, p, "e4")
	p.SetVisibility(app.Hidden)
	p.Script.Reply("e5") // This starts the clock.
	p.Pass(2 * time.Minute)
	if !p.Room.Paused() {
		t.Fatal("the clock ran out of sight")
	}
	p.SetVisibility(app.Visible)
	if p.Room.Paused() {
		t.Fatal("the clock did not go on")
	}
	apptest.Must(t, p.Room.SetPaused(true))
	p.SetVisibility(app.Covered)
	p.SetVisibility(app.Visible)
	if !p.Room.Paused() {
		t.Error("the player's own pause was ended")
	}
}

func TestAFailedSaveIsTriedAgainAndOtherwiseReportedAtClose(t *testing.T) {
	obstacle := filepath.Join(t.TempDir(), "data")
	apptest.Must(t, os.WriteFile(obstacle, nil, 0o600))
	mended, lost := apptest.Open(t, obstacle), apptest.Open(t, obstacle)
	mended.Seed("e4")
	lost.Seed("d4")
	if unsaved, ok := errors.AsType[*app.UnsavedError](lost.Close()); !ok || len(unsaved.Games) != 1 {
		t.Errorf("closing gave %v", unsaved)
	}
	apptest.Must(t, os.Remove(obstacle))
	mended.Pass(mended.Config.SaveRetry)
	mended.WantStored(1, "e4 *")
}

func TestASubscribedListFollowsRoomsAndImportsAlike(t *testing.T) {
	p := apptest.Open(t, t.TempDir())
	var listed library.Listing
	var reading task.Latest
	p.GamesChanged.Subscribe(t.Context(), func() {
		p.Games.Read(&reading, func(ctx context.Context) func() {
			games, err := p.Library.List(ctx, library.Query{})
			apptest.Must(t, err)
			return func() { listed = games }
		})
	})
	p.Seed("e4")
	p.Import(importqueue.Pasted("1. d4 *"))
	var firstMoves []string
	for row := range listed.Len() {
		study, err := p.OpenStudy(listed.Game(row).Ref)
		apptest.Must(t, err)
		firstMoves = append(firstMoves, study.Tree().Move(study.Tree().Next(record.Root)).Request().String())
	}
	if !slices.Equal(firstMoves, []string{"e2e4", "d2d4"}) {
		t.Errorf("the list opens %q", firstMoves)
	}
}

func TestASubscriptionEndsWithItsContextEvenInTheMiddleOfPublishing(t *testing.T) {
	var topic app.Topic[string]
	var heard []string
	second, end := context.WithCancel(t.Context())
	defer end()
	topic.Subscribe(t.Context(), func(word string) {
		if word == "stop" {
			end()
		}
	})
	topic.Subscribe(second, func(word string) { heard = append(heard, word) })
	for _, word := range []string{"go", "stop", "late"} {
		topic.Publish(word)
	}
	if !slices.Equal(heard, []string{"go"}) {
		t.Errorf("heard %q", heard)
	}
}
