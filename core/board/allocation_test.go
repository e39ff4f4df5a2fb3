package board_test

import (
	"testing"

	"rookery/core/board"
)

func TestGeneratingAndPlayingDoNotAllocate(t *testing.T) {
	const mostMovesFEN = "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w"
	for _, rules := range board.AllRules() {
		for _, fen := range []string{kiwipeteFEN, promotionsFEN, mostMovesFEN, "4k3/8/8/3pP3/8/8/8/4K3 w - d6"} {
			p := position(t, rules, fen)
			allocations := testing.AllocsPerRun(5, func() {
				var room, replies [board.MoveCapacity]board.Move
				for _, m := range p.AppendMoves(room[:0]) {
					next := *p
					next.PlayUnchecked(m)
					next.AppendMoves(replies[:0])
				}
			})
			if allocations != 0 {
				t.Errorf("%v %q: %v allocations", rules, fen, allocations)
			}
		}
	}
}

func TestPerftAllocatesOnlyItsMoveList(t *testing.T) {
	p := position(t, board.Standard, kiwipeteFEN)
	if allocations := testing.AllocsPerRun(2, func() { p.Perft(3) }); allocations > 1 {
		t.Errorf("%v allocations", allocations)
	}
}
