// Package study is the screen where a game is stepped through and annotated.
package study

import (
	"context"

	fynetheme "fyne.io/fyne/v2/theme"

	"fyne.io/fyne/v2"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/ui/internal/app/task"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/analysisview"
	"rookery/ui/internal/widget/boardpane"
	"rookery/ui/internal/widget/boardview"
	"rookery/ui/internal/widget/controls"
)

// Entry lists the screen.
var Entry = screen.Entry{
	Name: screen.Study, Title: "study.title", Icon: fynetheme.SearchIcon, Shortcut: fyne.Key3,
	New: func(env *screen.Env) screen.Screen {
		last := env.Library.LastBoard()
		return &Screen{Env: env, cursor: &cursor{study: last, at: last.Tree().End(record.Root)}}
	},
}

// Screen shows one study at a time.
type Screen struct {
	*screen.Env

	cursor *cursor
	// active is true from Enter to Leave. Background work runs only then.
	active bool
	// feedback is the result of the player's last action. The next action clears it.
	feedback  controls.Message
	drawnSave saveState
	redraw    task.Latest
	review    reviewState
	story     storyCache

	bar    *analysisview.Bar
	board  *boardpane.Pane
	clocks [2]*controls.Surface // by board.Color
	times  [2]*controls.Text
	panel  *panel
}

// Build implements screen.Screen.
func (s *Screen) Build(ctx context.Context) fyne.CanvasObject {
	s.board = boardpane.New(ctx, s.Session, s.Window.Canvas(), boardpane.Config{
		OnMove: s.play, OnTyped: s.playTyped, OnStep: s.step, OnKey: s.TypedKey, OnLetter: s.runShortcut, OnPaste: s.Paste,
	})
	s.board.OnShapesChanged = s.saveShapes
	for side, strip := range s.board.Strips {
		s.times[side] = controls.NewText("", controls.Strong)
		s.clocks[side] = controls.NewSurface(theme.Panel, controls.Inset(10, 4, s.times[side]))
		strip.SetClock(s.clocks[side])
	}
	s.bar, s.panel = analysisview.NewBar(), newPanel(s)
	return s.board.Place(s.panel.content, boardpane.Extras{Bar: s.bar, SecondPanel: s.panel.second.content, OnWide: s.panel.setWide})
}

// Headline implements screen.Screen.
func (s *Screen) Headline() string { return headline(s.cursor.study) }

// Position implements screen.Screen.
func (s *Screen) Position() *board.Position { return s.cursor.position() }

func (s *Screen) flip() {
	s.board.Flip()
	s.update() // The story is that of the side at the bottom.
}

// update follows any change: it points the review, the engine and the explorer at the cursor, and draws.
func (s *Screen) update() {
	s.redraw.Cancel()
	s.readReview()
	s.updateEngine()
	s.draw()
	s.panel.explore()
}

func (s *Screen) draw() {
	tree, at, position := s.cursor.tree(), s.cursor.at, s.cursor.position()
	s.drawnSave = saveStateOf(s.cursor.study)
	marks := s.review.marks()
	view := boardview.ViewAfter(position, tree.Move(at))
	view.Mark, view.Marked = marks[at], tree.Move(at).Landing()
	view.AllowMoves(position)
	s.board.SetView(view)
	s.board.SetShapes(tree.Notes(at).After.Shapes())
	s.drawPlayer(board.White)
	s.drawPlayer(board.Black)
	s.panel.notes.moves.SetMarks(marks)
	s.panel.draw()
	s.panel.second.review.Show(s.review.model)
	controls.Arrange(s.board.Content)
	s.drawEngine()
	s.Router.Changed.Publish()
}
