package sample

import (
	"errors"
	"reflect"
	"testing"

	"rookery/core/board"
	"rookery/core/internal/chesstest"
)

func TestGroupsReadBackAndACutIsNoticed(t *testing.T) {
	full := chesstest.Position(t, board.Standard, "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b")
	bare := chesstest.Position(t, board.Standard, "8/8/8/2k5/8/8/6K1/8 w")
	var read Group
	for _, g := range []Group{
		{full, []Line{{chesstest.Moves(t, full, "d7d5 e4d5 d8d5"), -1234}, {chesstest.Moves(t, full, "e7e5"), 31}}},
		{bare, []Line{{chesstest.Moves(t, bare, "g2h1"), 0}}},
	} {
		data := g.Append(nil)
		if size, err := Size(append(data, 1, 2, 3)); err != nil || size != len(data) {
			t.Fatalf("size %d of %d (%v)", size, len(data), err)
		}
		if err := read.Decode(data); err != nil || !reflect.DeepEqual(read, g) {
			t.Errorf("read %+v (%v), want %+v", read, err, g)
		}
		if got := Kings(data); got != [2]board.Square{g.Root.King(board.White), g.Root.King(board.Black)} {
			t.Errorf("the kings of %s are on %v", g.Root.FEN(), got)
		}
		for length := range data {
			if _, err := Size(data[:length]); !errors.Is(err, ErrDamaged) {
				t.Errorf("%d bytes of %d give %v", length, len(data), err)
			}
		}
	}
}
