package play

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"rookery/core/board"
)

func TestAPremove(t *testing.T) {
	mouse := func(d driver, square string, button desktop.MouseButton) *desktop.MouseEvent {
		return &desktop.MouseEvent{PointEvent: d.Over(square), Button: button}
	}
	for name, c := range map[string]struct {
		make   func(driver)
		marked bool
		want   string
	}{
		"by clicks":       {func(d driver) { d.Click("g1", "f3") }, true, "e4 d5 Nf3 *"},
		"by dragging":     {func(d driver) { d.Drag("e4", "d5") }, true, "e4 d5 exd5 *"},
		"replaced":        {func(d driver) { d.Click("g1", "f3", "b1", "c3") }, true, "e4 d5 Nc3 *"},
		"illegal by then": {func(d driver) { d.Click("e4", "f5") }, true, "e4 d5 *"},
		"never possible":  {func(d driver) { d.Click("g1", "g4") }, false, "e4 d5 *"},
		"click elsewhere": {func(d driver) { d.Click("g1", "f3", "a5") }, false, "e4 d5 *"},
		"escape":          {func(d driver) { d.Click("g1", "f3"); d.Key(fyne.KeyEscape) }, false, "e4 d5 *"},
		"undone":          {func(d driver) { d.Click("g1", "f3"); d.Press("action.undo"); d.play("e4") }, false, "e4 d5 *"},
		"right click": {func(d driver) {
			d.Click("g1", "f3")
			d.screen.board.MouseDown(mouse(d, "a5", desktop.MouseButtonSecondary))
		}, false, "e4 d5 *"},
	} {
		t.Run(name, func(t *testing.T) {
			d := againstComputer(t, board.Standard)
			d.play("e4")
			c.make(d)
			if (d.screen.board.View().Premove != 0) != c.marked {
				t.Errorf("marked squares: %d", d.screen.board.View().Premove.Count())
			}
			d.Script.Reply("d5")
			d.WantStored(1, c.want)
			if d.screen.refusal != nil || d.screen.board.View().Premove != 0 {
				t.Errorf("left behind: the refusal %v, %d marked squares", d.screen.refusal, d.screen.board.View().Premove.Count())
			}
		})
	}
}

func TestAPieceStaysInTheHandThroughAReply(t *testing.T) {
	d := againstComputer(t, board.Standard)
	d.play("e4")
	d.Click("g1")
	d.Script.Reply("e5")
	d.Click("f3")
	d.WantStored(1, "e4 e5 Nf3 *")
}
