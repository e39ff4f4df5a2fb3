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

// RetryEntry lists a second copy of the screen, for one mistake from a review. That stays out of the deck.
var RetryEntry = screen.Entry{Name: screen.Retry, Parent: screen.Study, Transient: true, New: newScreen}

// Screen shows an exercise, or else the overview.
type Screen struct {
	screen.Base
	*screen.Env
	trainer *mistakes.Trainer
	analyst func(board.Rules) review.Analyst
	// shown is true from Enter to Leave, and only then is there work in the background.
	shown bool

	survey    *mistakes.Overview // nil until the first is in
	surveyErr error
	surveying task.Latest
	// eager is true from Enter to its survey, which goes straight to the board if something is due.
	eager bool
	alarm task.Latest

	round round
	// retry is the exercise from a review. The copy that shows one has no round.
	retry   *drill
	judging task.Latest
	reply   *fyne.Animation
	// trouble is why the last action failed.
	trouble error

	overview *overview
	board    *boardpane.Pane
	panel    *panel
	// onBoard is the exercise that the board has been set up for.
	onBoard *drill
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
	s.overview, s.content, s.onBoard = newOverview(s), container.NewStack(), nil
	s.board = boardpane.New(ctx, s.Session, s.Window.Canvas(), boardpane.Config{
		OnMove: s.play, OnTyped: s.playTyped, OnStep: s.step, OnKey: s.TypedKey,
	})
	s.panel = newPanel(s)
	s.board.Place(s.panel.content, boardpane.Extras{})
	return s.content
}

// Headline sets the task, or names the screen.
func (s *Screen) Headline() string {
	if d := s.drill(); d != nil {
		return headline(d)
	}
	return text.Get("train.title")
}

// Enter implements screen.Screen. It returns to the exercise that was left, or else begins with what is due.
func (s *Screen) Enter(ctx context.Context, route screen.Route) error {
	switch route := route.(type) {
	case screen.RetryMistake:
		s.retry = newDrill(mistakes.Item{Exercise: route.Exercise, Origin: route.Game}, false)
	case screen.Name:
		s.eager = s.round.drill == nil
	}
	s.shown = true
	s.draw()
	s.GamesChanged.Subscribe(ctx, s.reload)
	s.ReviewStored.Subscribe(ctx, s.reload)
	s.reload()
	if s.retry == nil {
		s.Complain(s.Games.RoomsError())
	}
	return nil
}

// Leave implements screen.Screen.
func (s *Screen) Leave() {
	s.shown = false
	s.overview.filling.saveNames()
	s.interrupt()
	s.surveying.Cancel()
	s.alarm.Cancel()
}

func (s *Screen) now() time.Time { return s.Config.Now().Wall }

// reload reads the games, reviews and attempts again, if they are in view.
func (s *Screen) reload() {
	if !s.shown || s.retry != nil {
		return
	}
	player, now := mistakes.Player{Names: s.overview.filling.names.Text, Playing: s.InProgress()}, s.now()
	s.Games.Read(&s.surveying, func(ctx context.Context) func() {
		survey, err := s.trainer.Overview(ctx, player, now)
		return func() { s.surveyed(&survey, err) }
	})
}

func (s *Screen) surveyed(survey *mistakes.Overview, err error) {
	s.surveyErr = err
	if err == nil {
		s.survey = survey
		s.setAlarm()
	}
	eager := s.eager
	s.eager = false
	if eager && err == nil && len(survey.Deck.Due) > 0 {
		s.practise()
	} else {
		s.draw()
	}
}

// setAlarm has the counts change when the next exercise comes due.
func (s *Screen) setAlarm() {
	s.alarm.Cancel()
	if later := s.survey.Deck.Later; len(later) > 0 {
		s.alarm.After(s.Tasks, later[0].Due.Sub(s.now()), s.reload)
	}
}

// drill is the exercise on the board, or nil in the overview.
func (s *Screen) drill() *drill {
	if s.retry != nil {
		return s.retry
	}
	return s.round.drill
}

func (s *Screen) draw() {
	d, page := s.drill(), s.overview.content
	if d != nil {
		page = s.board.Content
	}
	if len(s.content.Objects) == 0 || s.content.Objects[0] != page {
		s.content.Objects = []fyne.CanvasObject{page}
		s.unfocus()
		s.content.Refresh()
	}
	if d != nil {
		s.drawBoard(d)
		s.panel.draw(d)
	} else {
		s.overview.draw()
	}
	s.Router.Changed.Publish()
}

func (s *Screen) drawBoard(d *drill) {
	if s.onBoard != d {
		s.onBoard = d
		// Start one move early, so that the opponent's last move is animated.
		s.board.SetView(boardview.ViewOf(d.line, max(d.at, 1)-1))
		s.board.Face(d.solver())
		for side, strip := range s.board.Strips {
			strip.Set(boardpane.Player{Name: playerName(&d.Origin, board.Color(side))})
		}
	}
	view := boardview.ViewOf(d.line, d.at)
	if d.stage == seeking {
		view.Allow(d.game.Current())
	}
	s.board.SetView(view)
	s.board.SetAdvice(boardview.Advice{Shapes: d.shapes()})
	s.board.OnPaint = nil
	if d.stage == refuted {
		s.board.OnPaint = func(board.Square) { s.seek() }
	}
}

// unfocus leaves the keyboard with a dialog that has it.
func (s *Screen) unfocus() {
	if !s.DialogOpen() {
		s.Window.Canvas().Unfocus()
	}
}
