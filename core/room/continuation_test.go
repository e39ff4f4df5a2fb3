package room_test

import (
	"slices"
	"testing"
	"time"

	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/record"
	"rookery/core/room"
	"rookery/core/store"
)

func TestContinuation(t *testing.T) {
	start := board.Start(board.Standard)
	moves, err := record.New(start).Play(start.AppendMoves(nil)[0].Request())
	if err != nil {
		t.Fatal(err)
	}
	blitz, odds := clock.Even(clock.Allowance{Base: time.Minute}), clock.Control{{Base: time.Hour}, {Base: time.Second}}
	asWhite, asBlack := record.Against(record.AtLevel(1), board.Black), record.Against(record.AtLevel(1), board.White)
	game := store.Game{Record: moves, Names: record.Names{"Ada"}, Players: asWhite, Control: blitz, MoveTimes: []time.Duration{time.Second}}
	for name, c := range map[string]struct {
		players record.Players
		control clock.Control
		names   record.Names
		times   []time.Duration
	}{
		"the same":       {asWhite, blitz, game.Names, game.MoveTimes},
		"the other side": {asBlack, blitz, record.Names{"", "Ada"}, game.MoveTimes},
		"another clock":  {record.Players{}, odds, game.Names, []time.Duration{time.Hour}},
		"no clock":       {asWhite, clock.Control{}, game.Names, nil},
	} {
		got := room.Continuation(game, c.players, c.control)
		if got.Players != c.players || got.Control != c.control || got.Names != c.names || !slices.Equal(got.MoveTimes, c.times) {
			t.Errorf("%s: %v %v %v %v", name, got.Players, got.Control, got.Names, got.MoveTimes)
		}
	}
}

func TestAnOpeningsMovesGetTheirTimes(t *testing.T) {
	start := board.Start(board.Standard)
	moves, err := record.New(start).Play(start.AppendMoves(nil)[0].Request())
	if err != nil {
		t.Fatal(err)
	}
	blitz := clock.Even(clock.Allowance{Base: time.Minute})
	if got := room.Continuation(store.Game{Record: moves, Control: blitz}, record.Players{}, blitz); !slices.Equal(got.MoveTimes, []time.Duration{time.Minute}) {
		t.Errorf("the times are %v, so the next move's would be taken for the first's", got.MoveTimes)
	}
}
