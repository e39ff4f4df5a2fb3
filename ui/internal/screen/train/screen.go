// Package train is the screen where every kind of exercise is chosen and practised.
package train

import (
	"context"
	"math/rand/v2"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rookery/core/board"
	"rookery/core/review"
	"rookery/core/train/today"
	"rookery/ui/internal/app/task"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/boardpane"
	"rookery/ui/internal/widget/boardview"
)

// Entry lists the screen.
var Entry = screen.Entry{
	Name: screen.Train, Title: "train.title", Icon: func() fyne.Resource { return theme.TrainIcon }, Shortcut: fyne.Key4,
	New: func(env *screen.Env) screen.Screen { return newScreen(env, true) },
}

// RetryEntry lists a second copy of the screen, for mistakes from the review in Study. One that is tried again by itself stays out of the deck.
var RetryEntry = screen.Entry{Name: screen.Retry, Parent: screen.Study, Transient: true, New: newBoardScreen}

// PracticeEntry lists a third copy, for the mistakes behind a figure of Insights.
var PracticeEntry = screen.Entry{Name: screen.Practice, Parent: screen.Insights, New: newBoardScreen}

// Screen shows an exercise, or else one of the pages that lead to them.
type Screen struct {
	screen.Base
	*screen.Env
	trainer *today.Trainer
	analyst func(board.Rules) review.Analyst
	random  func() *rand.Rand
	// hasPages is false for the copies that are handed their exercises.
	hasPages bool
	// active is true from Enter to Leave. Background work starts only then.
	active bool

	overview    *today.Overview // nil until loaded
	overviewErr error
	loading     task.Latest
	dueTimer    task.Latest
	tab         tab
	// side is the colour whose repertoire is shown, and gamesPage the page of its games.
	side      board.Color
	gamesPage int
	// summary says how the last sitting went.
	summary string

	practice practice
	fetching task.Serial
	judging  task.Latest
	waiting  *fyne.Animation
	// actionErr is why the last action failed.
	actionErr error

	pages *pages
	board *boardpane.Pane
	panel *panel
	// onBoard is the exercise that the board has been set up for.
	onBoard *exercise
	content *fyne.Container
}

func newBoardScreen(env *screen.Env) screen.Screen { return newScreen(env, false) }

func newScreen(env *screen.Env, hasPages bool) *Screen {
	return &Screen{
		Env: env, trainer: today.New(env.Library), hasPages: hasPages,
		analyst: func(rules board.Rules) review.Analyst { return review.AnalystFor(env.Settings, rules) },
		random:  func() *rand.Rand { return rand.New(rand.NewPCG(rand.Uint64(), 0)) },
	}
}

// Build implements screen.Screen.
func (s *Screen) Build(ctx context.Context) fyne.CanvasObject {
	s.pages, s.content, s.onBoard, s.summary = newPages(s), container.NewStack(), nil, ""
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
		return s.describe(e).task
	}
	return text.Get("train.title")
}

// bookmark leads back to the page or the exercise that was left.
type bookmark struct{}

func (bookmark) Screen() screen.Name { return screen.Train }

// Bookmark implements screen.Screen.
func (s *Screen) Bookmark() screen.Route {
	if s.hasPages {
		return bookmark{}
	}
	return nil
}

// Enter implements screen.Screen. It returns to the exercise that was left, or else opens on Today.
func (s *Screen) Enter(ctx context.Context, route screen.Route) error {
	s.active = true
	s.pages.gamesForm.fillNames()
	switch route := route.(type) {
	case screen.RetryMistake:
		s.begin(retryPractice(route))
	case screen.PractiseReview:
		s.begin(chosenPractice(screen.PractiseMistakes(route)))
	case screen.PractiseMistakes:
		s.begin(chosenPractice(route))
	case screen.BeginLessons:
		s.tab = lessonsTab
		s.begin(lessonsPractice(nil))
	case screen.ShowRepertoire:
		s.leaveBoard(repertoireTab)
		s.side = route.Side
	case screen.ShowMistakes:
		s.leaveBoard(mistakesTab)
	case screen.Name:
		if s.current() == nil {
			s.tab, s.summary = todayTab, ""
		}
	}
	s.draw()
	s.GamesChanged.Subscribe(ctx, s.reload)
	s.ReviewStored.Subscribe(ctx, s.reload)
	s.OpeningsLoaded.Subscribe(ctx, s.draw)
	s.reload()
	if s.hasPages {
		s.Complain(s.Games.RoomsError())
	}
	return nil
}

func (s *Screen) leaveBoard(to tab) {
	s.fetching.Cancel()
	s.practice, s.tab, s.summary = practice{}, to, ""
}

// Leave implements screen.Screen. It ends a streak, whose clock cannot be stopped.
func (s *Screen) Leave() {
	s.active = false
	s.pages.gamesForm.saveNames()
	s.interrupt()
	s.loading.Cancel()
	s.dueTimer.Cancel()
	if s.practice.streak != nil {
		s.finishStreak()
		s.leaveBoard(puzzlesTab)
	}
}

func (s *Screen) now() time.Time { return s.Config.Now().Wall }

// current is the exercise on the board, or nil.
func (s *Screen) current() *exercise { return s.practice.current }

func (s *Screen) draw() {
	e := s.current()
	if e == nil && !s.hasPages {
		s.content.RemoveAll() // The first exercise is on its way.
		return
	}
	page := s.pages.content
	if e != nil {
		page = s.board.Content
	}
	if len(s.content.Objects) == 0 || s.content.Objects[0] != page {
		s.content.Objects = []fyne.CanvasObject{page}
		s.unfocus()
		s.content.Refresh()
	}
	if e != nil {
		shown := s.describe(e)
		s.drawBoard(e, shown)
		s.panel.draw(e, shown)
	} else {
		s.pages.draw()
	}
	s.Router.Changed.Publish()
}

func (s *Screen) drawBoard(e *exercise, shown *description) {
	if s.onBoard != e {
		s.onBoard = e
		// Start one move early, so that the opponent's last move is animated.
		s.board.SetView(boardview.ViewOf(e.line, max(e.at, 1)-1))
		s.board.SetOrientation(e.solver())
		for side, strip := range s.board.Strips {
			strip.Set(boardpane.Player{Name: shown.players[side]})
		}
	}
	view := boardview.ViewOf(e.line, e.at)
	if e.stage == solving && e.depth() == 0 {
		view.AllowMoves(e.game.Current())
	}
	s.board.SetView(view)
	s.board.SetAutoShapes(boardview.AutoShapes{Shapes: shown.shapes})
	s.board.OnPaint = nil
	if s.takesMoves(e) && (e.stage == refuted || e.stage == solving && e.depth() < 0) {
		s.board.OnPaint = func(board.Square) { s.resetExercise() }
	}
}

// unfocus does not take the focus from an open dialog.
func (s *Screen) unfocus() {
	if !s.DialogOpen() {
		s.Window.Canvas().Unfocus()
	}
}
