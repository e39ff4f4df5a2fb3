package core_test

import (
	"reflect"
	"testing"

	"rookery/core"
	"rookery/core/board"
	"rookery/core/record"
)

func TestNothingGotBackAltersAGame(t *testing.T) {
	const moves = "e2e4 d7d5 e4d5"
	for name, meddle := range map[string]func(core.State) error{
		"pieces": func(s core.State) error {
			pieces, err := s.Pieces()
			clear(pieces)
			return err
		},
		"entries":          func(s core.State) error { clear(s.Record().Entries()); return nil },
		"first position":   func(s core.State) error { *s.Record().Position(0) = board.Position{}; return nil },
		"middle position":  func(s core.State) error { *s.Record().Position(2) = board.Position{}; return nil },
		"current position": func(s core.State) error { *s.Record().Current() = board.Position{}; return nil },
		"a branch of the record": func(s core.State) error {
			earlier := s.Record().UpTo(1)
			_, err := earlier.Play(earlier.Current().AppendMoves(nil)[0].Request())
			return err
		},
		"a later state": func(s core.State) error {
			after(t, s, core.State.Undo, move("a2a3"), resign(core.White))
			return nil
		},
	} {
		s := played(t, core.Standard, startFEN, moves)
		if err := meddle(s); err != nil {
			t.Fatal(err)
		}
		if !reflect.DeepEqual(s, played(t, core.Standard, startFEN, moves)) {
			t.Errorf("the game was altered through %s", name)
		}
	}
}

func TestNothingPassedInAltersAGame(t *testing.T) {
	from := core.StartingPosition(core.Standard)
	started := after(t, core.Init{}, start(from))
	saved := record.New(from)
	resumed := after(t, core.Init{}, resume(saved))

	first := from.AppendMoves(nil)[0]
	from.PlayUnchecked(first)
	saved.Current().PlayUnchecked(first)
	if _, err := saved.Play(first.Request()); err != nil {
		t.Fatal(err)
	}
	for _, s := range []core.State{started, resumed} {
		if got := s.Record().Current().FEN(); got != startFEN {
			t.Errorf("the game moved on to %q", got)
		}
	}
}
