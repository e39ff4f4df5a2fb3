package remote

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"rookery/core/store"
)

var randomGames = flag.Uint64("random.games", 4, "how many seeds TestHonestCopiesAlwaysComeToAgree tries")

// TestHonestCopiesAlwaysComeToAgree lets moves, offers, flags, cuts and kills cross each other.
func TestHonestCopiesAlwaysComeToAgree(t *testing.T) {
	for seed := range *randomGames {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			m, random := newMatch(t, blitz, ""), rand.New(rand.NewPCG(seed, 19))
			for range 12 {
				for range 25 {
					m.actAtRandom(random)
				}
				m.comeToAgree()
			}
		})
	}
}

func (m *match) actAtRandom(random *rand.Rand) {
	who := []**peer{&m.ann, &m.ben}[random.IntN(2)]
	p := *who
	offer, asked := p.Asked()
	switch roll := random.IntN(100); {
	case roll < 2:
		m.relay.Cut()
		p.kill()
		*who = p.relaunch()
		m.relay.Mend()
	case roll < 4:
		m.relay.Cut()
		m.relay.Mend()
	case roll < 7 && p.room.Running():
		must(m.t, p.room.Resign(p.room.PersonSide()))
	case roll < 12:
		m.pass(time.Duration(random.IntN(40_000)) * time.Millisecond)
	case roll < 16:
		p.Decline()
	case roll < 50 && asked:
		_ = p.Propose(offer.Kind) // A rematch may have to wait for the result.
	case roll < 55:
		_ = p.Propose([]OfferKind{Draw, Takeback, Takeback, Pause, Resume, Rematch}[random.IntN(6)]) // Most do not fit.
	case p.room.Running() && !p.room.OpponentToMove():
		moves := p.room.Record().Current().AppendMoves(nil)
		must(m.t, p.room.Move(moves[random.IntN(len(moves))].Request()))
	}
	for range random.IntN(6) {
		p := []*peer{m.ann, m.ben}[random.IntN(2)]
		select {
		case call := <-p.posted:
			call()
		case <-time.After(time.Millisecond):
		}
		if status := p.Status(); status.Phase == Differs || status.Err != nil {
			m.t.Fatalf("%s has %+v, with\n%q %+v\n%q %+v", p.name, status, m.ann.moves(), m.ann.room.Link(), m.ben.moves(), m.ben.room.Link())
		}
	}
}

// comeToAgree also checks that a move which either has shown is gone only after a takeback.
func (m *match) comeToAgree() {
	shown := []store.Game{m.ann.room.Game(), m.ben.room.Game()}
	m.until("the same game on both", func() bool {
		host, guest := m.ann.room.Game(), m.ben.room.Game()
		return m.ann.moves() == m.ben.moves() && host.Link.Round == guest.Link.Round && host.Link.Takebacks == guest.Link.Takebacks &&
			slices.Equal(host.MoveTimes, guest.MoveTimes) && !m.ben.Status().Sending
	})
	now := m.ann.room.Game()
	for _, was := range shown {
		if was.Link.Round == now.Link.Round && was.Link.Takebacks == now.Link.Takebacks && commonPlies(was.Record, now.Record) < was.Record.Len() {
			m.t.Fatalf("%q was shown, and %q is left", movesOf(was.Record), m.ann.moves())
		}
	}
}
