package core_test

import (
	"testing"

	"rookery/core"
	"rookery/core/record"
)

func TestWinner(t *testing.T) {
	const blackIsRicher = "6k1/5ppp/8/7q/8/8/8/R3K3"
	poor := played(t, core.Standard, blackIsRicher, "")
	for _, tc := range []struct {
		name  string
		state core.State
		want  record.Winner
		lead  core.Points
	}{
		{"even", played(t, core.Standard, startFEN, ""), core.Nobody, 0},
		{"even when stopped", after(t, played(t, core.Standard, startFEN, ""), core.State.End), core.Nobody, 0},
		{"half a point", played(t, core.Standard, "1n2k3/8/8/8/8/8/8/2B1K3", ""), core.WhiteWins, 0.5},
		{"running", poor, core.BlackWins, -7},
		{"stopped", after(t, poor, core.State.End), core.BlackWins, -7},
		{"mate beats points", after(t, poor, move("a1a8")), core.WhiteWins, -7},
		{"capturing the king beats points", played(t, core.KingCapture, blackIsRicher, "a1a8 h7h6 a8g8"), core.WhiteWins, -7},
		{"resigning beats points", after(t, poor, resign(core.Black)), core.WhiteWins, -7},
		{"time beats points", after(t, poor, flagFall(core.Black)), core.WhiteWins, -7},
		{"an agreed draw has none", after(t, poor, core.State.AgreeDraw), core.Nobody, -7},
		{"stalemate has none", played(t, core.Standard, "k7/8/8/2Q5/8/8/8/K7", "c5b6"), core.Nobody, 9},
	} {
		if got, err := tc.state.Winner(); got != tc.want || err != nil {
			t.Errorf("%s: winner = %v, %v, want %v", tc.name, got, err, tc.want)
		}
		if score, err := tc.state.Points(); score.Lead(core.White) != tc.lead || err != nil {
			t.Errorf("%s: White leads by %v, %v, want %v", tc.name, score.Lead(core.White), err, tc.lead)
		}
	}
}
