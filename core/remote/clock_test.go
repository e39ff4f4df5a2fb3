package remote

import (
	"testing"
	"time"

	"rookery/core/clock"
	"rookery/core/record"
	"rookery/core/remote/internal/wire"
)

func (m *match) wantTimes(white, black time.Duration) {
	m.t.Helper()
	want := clock.Times{white, black}
	if got := m.ann.room.Clock().Left(); got != want {
		m.t.Fatalf("the host's clock shows %v, want %v", got, want)
	}
	m.until("the guest's clock", func() bool { return m.ben.room.Clock().Left() == want })
}

func TestTheGuestIsForgivenLagUpToABound(t *testing.T) {
	for lag, charged := range map[time.Duration]time.Duration{300 * time.Millisecond: 0, 2 * time.Second: 2*time.Second - mostLag} {
		t.Run(lag.String(), func(t *testing.T) {
			m := newMatch(t, blitz, "e4 e5 Nf3")
			m.pass(10 * time.Second)
			m.ben.play("Nc6")
			m.pass(lag)
			m.agree("e4 e5 Nf3 Nc6 *", m.ann, m.ben)
			m.wantTimes(62*time.Second, 52*time.Second-charged)
		})
	}
}

func TestAGuestCannotClaimTime(t *testing.T) {
	m := newMatch(t, blitz, "e4 e5 Nf3")
	g := m.ben.end.(*guest)
	g.line.conn.Send(wire.Message{Request: &wire.Request{Action: wire.Move, At: g.point(), Move: "b8c6", Left: wire.MillisOf(time.Hour)}})
	m.agree("e4 e5 Nf3 Nc6 *", m.ann)
	if got := m.ann.room.Clock().Left()[1]; got != 62*time.Second {
		t.Errorf("the guest has %v", got)
	}
}

func TestTheHostCallsBothFlags(t *testing.T) {
	for moves, want := range map[string]string{"e4 e5": "e4 e5 0-1", "e4 e5 Nf3": "e4 e5 Nf3 1-0"} {
		t.Run(moves, func(t *testing.T) {
			m := newMatch(t, blitz, moves)
			m.pass(time.Minute + time.Second)
			if !m.ben.room.Running() {
				t.Error("the guest called a flag")
			}
			m.agree(want, m.ann, m.ben)
			if reason := m.ben.room.Record().Outcome().Reason; reason != record.Timeout {
				t.Errorf("it ended by %v", reason)
			}
		})
	}
}

func TestAMoveMadeInTimeCountsThoughItArrivesAfterZero(t *testing.T) {
	m := newMatch(t, blitz, "e4 e5 Nf3")
	m.pass(time.Minute - 100*time.Millisecond)
	m.ben.play("Nc6")
	m.pass(400 * time.Millisecond)
	m.agree("e4 e5 Nf3 Nc6 *", m.ann, m.ben)
	m.wantTimes(62*time.Second, 2100*time.Millisecond)
}

func TestAMoveThatArrivesTooLateIsKeptAndTheFlagStands(t *testing.T) {
	m := newMatch(t, blitz, "f3 e5 g4")
	m.pass(time.Minute - 100*time.Millisecond)
	m.ben.play("Qh4")
	m.pass(time.Second)
	m.agree("f3 e5 g4 Qh4# 1-0", m.ann, m.ben)
}

func TestASilentGuestGetsItsTimeBackAndDoesNotLose(t *testing.T) {
	m := newMatch(t, blitz, "e4 e5 Nf3")
	m.relay.Cut()
	m.pass(2 * time.Minute)
	m.ann.change(func() { m.ann.end.(*host).loseGuest(false) }) // ahead of any ping from before the cut
	m.reach(Waiting, m.ann, m.ben)
	m.mend()
	m.agree("e4 e5 Nf3 *", m.ann, m.ben)
	m.wantTimes(62*time.Second, time.Minute)
}

func TestTheClockRunsOnAfterAShortCutAndWaitsAfterALongOne(t *testing.T) {
	m := newMatch(t, blitz, "e4 e5")
	for _, cut := range []time.Duration{10 * time.Second, 2 * longestCut} {
		m.cut()
		m.pass(cut)
		m.mend()
		m.wantTimes(time.Minute, time.Minute)
		m.until("the clock", func() bool {
			return m.ann.room.Paused() == (cut > longestCut) && m.ben.room.Paused() == (cut > longestCut)
		})
	}
}

func TestASleepOfBothComputersChargesNobody(t *testing.T) {
	m := newMatch(t, blitz, "e4 e5")
	m.now.Wall = m.now.Wall.Add(8 * time.Hour)
	m.pass(time.Millisecond)
	m.reach(Connected, m.ben, m.ann)
	m.wantTimes(time.Minute, time.Minute)
	if !m.ann.room.Paused() {
		t.Error("the clock runs with nobody there")
	}
}
