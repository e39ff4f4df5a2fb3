package remote

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net"
	"testing"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/remote/internal/wire"
	"rookery/core/store"
)

func wrong(invitation Invitation) Invitation {
	invitation.Code = Code(fmt.Sprint(string(invitation.Code[:5]), (invitation.Code[5]-'0'+1)%10))
	return invitation
}

func TestWrongCodesLockTheInvitationButNotTheGuestOut(t *testing.T) {
	m := newMatch(t, untimed, "e4")
	cleo := m.launch("Cleo")
	// Side by side, they get no more tries.
	refusals := map[error]int{}
	for range MostWrongCodes + 2 {
		cleo.Join(wrong(m.invitation), func(err error) { refusals[err]++ })
	}
	m.until("the refusals", func() bool { return refusals[wire.WrongCode]+refusals[wire.Locked] == MostWrongCodes+2 })
	if refusals[wire.WrongCode] != MostWrongCodes || cleo.room.Record().Exists() {
		t.Fatalf("the guesses got %v", refusals)
	}
	m.cut()
	m.ann.kill()
	m.ann = m.ann.relaunch()
	m.mend()
	if err := cleo.join(m.invitation); !errors.Is(err, wire.Locked) || !m.ann.Status().Locked() {
		t.Fatalf("after a new launch, the right code got %v", err)
	}
	m.ann.NewCode()
	fresh, _ := m.ann.Invitation()
	must(t, cleo.join(fresh))
}

func TestNothingOfTheGameOrTheCodeCanBeReadOnTheWay(t *testing.T) {
	m := newMatch(t, untimed, "e4 e5")
	carried := m.relay.Carried()
	for _, secret := range []string{"e2e4", "e7e5", "rnbqkbnr", string(m.invitation.Code), string(m.ben.room.Link().Key)} {
		if bytes.Contains(carried, []byte(secret)) || len(carried) < 1000 {
			t.Errorf("%q is among the %d bytes that were sent", secret, len(carried))
		}
	}
}

func TestAHostCannotJoinItsOwnRoom(t *testing.T) {
	m := newMatch(t, untimed, "")
	wantError[*OwnRoomError](t, m.ann.join(m.invitation))
	m.play("e4")
}

func TestAGuestThatBreaksTheRulesIsDroppedAndChangesNothing(t *testing.T) {
	at := wire.Point{Ply: 1}
	for name, message := range map[string]wire.Message{
		"an illegal move":   {Request: &wire.Request{Action: wire.Move, At: at, Move: "e7e4"}},
		"the host's piece":  {Request: &wire.Request{Action: wire.Move, At: at, Move: "d2d4"}},
		"no move at all":    {Request: &wire.Request{Action: wire.Move, At: at, Move: "i9i9"}},
		"the host's offer":  {Request: &wire.Request{Action: wire.Propose, At: at, Offer: Offer{Kind: Draw, By: board.White}}},
		"two lines of name": {Request: &wire.Request{Action: wire.Rename, Name: "a\nb"}},
		"too long a line":   {Request: &wire.Request{Action: wire.Resign, Name: string(make([]byte, 5000))}},
		"a state":           {State: &wire.State{Role: store.Guest, Key: newKey()}},
	} {
		t.Run(name, func(t *testing.T) {
			m := newMatch(t, untimed, "e4")
			m.ben.end.(*guest).line.conn.Send(message)
			m.reach(Offline, m.ben)
			m.reach(Waiting, m.ann)
			m.agree("e4 *", m.ann)
			if err := m.ben.Status().Err; !errors.Is(err, wire.BadMessage) {
				t.Errorf("the guest was told %v", err)
			}
		})
	}
}

func TestNeitherAGuestNorAWatcherMovesForTheHost(t *testing.T) {
	m := newMatch(t, untimed, "")
	cleo := m.launch("Cleo")
	must(t, cleo.join(m.invitation))
	for _, p := range []*peer{cleo, m.ben} {
		p.end.(*guest).line.conn.Send(wire.Message{Request: &wire.Request{Action: wire.Move, Move: "e2e4"}})
		m.reach(Offline, p)
		m.agree("*", m.ann)
	}
}

func TestAGuestTakesNothingFromTheHostThatItDidNotDoOrAllow(t *testing.T) {
	for name, c := range map[string]struct {
		forge func(*wire.State)
		want  Phase
	}{
		"a move of the guest's": {func(s *wire.State) { s.Moves = append(s.Moves, "f7f6") }, Differs},
		"another history":       {func(s *wire.State) { s.Moves[0] = "d2d4" }, Differs},
		"its own move undone":   {func(s *wire.State) { s.Moves = s.Moves[:2] }, Differs},
		"a takeback":            {func(s *wire.State) { s.Moves, s.Takebacks = s.Moves[:2], 1 }, Differs},
		"a draw":                {func(s *wire.State) { s.Reason = record.Agreement }, Differs},
		"a resignation":         {func(s *wire.State) { s.Reason, s.Winner = record.Resignation, record.WhiteWins }, Differs},
		"other rules":           {func(s *wire.State) { s.Rules = board.Chess960.String() }, Differs},
		"the other side":        {func(s *wire.State) { s.HostSide = board.Black }, Differs},
		"a watcher's place":     {func(s *wire.State) { s.Role = store.Watcher }, Differs},
		"a rematch":             {func(s *wire.State) { s.Moves, s.Round = nil, 1 }, Differs},
		"an illegal move":       {func(s *wire.State) { s.Moves[2] = "g1g8" }, Offline},
		"a mate that is none":   {func(s *wire.State) { s.Reason, s.Winner = record.Checkmate, record.WhiteWins }, Offline},
		"a flag with no clock":  {func(s *wire.State) { s.Reason, s.Winner = record.Timeout, record.WhiteWins }, Offline},
	} {
		t.Run(name, func(t *testing.T) {
			m := newMatch(t, untimed, "e4 e5 Nf3")
			h, game := m.ann.end.(*host), m.ann.room.Game()
			state := wire.StateOf(&game, m.ann.room.Clock())
			state.Role, state.Key, state.Seen = store.Guest, game.Link.Key, h.guest.seen
			c.forge(&state)
			m.ann.asleep = true
			h.guest.conn.Send(wire.Message{State: &state})
			m.reach(c.want, m.ben)
			m.agree("e4 e5 Nf3 *", m.ben)
		})
	}
}

func TestSilentVisitorsAreLimitedAndKeepNobodyOut(t *testing.T) {
	tb := newTable(t)
	ann, ben := tb.launch("Ann"), tb.launch("Ben")
	invitation := ann.host(board.Start(board.Standard), untimed)
	var silent []net.Conn
	for range 3 * mostHandshakesPerAddress {
		socket, err := net.Dial("tcp", invitation.Addresses[0])
		must(t, err)
		t.Cleanup(func() { must(t, socket.Close()) })
		silent = append(silent, socket)
	}
	must(t, ben.join(invitation))
	port := ann.end.(*host).listener
	port.mu.Lock()
	defer port.mu.Unlock()
	if _, err := silent[0].Read(make([]byte, 1)); !errors.Is(err, io.EOF) || len(port.visitors) >= mostHandshakesPerAddress || ann.Status().WrongCodes != 0 {
		t.Errorf("%d visitors wait, and the first got %v", len(port.visitors), err)
	}
}

func TestWatchersAreLimited(t *testing.T) {
	m := newMatch(t, untimed, "")
	h := m.ann.end.(*host)
	cleo := m.launch("Cleo")
	must(t, cleo.join(m.invitation))
	for len(h.watchers) < mostWatchers {
		h.watchers = append(h.watchers, h.watchers[0])
	}
	if err := m.launch("Dev").join(m.invitation); !errors.Is(err, wire.Full) {
		t.Errorf("one more got %v", err)
	}
}

func TestBothSidesLearnOfAnotherVersion(t *testing.T) {
	m := newMatch(t, untimed, "")
	socket, err := net.Dial("tcp", m.invitation.Addresses[0])
	must(t, err)
	_, err = io.WriteString(socket, "rookery 2 with more to say\n")
	must(t, err)
	answer, err := io.ReadAll(socket)
	must(t, errors.Join(err, socket.Close()))
	m.until("the host told", func() bool { return m.ann.Status().OtherVersion != nil })
	if !bytes.HasPrefix(answer, []byte("rookery 1 ")) || !m.ann.Status().OtherVersion.Newer() {
		t.Errorf("the host answered %q", answer)
	}

	later, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { must(t, later.Close()) })
	go func() {
		if socket, err := later.Accept(); err == nil {
			_, _ = io.WriteString(socket, "rookery 2\n") // The guest's error tells.
			_, _ = io.Copy(io.Discard, socket)
			_ = socket.Close()
		}
	}()
	err = m.launch("Cleo").join(Invitation{Addresses: []string{later.Addr().String()}, Code: "123456"})
	if other, ok := errors.AsType[*VersionError](err); !ok || other.Theirs != 2 {
		t.Errorf("the guest got %v", err)
	}
}
