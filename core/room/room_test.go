package room_test

import (
	"errors"
	"strings"
	"testing"

	"rookery/core"
	"rookery/core/board"
	"rookery/core/room"
)

func emptyRoom(t *testing.T) *room.Room {
	t.Helper()
	return newComputer(t).launch().Room
}

func start(t *testing.T, r *room.Room, moves string) {
	t.Helper()
	must(t, r.Start(room.Plan{Start: board.Start(board.KingCapture)}))
	play(t, r, moves)
}

func play(t *testing.T, r *room.Room, moves string) {
	t.Helper()
	for move := range strings.FieldsSeq(moves) {
		must(t, r.Move(request(t, move)))
	}
}

func request(t *testing.T, move string) board.Request {
	t.Helper()
	parsed, err := board.ParseRequest(move)
	must(t, err)
	return parsed
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantRunning(t *testing.T, r *room.Room, plies int) {
	t.Helper()
	if got := int(r.Record().Len()); !r.Running() || r.Stopped() || got != plies {
		t.Fatalf("%T after %d plies, want a running game after %d", r.State(), got, plies)
	}
}

func TestChangesAreReportedAndRefusalsAreNot(t *testing.T) {
	r, reports := emptyRoom(t), 0
	r.OnChange(func() { reports++ })
	if _, early := errors.AsType[*core.NotStartedError](r.Move(request(t, "e2e4"))); !early {
		t.Error("a move before Start was not refused as such")
	}
	start(t, r, "e2e4")
	if r.Move(request(t, "e7e4")) == nil {
		t.Error("an illegal move was accepted")
	}
	wantRunning(t, r, 1)
	if reports != 2 {
		t.Errorf("%d reports, want one for Start and one for the move", reports)
	}
}

func TestAStoppedGameContinues(t *testing.T) {
	r := emptyRoom(t)
	start(t, r, "e2e4")
	must(t, r.End())
	if r.Running() || !r.Stopped() || r.CanUndo() {
		t.Errorf("running %v, stopped %v, can undo %v; want only stopped", r.Running(), r.Stopped(), r.CanUndo())
	}
	must(t, r.Continue())
	wantRunning(t, r, 1)
}

func TestTheDecidingMoveCanBeTakenBack(t *testing.T) {
	r := emptyRoom(t)
	start(t, r, "e2e4 f7f6 d1h5 a7a6 h5e8")
	if r.Running() || r.Stopped() {
		t.Fatal("capturing the king did not decide the game")
	}
	must(t, r.Undo())
	wantRunning(t, r, 4)
}

func TestAResignationStandsUntilTheNextStart(t *testing.T) {
	r := emptyRoom(t)
	start(t, r, "e2e4")
	must(t, r.Resign(board.Black))
	if r.CanUndo() || r.Undo() == nil || r.Record().Outcome().Result() != "1-0" {
		t.Error("a resignation was taken back")
	}
	start(t, r, "")
	wantRunning(t, r, 0)
}
