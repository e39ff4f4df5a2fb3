package play

import (
	"testing"

	"rookery/core/board"
	"rookery/ui/internal/text"
)

func TestAHintShowsThePieceAndThenTheMove(t *testing.T) {
	d := againstComputer(t, board.Standard)
	wantHint := func(want string) {
		t.Helper()
		var got string
		if hint := d.screen.board.View().Hint; hint != nil {
			got = hint.String()
		}
		if got != want {
			t.Errorf("the hint is %q, want %q", got, want)
		}
	}
	d.Press("action.hint")
	d.WantWords(text.Get("advice.looking"))
	d.Script.Reply("Nf3")
	wantHint("g1g1")
	d.WantNoWords("f3")
	d.Press("action.hint")
	wantHint("g1f3")
	d.WantWords("Nf3")
	d.wantGame(whiteToMove, 0)

	d.play("e4")
	wantHint("")
	if d.screen.Commands().Hint.Possible() {
		t.Error("a hint is offered on the computer's turn")
	}
}

func TestAHintAndADeclinedDrawGiveWayToEachOther(t *testing.T) {
	d := againstComputer(t, board.Standard)
	d.Press("action.hint")
	d.Script.Reply("Nf3")
	d.screen.offerDraw()
	d.Script.Judge(false)
	d.WantWords(text.Get("opponent.declined"))
	d.Press("action.hint")
	d.WantWords("Nf3")
}
