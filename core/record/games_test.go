package record_test

import (
	"strings"

	"rookery/core/record"
)

const (
	startFEN     = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
	knightsDance = "Nf3 Nf6 Ng1 Ng8 "
)

func notation(game record.Record) string {
	var moves []string
	for _, entry := range game.Entries() {
		moves = append(moves, entry.SAN)
	}
	return strings.Join(moves, " ")
}
