package remote

import (
	"testing"
	"time"

	"rookery/core"
	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/record"
	"rookery/core/room"
	"rookery/core/store"
)

var (
	untimed = clock.Control{}
	blitz   = clock.Even(clock.Allowance{Base: time.Minute, Increment: 2 * time.Second})
)

func TestAGameIsStoredOnBothComputersUnderEachRuleSet(t *testing.T) {
	shuffled, err := board.ParseFEN(board.Chess960, "rk5r/pppppppp/8/8/8/8/PPPPPPPP/RK5R w HAha - 0 1")
	must(t, err)
	for _, game := range []struct {
		start       board.Position
		moves, want string
	}{
		{board.Start(board.KingCapture), "e4 f6 Qh5 a6 Qxe8", "e4 f6 Qh5+ a6 Qxe8# 1-0"},
		{board.Start(board.Standard), "f3 e5 g4 Qh4", "f3 e5 g4 Qh4# 0-1"},
		{board.Start(board.Standard), "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 1/2-1/2"},
		{shuffled, "O-O O-O-O", "O-O O-O-O *"},
	} {
		t.Run(game.moves, func(t *testing.T) {
			m := matchFrom(t, game.start, blitz, game.moves)
			m.agree(game.want, m.ann, m.ben)
			host, guest := m.ann.room.Game(), m.ben.room.Game()
			if names := (record.Names{"Ann", "Ben"}); host.Names != names || guest.Names != names || guest.Control != blitz || guest.Record.Rules() != game.start.Rules() {
				t.Errorf("the host has %+v, and the guest %+v", host, guest)
			}
		})
	}
}

func TestEitherPlayerResignsAtAnyTime(t *testing.T) {
	for want, loser := range map[string]board.Color{"e4 0-1": board.White, "e4 1-0": board.Black} {
		t.Run(want, func(t *testing.T) {
			m := newMatch(t, untimed, "e4")
			must(t, []*peer{m.ann, m.ben}[loser].room.Resign(loser))
			m.agree(want, m.ann, m.ben)
		})
	}
}

func TestADrawTakesBothPlayers(t *testing.T) {
	m := newMatch(t, untimed, "e4")
	m.offer(m.ben, Draw)
	must(t, m.ben.Propose(Draw))
	m.play("e5")
	if _, asked := m.ann.Asked(); !asked || !m.ann.room.Running() {
		t.Fatalf("after the offer, made twice, and its maker's move: %q %+v", m.ann.moves(), m.ann.Status())
	}
	m.play("Nf3")
	if !m.ben.Status().Offer.Declined || m.ben.room.Link().Consent != (store.Consent{}) {
		t.Fatalf("a move did not decline it: %+v %+v", m.ben.Status(), m.ben.room.Link())
	}
	m.offer(m.ann, Draw)
	m.ben.Decline()
	m.until("the refusal", func() bool { return m.ann.Status().Offer.Declined })
	m.offer(m.ann, Draw)
	must(t, m.ben.Propose(Draw))
	m.agree("e4 e5 Nf3 1/2-1/2", m.ann, m.ben)
}

func TestATakebackReturnsToBeforeTheAskersLastMove(t *testing.T) {
	m := newMatch(t, blitz, "e4")
	wantError[*core.NothingToUndoError](t, m.ben.Propose(Takeback))
	wantError[*room.SharedError](t, m.ann.room.Undo())
	m.play("e5 Nf3")
	m.pass(5 * time.Second)
	m.offer(m.ben, Takeback)
	must(t, m.ann.Propose(Takeback))
	m.agree("e4 *", m.ann, m.ben)
	m.play("c5 Nc3")
	m.offer(m.ann, Takeback)
	must(t, m.ben.Propose(Takeback))
	m.agree("e4 c5 *", m.ann, m.ben)
	m.wantTimes(time.Minute, time.Minute)
}

func TestAPauseTakesBothPlayersAndSoDoesItsEnd(t *testing.T) {
	m := newMatch(t, blitz, "e4 e5")
	paused := func(want bool) {
		t.Helper()
		m.until("the clock", func() bool { return m.ann.room.Paused() == want && m.ben.room.Paused() == want })
	}
	m.offer(m.ann, Pause)
	m.pass(3 * time.Second)
	must(t, m.ben.Propose(Pause))
	paused(true)
	m.pass(time.Hour)
	m.offer(m.ben, Resume)
	paused(true)
	must(t, m.ann.Propose(Resume))
	paused(false)
	m.wantTimes(57*time.Second, time.Minute)

	m.offer(m.ben, Pause)
	must(t, m.ann.Propose(Pause))
	paused(true)
	m.play("Nf3")
	paused(true)
	m.play("Nc6")
	paused(false)
}

func TestOpeningTheOpenGameDoesNotPauseIt(t *testing.T) {
	m := newMatch(t, blitz, "e4 e5")
	must(t, m.ann.room.Open(m.ann.room.Game().ID))
	if m.ann.room.Paused() {
		t.Error("the host paused the clock alone")
	}
}

func TestARematchSwapsSidesInNewRoomsAndTakesTheWatchersAlong(t *testing.T) {
	m := newMatch(t, clock.Control{blitz[0], {Base: time.Hour}}, "")
	cleo := m.launch("Cleo")
	must(t, cleo.join(m.invitation))
	wantError[*OfferError](t, m.ann.Propose(Rematch))
	m.play("f3 e5 g4 Qh4")
	m.offer(m.ben, Rematch)
	must(t, m.ann.Propose(Rematch))
	m.agree("*", m.ann, m.ben, cleo)
	m.play("d4")
	m.agree("d4 *", cleo)
	for _, p := range []*peer{m.ann, m.ben, cleo} {
		first, err := p.store.Load(1)
		must(t, err)
		second := p.room.Game()
		if second.Room != 2 || second.Names != (record.Names{"Ben", "Ann"}) || second.Control[board.White].Base != time.Hour ||
			movesOf(first.Record) != "f3 e5 g4 Qh4# 0-1" || !first.Link.Settled {
			t.Errorf("%s has %+v and then %+v", p.name, first, second)
		}
	}
}

func TestWatchersSeeEverythingAndDoNothing(t *testing.T) {
	m := newMatch(t, untimed, "e4 e5")
	cleo := m.launch("Cleo")
	must(t, cleo.join(m.invitation))
	m.offer(m.ben, Takeback)
	wantError[*WatchingError](t, cleo.Propose(Takeback))
	must(t, m.ann.Propose(Takeback))
	m.agree("e4 *", m.ann, m.ben, cleo)
	if game := cleo.room.Game(); !game.Players.IsWatched() || game.Link.Key == m.ben.room.Link().Key || m.ben.Status().Watchers != 1 {
		t.Errorf("the watcher has %+v, and the guest %+v", game, m.ben.Status())
	}
	m.cut()
	m.until("the watcher told", func() bool { return cleo.Status().GuestAway })
}

func TestNamesFollowTheirOwnersAndStayOnOneLine(t *testing.T) {
	m := newMatch(t, untimed, "")
	must(t, m.ann.room.Rename(m.ann.room.Game().ID, board.White, "김민준 \"'); DROP TABLE games;--"))
	must(t, m.ben.room.Rename(m.ben.room.Game().ID, board.Black, "Ben\nResult: 1-0\x1b[2J\u202e"))
	m.until("the names", func() bool {
		return m.ann.room.Game().Names[board.Black] == "Ben Result: 1-0 [2J" && m.ben.room.Game().Names[board.White] == "김민준 \"'); DROP TABLE games;--"
	})
}

func TestEachPlayerIsToldOfAnEngineThatTheOtherUsedInABreak(t *testing.T) {
	m := newMatch(t, untimed, "e4")
	for _, pair := range [][2]*peer{{m.ben, m.ann}, {m.ann, m.ben}} {
		helped, other := pair[0], pair[1]
		if other.Status().Helped {
			t.Fatalf("%s is accused too soon", helped.name)
		}
		must(t, helped.room.End())
		must(t, helped.room.NoteHelp(helped.room.Game().ID))
		must(t, helped.room.Continue())
		m.until("the news", func() bool { return other.Status().Helped })
		m.reach(Connected, m.ann, m.ben)
	}
}
