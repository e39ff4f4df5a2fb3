package alphabeta

import (
	"testing"
	"time"

	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/search"
)

func TestSEEIsExact(t *testing.T) {
	pawn, knight, rook, queen := pieceValue[board.Pawn], pieceValue[board.Knight], pieceValue[board.Rook], pieceValue[board.Queen]
	for _, c := range []struct {
		fen, move string
		want      Value
	}{
		{"4k3/8/8/3p4/8/8/8/3RK3 w - -", "d1d5", pawn},
		{"4k3/8/4p3/3p4/8/8/8/3RK3 w - -", "d1d5", pawn - rook},
		{"3rk3/8/8/3n4/8/8/3R4/3QK3 w - -", "d2d5", knight},
		{"3rk3/3r4/8/3n4/8/8/3R4/3QK3 w - -", "d2d5", knight - rook},
		{"8/8/4k3/3p4/8/8/3R4/3RK3 w - -", "d2d5", pawn},
		{"4k3/8/8/3pP3/8/8/8/4K3 w - d6", "e5d6", pawn},
		{"4k3/P7/8/8/8/8/8/4K3 w - -", "a7a8q", queen - pawn},
		{"4k3/8/4p3/8/8/2N5/8/4K3 w - -", "c3d5", -knight},
	} {
		p, err := board.ParseFEN(board.Standard, c.fen)
		if err != nil {
			t.Fatal(err)
		}
		m, err := p.ParseUCI(c.move)
		if err != nil {
			t.Fatal(err)
		}
		if !SEEAtLeast(&p, m, c.want) || SEEAtLeast(&p, m, c.want+1) {
			t.Errorf("%s in %s is not worth %d", c.move, c.fen, c.want)
		}
	}
}

func TestScoresComeBackFromValues(t *testing.T) {
	for score := search.Centipawns(-5000); score <= 5000; score++ {
		tolerance := search.Centipawns(1)
		if abs(score) > winningLead {
			tolerance = 2 * surplusShare
		}
		if back := centipawnsOf(valueOf(score)); abs(back-score) > tolerance || valueOf(score+1) < valueOf(score) {
			t.Fatalf("%d is the value %d, which is reported as %d", score, valueOf(score), back)
		}
	}
}

func TestTheTableAdjustsMateValuesByPly(t *testing.T) {
	const hash board.Hash = 0x123456789ABCDEF
	table := newTable(1)
	table.store(hash, nodeResult{move: 77, value: matedAt(9), depth: 6, ply: 4, bound: upperBound})
	if e := table.probe(hash); e.value(2) != matedAt(7) || e.move() != 77 || e.depth() != 6 || e.bound() != upperBound {
		t.Errorf("value %d, move %d, depth %d, bound %d", e.value(2), e.move(), e.depth(), e.bound())
	}
	if table.probe(hash+1) != 0 {
		t.Error("another position finds the entry")
	}
}

func TestTheBudgetNeverRunsTheClockOut(t *testing.T) {
	for _, left := range []time.Duration{5 * time.Millisecond, 60 * time.Millisecond, time.Second, time.Hour} {
		for _, limits := range []search.Limits{{}, {MovesToGo: 1}, {Increment: clock.Times{0, time.Minute}}} {
			limits.Left = clock.Times{time.Hour, left}
			if b := newTimeBudget(limits, board.Black); b.optimum <= 0 || b.optimum > b.maximum || b.maximum > left*2/3 {
				t.Errorf("%+v gives %+v", limits, b)
			}
		}
	}
}
