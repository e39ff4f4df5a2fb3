package record_test

import (
	"strings"
	"testing"

	"rookery/core/board"
	"rookery/core/record"
)

const (
	startFEN     = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
	knightsDance = "Nf3 Nf6 Ng1 Ng8 "
)

func played(t *testing.T, rules board.Rules, fen, moves string) record.Record {
	t.Helper()
	start, err := board.ParseFEN(rules, fen)
	if err != nil {
		t.Fatal(err)
	}
	return continued(t, record.New(start), moves)
}

func continued(t *testing.T, game record.Record, moves string) record.Record {
	t.Helper()
	for san := range strings.FieldsSeq(moves) {
		move, err := game.Current().ParseSAN(san)
		if err == nil {
			game, err = game.Play(move.Request())
		}
		if err != nil {
			t.Fatalf("%s in %q: %v", san, game.Current().FEN(), err)
		}
	}
	return game
}

func notation(game record.Record) string {
	var moves []string
	for _, entry := range game.Entries() {
		moves = append(moves, entry.SAN)
	}
	return strings.Join(moves, " ")
}
