// Package train is the screen where the player's own mistakes are practised, and progress is shown.
package train

import (
	"context"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rookery/core/board"
	"rookery/core/review"
	"rookery/core/train/mistakes"
	"rookery/ui/internal/app/task"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/boardpane"
	"rookery/ui/internal/widget/boardview"
)

// Entry lists the screen.
var Entry = screen.Entry{
	Name: screen.Train, Title: "train.title", Icon: func() fyne.Resource { return theme.TrainIcon }, Shortcut: fyne.Key4, New: newScreen,
}

// RetryEntry lists a second copy of the screen, for mistakes from the review in Study. One that is tried again by itself stays out of the deck.
var RetryEntry = screen.Entry{Name: screen.Retry, Parent: screen.Study, Transient: true, New: newScreen}

// PracticeEntry lists a third copy, for the mistakes behind a figure of Insights.
var PracticeEntry = screen.Entry{Name: screen.Practice, Parent: screen.Insights, New: newScreen}

// Screen shows an exercise, or else the overview.
type Screen struct {
	screen.Base
	*screen.Env
	trainer *mistakes.Trainer
	analyst func(board.Rules) review.Analyst
	// active is true from Enter to Leave. Background work runs only then.
	active bool

	overview    *mistakes.Overview // nil until loaded
	overviewErr error
	loading     task.Latest
	// autoStart is true from Enter until the overview has loaded. Practice then starts if anything is due.
	autoStart bool
	dueTimer  task.Latest

	practice practice
	// retry is the exercise from a review. Only the RetryEntry copy of the screen has one.
	retry *exercise
	// chosen is what a copy goes through in place of the deck.
	chosen  *screen.PractiseMistakes
	judging task.Latest
	reply   *fyne.Animation
	// actionErr is why the last action failed.
	actionErr error

	overviewPage *overviewPage
	board        *boardpane.Pane
	panel        *panel
	// onBoard is the exercise that the board has been set up for.
	onBoard *exercise
	content *fyne.Container
}

func newScreen(env *screen.Env) screen.Screen {
	return &Screen{
		Env: env, trainer: mistakes.New(env.Library),
		analyst: func(rules board.Rules) review.Analyst { return review.AnalystFor(env.Settings, rules) },
	}
}

// Build implements screen.Screen.
func (s *Screen) Build(ctx context.Context) fyne.CanvasObject {
	s.overviewPage, s.content, s.onBoard = newOverviewPage(s), container.NewStack(), nil
	s.board = boardpane.New(ctx, s.Session, s.Window.Canvas(), boardpane.Config{
		OnMove: s.play, OnTyped: s.playTyped, OnStep: s.step, OnKey: s.TypedKey,
	})
	s.panel = newPanel(s)
	s.board.Place(s.panel.content, boardpane.Extras{})
	return s.content
}

// Headline implements screen.Screen.
func (s *Screen) Headline() string {
	if e := s.current(); e != nil {
		return headline(e)
	}
	return text.Get("train.title")
}

// Enter implements screen.Screen. It returns to the exercise that was left, or else begins with what is due.
func (s *Screen) Enter(ctx context.Context, route screen.Route) error {
	switch route := route.(type) {
	case screen.RetryMistake:
		s.chosen, s.retry = nil, newExercise(mistakes.Item{Exercise: route.Exercise, Origin: route.Game}, false)
	case screen.PractiseReview:
		s.chosen, s.retry, s.practice = new(screen.PractiseMistakes(route)), nil, newPractice()
		s.advance()
	case screen.PractiseMistakes:
		s.chosen, s.practice = &route, newPractice()
		s.advance()
	case screen.Name:
		s.autoStart = s.practice.current == nil
	}
	s.overviewPage.gamesForm.fillNames()
	s.active = true
	s.draw()
	s.GamesChanged.Subscribe(ctx, s.reload)
	s.ReviewStored.Subscribe(ctx, s.reload)
	s.reload()
	if s.showsDeck() {
		s.Complain(s.Games.RoomsError())
	}
	return nil
}

// Leave implements screen.Screen.
func (s *Screen) Leave() {
	s.active = false
	s.overviewPage.gamesForm.saveNames()
	s.interrupt()
	s.loading.Cancel()
	s.dueTimer.Cancel()
}

// showsDeck is false for the copies that are handed their exercises.
func (s *Screen) showsDeck() bool { return s.retry == nil && s.chosen == nil }

func (s *Screen) now() time.Time { return s.Config.Now().Wall }

// reload reads the games, reviews and attempts again, if they are in view.
func (s *Screen) reload() {
	if !s.active || !s.showsDeck() {
		return
	}
	player, now := mistakes.Player{Names: s.overviewPage.gamesForm.names.Text, Playing: s.InProgress()}, s.now()
	s.Games.Read(&s.loading, func(ctx context.Context) func() {
		overview, err := s.trainer.Overview(ctx, player, now)
		return func() { s.loaded(&overview, err) }
	})
}

func (s *Screen) loaded(overview *mistakes.Overview, err error) {
	s.overviewErr = err
	if err == nil {
		s.overview = overview
		s.startDueTimer()
	}
	autoStart := s.autoStart
	s.autoStart = false
	if autoStart && err == nil && len(overview.Deck.Due) > 0 {
		s.practise()
	} else {
		s.draw()
	}
}

// startDueTimer reloads the counts when the next exercise comes due.
func (s *Screen) startDueTimer() {
	s.dueTimer.Cancel()
	if later := s.overview.Deck.Later; len(later) > 0 {
		s.dueTimer.After(s.Tasks, later[0].Due.Sub(s.now()), s.reload)
	}
}

// current is the exercise on the board, or nil in the overview.
func (s *Screen) current() *exercise {
	if s.retry != nil {
		return s.retry
	}
	return s.practice.current
}

func (s *Screen) draw() {
	e, page := s.current(), s.overviewPage.content
	if e != nil {
		page = s.board.Content
	}
	if len(s.content.Objects) == 0 || s.content.Objects[0] != page {
		s.content.Objects = []fyne.CanvasObject{page}
		s.unfocus()
		s.content.Refresh()
	}
	if e != nil {
		s.drawBoard(e)
		s.panel.draw(e)
	} else {
		s.overviewPage.draw()
	}
	s.Router.Changed.Publish()
}

func (s *Screen) drawBoard(e *exercise) {
	if s.onBoard != e {
		s.onBoard = e
		// Start one move early, so that the opponent's last move is animated.
		s.board.SetView(boardview.ViewOf(e.line, max(e.at, 1)-1))
		s.board.SetOrientation(e.solver())
		for side, strip := range s.board.Strips {
			strip.Set(boardpane.Player{Name: playerName(&e.Origin, board.Color(side))})
		}
	}
	view := boardview.ViewOf(e.line, e.at)
	if e.stage == solving {
		view.AllowMoves(e.game.Current())
	}
	s.board.SetView(view)
	s.board.SetAutoShapes(boardview.AutoShapes{Shapes: e.shapes()})
	s.board.OnPaint = nil
	if e.stage == refuted {
		s.board.OnPaint = func(board.Square) { s.resetExercise() }
	}
}

// unfocus does not take the focus from an open dialog.
func (s *Screen) unfocus() {
	if !s.DialogOpen() {
		s.Window.Canvas().Unfocus()
	}
}
