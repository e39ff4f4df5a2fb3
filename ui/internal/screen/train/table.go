package train

import (
	"context"

	"fyne.io/fyne/v2"

	"rookery/core/board"
	"rookery/ui/internal/widget/boardpane"
	"rookery/ui/internal/widget/boardview"
)

// table is the page with an exercise: the board, the players' names and the panel.
type table struct {
	parent  *Screen
	content *fyne.Container
	board   *boardpane.Pane
	panel   *panel
	// laid is the exercise that the board has been turned for.
	laid *drill
}

func newTable(ctx context.Context, s *Screen) *table {
	t := &table{parent: s, board: boardpane.New(ctx, s.Session, s.Window.Canvas(), boardpane.Config{
		OnMove: s.play, OnTyped: s.playTyped, OnStep: s.step, OnKey: s.TypedKey,
	})}
	t.panel = newPanel(s, t.board.Entry)
	t.content = t.board.Place(t.panel.content, boardpane.Extras{})
	return t
}

func (t *table) draw(d *drill) {
	if t.laid != d {
		t.lay(d)
	}
	view := boardview.ViewOf(d.line, d.at)
	if d.stage == seeking {
		view.Allow(d.game.Current())
	}
	t.board.SetView(view)
	t.board.SetAdvice(boardview.Advice{Shapes: d.shapes()})
	t.board.OnPaint = nil
	if d.stage == refuted {
		t.board.OnPaint = func(board.Square) { t.parent.seek() }
	}
	t.panel.draw(d)
}

// lay starts one move early, so that the opponent's last move is seen to be played.
func (t *table) lay(d *drill) {
	t.laid = d
	t.board.SetView(boardview.ViewOf(d.line, max(d.at, 1)-1))
	t.board.Face(d.solver())
	for side, strip := range t.board.Strips {
		strip.Set(boardpane.Player{Name: playerName(&d.Origin, board.Color(side))})
	}
}
