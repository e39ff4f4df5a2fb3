package remote

import (
	"errors"
	"net"
	"os"
	"path/filepath"
	"testing"

	"rookery/core/board"
	"rookery/core/remote/internal/wire"
	"rookery/core/store"
)

func TestWhatIsDoneDuringACutArrivesAfterIt(t *testing.T) {
	for want, apart := range map[string]func(*match){
		"f3 e5 g4 d5 *":     func(m *match) { m.ben.play("d5") },
		"f3 e5 g4 Qh4# 0-1": func(m *match) { m.ben.play("Qh4") },
		"f3 e5 g4 a6 1-0": func(m *match) {
			m.ben.play("a6")
			must(m.t, m.ben.room.Resign(board.Black))
		},
		"f3 e5 g4 h5 0-1": func(m *match) {
			m.ben.play("h5")
			must(m.t, m.ann.room.Resign(board.White))
		},
	} {
		t.Run(want, func(t *testing.T) {
			m := newMatch(t, blitz, "f3 e5 g4")
			m.cut()
			wantError[*NotConnectedError](t, m.ann.Propose(Draw))
			apart(m)
			m.mend()
			m.agree(want, m.ann, m.ben)
		})
	}
}

func TestAGuestWhoIsKilledAfterConsentingAcceptsWhatCameOfIt(t *testing.T) {
	for kind, want := range map[OfferKind]string{Takeback: "e4 *", Draw: "e4 e5 Nf3 1/2-1/2", Rematch: "*"} {
		t.Run(string(kind), func(t *testing.T) {
			m := newMatch(t, untimed, "e4 e5 Nf3")
			if kind == Rematch {
				must(t, m.ann.room.Resign(board.White))
				m.agree("e4 e5 Nf3 0-1", m.ben)
			}
			m.offer(m.ben, kind)
			m.relay.Cut()
			must(t, m.ann.Propose(kind))
			m.ben.kill()
			m.ben = m.ben.relaunch()
			m.mend()
			m.agree(want, m.ann, m.ben)
		})
	}
}

func TestARematchWaitsUntilTheHostHasTheResult(t *testing.T) {
	m := newMatch(t, untimed, "f3 e5 g4")
	m.relay.Cut()
	m.ben.play("Qh4")
	wantError[*NotConnectedError](t, m.ben.Propose(Rematch))
	m.cut()
	m.mend()
	m.agree("f3 e5 g4 Qh4# 0-1", m.ann, m.ben)

	// Neither a cut nor a kill after the end is leaving.
	m.cut()
	m.ann.kill()
	m.ann = m.ann.relaunch()
	m.mend()
	m.offer(m.ben, Rematch)
	must(t, m.ann.Propose(Rematch))
	m.agree("*", m.ann, m.ben)
}

func TestANewCodeGivesTheSeatToWhoeverComesFirstWhileTheGuestIsAway(t *testing.T) {
	m := newMatch(t, untimed, "e4")
	m.cut()
	m.ann.NewCode()
	m.mend()

	m.cut()
	m.ann.NewCode()
	invitation, _ := m.ann.Invitation()
	lost := m.ben
	m.ben = m.launch("Ben")
	must(t, m.ben.join(invitation))
	m.play("e5")
	m.relay.Mend()
	m.until("the old key refused", func() bool { return errors.Is(lost.Status().Err, wire.WrongKey) })
}

func TestARoomListensWhereItIsAskedToOrElseWhereItDid(t *testing.T) {
	for _, c := range [][3]string{
		{"", "", ":7465"}, {"", "10.0.0.1:4000", "10.0.0.1:4000"}, {"0.0.0.0:0", "", "0.0.0.0:0"},
		{"0.0.0.0:0", "10.0.0.1:4000", "0.0.0.0:4000"}, {"10.0.0.9:7465", "10.0.0.1:4000", "10.0.0.9:7465"},
	} {
		if got := addressFor(c[0], c[1]); got != c[2] {
			t.Errorf("asked for %q after %q, it listens at %q", c[0], c[1], got)
		}
	}
}

func TestAFinishedGameThatWasLeftUsesNoNetworkWhenItIsOpened(t *testing.T) {
	m := newMatch(t, untimed, "f3 e5 g4 Qh4")
	m.offer(m.ben, Rematch)
	for _, p := range []*peer{m.ann, m.ben} {
		id := p.room.Game().ID
		p.room.Reset()
		must(t, p.room.Open(id))
		p.quit()
		if again := p.relaunch(); p.Status().Active() || again.room.Record().Exists() {
			t.Errorf("%s has %+v, and then %q", p.name, p.Status(), again.moves())
		}
	}
}

func TestAHostWhoIsKilledAfterMatingStillDeliversIt(t *testing.T) {
	m := newMatch(t, untimed, "e4 f6 d4 g5")
	m.cut()
	m.ann.play("Qh5")
	m.ann.kill()
	m.ann = m.ann.relaunch()
	m.mend()
	m.agree("e4 f6 d4 g5 Qh5# 1-0", m.ann, m.ben)
}

func TestAfterQuittingNothingConnectsUntilAskedAndThenNeedsNoCode(t *testing.T) {
	m := newMatch(t, blitz, "e4 e5")
	m.ann.quit()
	m.until("the goodbye", func() bool { return m.ben.Status().Left })
	m.ben.quit()
	m.ann, m.ben = m.ann.relaunch(), m.ben.relaunch()
	m.reach(Offline, m.ann, m.ben)
	if m.ann.end != nil || m.ben.end != nil {
		t.Fatal("a launch used the network")
	}
	m.ben.Connect()
	m.ann.play("Nf3")
	m.reach(Connected, m.ann, m.ben)
	m.agree("e4 e5 Nf3 *", m.ann, m.ben)
}

func TestTheHostStopsListeningWhenItStopsHosting(t *testing.T) {
	for name, leave := range map[string]func(*match){
		"End":          func(m *match) { must(m.t, m.ann.room.End()) },
		"quit":         func(m *match) { m.ann.quit() },
		"another game": func(m *match) { m.ann.room.Reset() },
		"deleting it":  func(m *match) { must(m.t, m.ann.room.Delete(m.ann.room.Game().ID)) },
		"the guest leaves after the end": func(m *match) {
			m.play("f3 e5 g4 Qh4")
			m.ben.Disconnect()
			m.reach(Idle, m.ann, m.ben)
		},
	} {
		t.Run(name, func(t *testing.T) {
			m := newMatch(t, untimed, "")
			port := m.ann.end.(*host).listener.socket.(*net.TCPListener)
			leave(m)
			if err := port.SetDeadline(m.now.Wall); !errors.Is(err, net.ErrClosed) {
				t.Errorf("the port is still open: %v", err)
			}
			if locks, _ := filepath.Glob(filepath.Join(m.ann.folder, ".*-true.lock")); len(locks) > 0 {
				t.Errorf("%v is left", locks)
			}
		})
	}
}

func TestJoiningAgainGoesOnInTheSameRoom(t *testing.T) {
	m := newMatch(t, untimed, "e4 e5")
	m.ben.room.Reset()
	must(t, m.ben.join(m.invitation))
	m.reach(Connected, m.ben, m.ann)
	if game := m.ben.room.Game(); game.Room != 1 || game.Link.Role != store.Guest || game.Link.Address != m.invitation.Addresses[0] {
		t.Errorf("the guest has %+v", game)
	}
}

func TestASecondCopyOnTheSameFolderLeavesTheConnectionAlone(t *testing.T) {
	m := newMatch(t, untimed, "e4")
	wantError[*InUseError](t, m.ann.relaunch().Status().Err)
	wantError[*InUseError](t, m.ben.relaunch().Status().Err)
	m.play("e5")
}

func TestCopiesThatDifferSaySoAndLoseNothing(t *testing.T) {
	m := newMatch(t, untimed, "e4 e5")
	backup := t.TempDir()
	must(t, os.CopyFS(backup, os.DirFS(m.ann.folder)))
	m.play("Nf3 Nc6")
	m.cut()
	m.ann.quit()
	m.ann = m.launchOn("Ann", backup)
	must(t, m.ann.Reopen())
	m.ann.play("Bc4")
	m.relay.Mend()
	m.reach(Differs, m.ann, m.ben)
	m.agree("e4 e5 Nf3 Nc6 *", m.ben)

	kept, err := m.ben.AdoptHostsGame()
	must(t, err)
	m.reach(Connected, m.ann, m.ben)
	m.play("Bc5")
	m.agree("e4 e5 Bc4 Bc5 *", m.ann, m.ben)
	own, err := m.ben.store.Load(kept)
	must(t, err)
	if movesOf(own.Record) != "e4 e5 Nf3 Nc6 *" || own.Players.IsShared() {
		t.Errorf("the guest's copy was kept as %+v", own)
	}
}
