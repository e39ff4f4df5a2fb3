package room_test

import (
	"testing"
	"time"

	"rookery/core"
	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/record"
	"rookery/core/room"
)

var (
	levelAsBlack = record.Against(record.AtLevel(3), board.Black)
	levelAsWhite = record.Against(record.AtLevel(3), board.White)
)

func startAgainst(t *testing.T, r *room.Room, opponent record.Players, moves string) {
	t.Helper()
	must(t, r.Start(room.Plan{Start: board.Start(board.KingCapture), Players: opponent}))
	play(t, r, moves)
}

func wantOpponent(t *testing.T, r *room.Room, want record.Players) {
	t.Helper()
	if got := r.Players(); got != want {
		t.Errorf("the opponent is %+v, want %+v", got, want)
	}
}

func TestTheOpponentStaysWithItsGame(t *testing.T) {
	c := newComputer(t)
	p := c.launch()
	startAgainst(t, p.Room, record.Against(record.Added("Fish"), board.Black), "e2e4")
	p = c.restart(p)
	if !p.ComputerToMove() || p.PersonSide() != board.White {
		t.Error("after a restart the game does not wait for the computer")
	}
	must(t, p.SwitchToBuiltIn(record.Level(3).Rating()))
	p = c.restart(p)
	wantOpponent(t, p.Room, levelAsBlack)
	must(t, p.PlayOn(p.Game(), 0))
	wantOpponent(t, p.Room, levelAsBlack)
	must(t, p.Rematch(p.Game()))
	wantOpponent(t, p.Room, levelAsWhite)
}

func TestUndoGoesBackToThePlayersOwnMove(t *testing.T) {
	for moves, plies := range map[string]int{
		"e2e4": 0, "e2e4 e7e5": 0, "e2e4 e7e5 g1f3": 2, "e2e4 e7e5 g1f3 b8c6": 2,
		"f2f3 e7e5 a2a3 d8h4 a3a4 h4e1": 4,
	} {
		r := emptyRoom(t)
		startAgainst(t, r, levelAsBlack, moves)
		must(t, r.Undo())
		wantRunning(t, r, plies)
		wantOpponent(t, r, levelAsBlack)
	}
	r := emptyRoom(t)
	startAgainst(t, r, levelAsWhite, "e2e4")
	if r.CanUndo() {
		t.Error("the computer's first move can be taken back")
	}
	wantError[*core.NothingToUndoError](t, r.Undo())
}

func TestOnlyThePlayersMoveEndsAPause(t *testing.T) {
	r := emptyRoom(t)
	must(t, r.Start(room.Plan{Start: board.Start(board.Standard), Players: levelAsWhite, Control: clock.Even(clock.Allowance{Base: time.Minute})}))
	play(t, r, "e2e4 e7e5")
	must(t, r.SetPaused(true))
	play(t, r, "g1f3")
	if !r.Paused() {
		t.Error("the computer's move started the player's clock")
	}
	play(t, r, "b8c6")
	if r.Paused() {
		t.Error("the player's move left the clock paused")
	}
}

func TestAStreakIsAgainstOneLevelInEitherColour(t *testing.T) {
	r := emptyRoom(t)
	for i, game := range []struct {
		opponent record.Players
		loser    board.Color
		want     record.Winner
	}{
		{levelAsBlack, board.Black, record.Nobody},
		{record.Players{}, board.White, record.Nobody},
		{levelAsWhite, board.White, record.BlackWins},
		{levelAsWhite, board.Black, record.Nobody},
		{levelAsBlack, board.White, record.BlackWins},
		{record.Against(record.AtLevel(4), board.Black), board.White, record.Nobody},
	} {
		startAgainst(t, r, game.opponent, "e2e4 e7e5")
		must(t, r.Resign(game.loser))
		if got := r.Streak(2); got != game.want {
			t.Errorf("game %d: got %v, want %v", i+1, got, game.want)
		}
	}
}
