// Package chesstest sets up positions and games for tests.
package chesstest

import (
	"strconv"
	"strings"
	"testing"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/search"
)

// Position reads a FEN. An empty one is the rules' own start.
func Position(t testing.TB, rules board.Rules, fen string) board.Position {
	t.Helper()
	if fen == "" {
		return board.Start(rules)
	}
	position, err := board.ParseFEN(rules, fen)
	if err != nil {
		t.Fatal(err)
	}
	return position
}

// Moves reads a line in SAN or in coordinates, whether or not the game would have ended on the way.
func Moves(t testing.TB, from board.Position, line string) (moves []board.Move) {
	t.Helper()
	for text := range strings.FieldsSeq(line) {
		move, err := from.ParseUCI(text)
		if err != nil {
			move, err = from.ParseSAN(text)
		}
		if err != nil {
			t.Fatalf("%s in %s: %v", text, from.FEN(), err)
		}
		from.PlayUnchecked(move)
		moves = append(moves, move)
	}
	return moves
}

// Game plays a line from a Position.
func Game(t testing.TB, rules board.Rules, fen, line string) record.Record {
	t.Helper()
	return Continued(t, record.New(Position(t, rules, fen)), line)
}

// Continued plays a line at the end of a game.
func Continued(t testing.TB, game record.Record, line string) record.Record {
	t.Helper()
	for _, move := range Moves(t, *game.Current(), line) {
		next, err := game.Play(move.Request())
		if err != nil {
			t.Fatalf("%s in %s: %v", move.Request(), game.Current().FEN(), err)
		}
		game = next
	}
	return game
}

// Line reads "-300 Nf3 e5" or "#2 Qh5", scored for the side to move. It returns the score as White sees it.
func Line(t testing.TB, from board.Position, written string) search.Line {
	t.Helper()
	score, moves, _ := strings.Cut(written, " ")
	number, isMate := strings.CutPrefix(score, "#")
	value, err := strconv.Atoi(number)
	if err != nil {
		t.Fatal(err)
	}
	line := search.Line{Score: search.Score{View: from.Turn(), Centipawns: search.Centipawns(value)}, Moves: Moves(t, from, moves)}
	if isMate {
		line.Score.Centipawns, line.Score.MateIn = 0, value
	}
	line.Score = line.Score.For(board.White)
	return line
}
