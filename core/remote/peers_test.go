package remote

import (
	"errors"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"

	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/record"
	"rookery/core/remote/remotetest"
	"rookery/core/room"
	"rookery/core/store"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// hangLimit only ends a test that has already failed.
const hangLimit = time.Minute

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError[E error](t *testing.T, err error) {
	t.Helper()
	if found, ok := errors.AsType[E](err); !ok {
		t.Fatalf("got %v, want a %T", err, found)
	}
}

// table is some computers whose rooms all belong to the test's goroutine, and whose time passes only when told to.
type table struct {
	t     *testing.T
	peers []*peer
	now   clock.Reading
}

// peer is one run of the program.
type peer struct {
	*Player
	table  *table
	name   string
	folder string
	store  *store.Store
	posted chan func()
	// asleep holds back what arrives, as a program that is busy does.
	asleep, closed bool
}

func newTable(t *testing.T) *table {
	t.Parallel()
	return &table{t: t, now: clock.Reading{Wall: time.Date(2024, time.March, 9, 12, 0, 0, 0, time.UTC)}}
}

func (tb *table) launch(name string) *peer { return tb.launchOn(name, tb.t.TempDir()) }

func (tb *table) launchOn(name, folder string) *peer {
	p := &peer{table: tb, name: name, folder: folder, store: store.New(folder), posted: make(chan func(), 1024)}
	now := func() clock.Reading { return tb.now }
	games := room.New(p.store, now)
	p.Player = New(Config{
		Room: games, Folder: folder, Address: "127.0.0.1:0", Now: now, Name: func() string { return name },
		Post: func(call func()) { p.posted <- call }, Changed: func() {}, Received: func() {},
		Refused: func(err error) { tb.t.Errorf("%s's room refused: %v", name, err) },
	})
	games.OnChange(p.Follow)
	tb.peers = append(tb.peers, p)
	tb.t.Cleanup(p.quit)
	return p
}

func (p *peer) quit() {
	if !p.closed {
		p.closed = true
		p.room.OnChange(func() {})
		p.Close()
		must(p.table.t, errors.Join(p.room.Close(), p.store.Close()))
	}
}

// kill stores nothing more. Cut the relay first, or the goodbye gets through.
func (p *peer) kill() {
	p.closed = true
	if p.end != nil {
		p.end.stop()
	}
	p.workers.Wait()
	p.lock.release()
	must(p.table.t, p.store.Close())
}

func (p *peer) relaunch() *peer {
	again := p.table.launchOn(p.name, p.folder)
	must(p.table.t, again.Reopen())
	return again
}

// until lets through what has arrived, until a condition holds.
func (tb *table) until(what string, done func() bool) {
	tb.t.Helper()
	for deadline := time.Now().Add(hangLimit); !done(); {
		idle := true
		for _, p := range tb.peers {
			if !p.asleep && !p.closed && len(p.posted) > 0 && !done() {
				(<-p.posted)()
				idle = false
			}
		}
		if idle {
			time.Sleep(time.Millisecond)
		}
		if time.Now().After(deadline) {
			for _, p := range tb.peers {
				tb.t.Logf("%s: %q %+v", p.name, p.moves(), p.Status())
			}
			tb.t.Fatalf("never saw %s", what)
		}
	}
}

func (tb *table) reach(phase Phase, peers ...*peer) {
	tb.t.Helper()
	for _, p := range peers {
		tb.until(p.name+"'s phase", func() bool { return p.Status().Phase == phase && !p.Status().Sending })
	}
}

// agree waits until each peer shows a game, and checks that each has stored it.
func (tb *table) agree(want string, peers ...*peer) {
	tb.t.Helper()
	for _, p := range peers {
		tb.until(want+" at "+p.name, func() bool { return p.moves() == want && !p.Status().Sending })
		stored, _, err := p.store.Find(p.room.Game().ID)
		must(tb.t, err)
		if got := movesOf(stored.Record); got != want {
			tb.t.Fatalf("%s has stored %q, want %q", p.name, got, want)
		}
	}
}

func (tb *table) pass(span time.Duration) {
	for span > 0 {
		step := min(span, clock.LongestGap/2)
		tb.now, span = clock.Reading{Steady: tb.now.Steady + step, Wall: tb.now.Wall.Add(step)}, span-step
		for _, p := range tb.peers {
			if !p.closed {
				must(tb.t, p.room.Tick())
			}
		}
	}
}

func movesOf(game record.Record) string {
	var words []string
	for _, entry := range game.Entries() {
		words = append(words, entry.SAN)
	}
	return strings.Join(append(words, game.Outcome().Result()), " ")
}

func (p *peer) moves() string { return movesOf(p.room.Record()) }

func (p *peer) play(typed string) {
	p.table.t.Helper()
	move, err := p.room.Record().Current().ParseTyped(typed)
	must(p.table.t, err)
	must(p.table.t, p.room.Move(move.Request()))
}

func (p *peer) host(start board.Position, control clock.Control) Invitation {
	p.table.t.Helper()
	must(p.table.t, p.room.Start(room.Plan{Start: start, Control: control, Players: record.Against(record.Player{Kind: record.Remote}, board.Black)}))
	invitation, hosting := p.Invitation()
	if !hosting {
		p.table.t.Fatalf("not hosting: %+v", p.Status())
	}
	return invitation
}

func (p *peer) join(invitation Invitation) (err error) {
	p.table.t.Helper()
	answered := false
	p.Join(invitation, func(failure error) { answered, err = true, failure })
	p.table.until("an answer to "+p.name, func() bool { return answered })
	return err
}

// match is a host with White and a guest with Black, and the relay between them.
type match struct {
	*table
	ann, ben   *peer
	relay      *remotetest.Relay
	invitation Invitation
}

func newMatch(t *testing.T, control clock.Control, moves string) *match {
	t.Helper()
	return matchFrom(t, board.Start(board.Standard), control, moves)
}

func matchFrom(t *testing.T, start board.Position, control clock.Control, moves string) *match {
	t.Helper()
	m := &match{table: newTable(t)}
	m.ann, m.ben = m.launch("Ann"), m.launch("Ben")
	m.invitation = m.ann.host(start, control)
	m.relay = remotetest.NewRelay(t, 0, func() string { return m.invitation.Addresses[0] })
	must(t, m.ben.join(Invitation{Addresses: []string{m.relay.Address()}, Code: m.invitation.Code}))
	m.reach(Connected, m.ann, m.ben)
	m.play(moves)
	return m
}

func (m *match) play(moves string) {
	m.t.Helper()
	for move := range strings.FieldsSeq(moves) {
		mover := m.ann
		if m.ann.room.OpponentToMove() {
			mover = m.ben
		}
		mover.play(move)
		m.agree(mover.moves(), m.ann, m.ben)
	}
}

func (m *match) cut() {
	m.t.Helper()
	m.relay.Cut()
	m.reach(Waiting, m.ann, m.ben)
}

func (m *match) mend() {
	m.t.Helper()
	m.relay.Mend()
	m.reach(Connected, m.ann, m.ben)
}

// offer has one player propose something, and waits until both know of it.
func (m *match) offer(by *peer, kind OfferKind) {
	m.t.Helper()
	must(m.t, by.Propose(kind))
	m.until("the offer", func() bool {
		offer := m.ann.Status().Offer
		return offer.Kind == kind && offer.Stands() && m.ben.Status().Offer == offer
	})
}
