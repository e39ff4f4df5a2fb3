package core_test

import (
	"reflect"
	"strings"
	"testing"

	"rookery/core"
	"rookery/core/board"
	"rookery/core/internal/chesstest"
)

const startFEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

// operation is one step from a state, in the shape of the State methods.
type operation func(core.State) (core.State, error)

func start(from board.Position) operation {
	return func(s core.State) (core.State, error) { return s.Start(from) }
}

func move(text string) operation {
	return func(s core.State) (core.State, error) {
		request, err := core.ParseMove(text)
		if err != nil {
			return s, err
		}
		return s.Move(request)
	}
}

func resign(loser board.Color) operation {
	return func(s core.State) (core.State, error) { return s.Resign(loser) }
}

func flagFall(late board.Color) operation {
	return func(s core.State) (core.State, error) { return s.FlagFall(late) }
}

func after(t *testing.T, s core.State, operations ...operation) core.State {
	t.Helper()
	for _, do := range operations {
		var err error
		s, err = do(s)
		if err != nil {
			t.Fatal(err)
		}
	}
	return s
}

func played(t *testing.T, rules board.Rules, fen, moves string) core.State {
	t.Helper()
	s := after(t, core.Init{}, start(chesstest.Position(t, rules, fen)))
	for text := range strings.FieldsSeq(moves) {
		s = after(t, s, move(text))
	}
	return s
}

func stateName(s core.State) string { return reflect.TypeOf(s).Name() }

// assertError compares the error's type and every field.
func assertError(t *testing.T, got, want error) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("error = %#v, want %#v", got, want)
	}
}
