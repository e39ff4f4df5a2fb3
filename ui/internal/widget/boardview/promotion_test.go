package boardview

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"rookery/core/board"
)

func TestPromotionChooser(t *testing.T) {
	const side, blackPromotes = 40, "4k3/8/8/8/8/8/p7/4K3 b - - 0 1"
	test.NewTempApp(t)
	for _, c := range []struct {
		fen, from, to, clicked string
		want                   board.Kind
	}{
		{promotion, "a7", "a8", "a8", board.Queen},
		{promotion, "a7", "a8", "a7", board.Knight},
		{promotion, "a7", "b8", "b6", board.Rook},
		{promotion, "a7", "a8", "a5", board.Bishop},
		{promotion, "a7", "a8", "a4", board.NoKind},
		{blackPromotes, "a2", "a1", "a3", board.Rook},
	} {
		b, request := New(Look{}), board.Request{From: squareNamed(c.from), To: squareNamed(c.to)}
		var asked, want []board.Request
		b.OnMove = func(r board.Request) { asked = append(asked, r) }
		b.Resize(fyne.NewSquareSize(8 * side))
		b.SetView(playable(positionOf(t, c.fen)))

		b.AskPromotion(request)
		if !b.Promoting() || b.shown[request.To].Kind() != board.Pawn || b.shown[request.From] != board.NoPiece {
			t.Errorf("%v: the pawn is not waiting on the last rank", request)
		}
		press := &desktop.MouseEvent{Button: desktop.MouseButtonPrimary}
		press.Position = fyne.NewPos(middleOf(c.clicked).x*side, middleOf(c.clicked).y*side)
		b.MouseDown(press)
		b.MouseUp(press)

		request.Promotion = c.want
		if c.want != board.NoKind {
			want = append(want, request)
		}
		if !slices.Equal(asked, want) {
			t.Errorf("a click on %s asked for %v, want %v", c.clicked, asked, want)
		}
		if b.Promoting() || b.shown != b.View().Placement {
			t.Errorf("after a click on %s the board does not show its view", c.clicked)
		}
	}
}
