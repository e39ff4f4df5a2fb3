package train

import (
	"fyne.io/fyne/v2"

	"rookery/core/board"
	"rookery/ui/internal/widget/boardview"
	"rookery/ui/internal/widget/controls"
)

// table is the page with an exercise: the board, the players' names and the panel.
type table struct {
	screen  *Screen
	content *fyne.Container
	board   *boardview.Board
	names   [2]*controls.Text // by board.Color
	panel   *panel
	// laid is the exercise that the board has been turned for.
	laid *drill
}

func newTable(s *Screen) *table {
	t := &table{screen: s, board: boardview.New(boardview.LookOf(s.config.Settings.Current())), panel: newPanel(s)}
	t.board.OnMove, t.board.OnStep = s.play, s.step
	var strips [2]fyne.CanvasObject
	for side := range t.names {
		t.names[side] = controls.NewLine("", controls.Strong)
		strips[side] = controls.Row(0, t.names[side], t.names[side])
	}
	t.content = boardview.NewTable(t.board, strips, boardview.StripHeight, t.panel.content)
	return t
}

func (t *table) applySettings() {
	t.board.SetLook(boardview.LookOf(t.screen.config.Settings.Current()))
}

func (t *table) flip() { t.turnTo(t.board.Bottom().Other()) }

func (t *table) turnTo(side board.Color) {
	t.board.SetBottom(side)
	controls.Arrange(t.content)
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
		t.board.OnPaint = func(board.Square) { t.screen.seek() }
	}
	t.panel.draw(d)
}

// lay starts one move early, so that the opponent's last move is seen to be played.
func (t *table) lay(d *drill) {
	t.laid = d
	t.board.SetView(boardview.ViewOf(d.line, max(d.at, 1)-1))
	t.turnTo(d.solver())
	for side, name := range t.names {
		name.Set(playerName(&d.Source, board.Color(side)))
	}
}
