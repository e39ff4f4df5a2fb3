// Package train is the screen where the player's own mistakes are practised, and progress is shown.
package train

import (
	"context"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/review"
	"rookery/core/settings"
	"rookery/core/store"
	"rookery/core/train"
	"rookery/ui/internal/app/task"
	"rookery/ui/internal/platform/sound"
	"rookery/ui/internal/text"
)

// Config is what the screen needs from the window.
type Config struct {
	Canvas   fyne.Canvas
	Trainer  *train.Trainer
	Settings *settings.File
	Tasks    *task.Runner
	// Post runs a function on the window's goroutine.
	Post    func(func())
	Now     func() time.Time
	Analyst func(board.Rules) review.Analyst
	// Playing names the game in progress, if there is one.
	Playing func() store.ID
	// Review queues games, and Reviewing reports whether any are waiting.
	Review    func([]library.Card)
	Reviewing func() bool
	// Study opens a game at a position, with a side at the bottom.
	Study func(game library.Card, at board.Hash, bottom board.Color)
	// Back returns from TryAgain.
	Back  func()
	Sound func(sound.Cue)
	// OnDrawn is called after every redraw, for the title and the menus.
	OnDrawn func()
}

// Screen shows an exercise, or else the overview.
type Screen struct {
	config Config
	// shown is true from Show or TryAgain to Leave, and only then is there work in the background.
	shown bool

	survey    *train.Survey // nil until the first is in
	surveyErr error
	surveying task.Latest
	// eager is true from Show to its survey, which goes straight to the board if something is due.
	eager bool
	alarm *time.Timer

	round round
	// retry is the exercise from a review. It hides the round's while it lasts.
	retry   *drill
	judging task.Latest
	reply   *fyne.Animation
	// trouble is why the last action failed.
	trouble error

	overview *overview
	table    *table
	content  *fyne.Container
}

// New returns the screen, which reads nothing until it is shown.
func New(config Config) *Screen {
	s := &Screen{config: config, content: container.NewStack()}
	s.Rebuild()
	return s
}

// Rebuild makes the widgets afresh, in the language now in use. It belongs between Leave and showing the screen again.
func (s *Screen) Rebuild() {
	s.overview, s.table = newOverview(s), newTable(s)
	s.content.Objects = nil
}

// Content returns the screen's widgets.
func (s *Screen) Content() fyne.CanvasObject { return s.content }

// Headline sets the task, or names the screen.
func (s *Screen) Headline() string {
	if d := s.drill(); d != nil {
		return headline(d)
	}
	return text.Get("train.title")
}

// SettingsChanged applies the settings at once.
func (s *Screen) SettingsChanged() { s.table.applySettings() }

// Show returns to the exercise that was left, or else begins with what is due.
func (s *Screen) Show() {
	s.interrupt()
	s.retry, s.eager = nil, s.round.drill == nil
	s.Resume()
}

// TryAgain shows one fault of a review, whose game the card describes.
func (s *Screen) TryAgain(exercise train.Exercise, game library.Card) {
	s.interrupt()
	s.retry = newDrill(train.Item{Exercise: exercise, Source: game}, false)
	s.Resume()
}

// Retrying reports whether the exercise is one from TryAgain.
func (s *Screen) Retrying() bool { return s.retry != nil }

// Resume shows the screen as it was left.
func (s *Screen) Resume() {
	s.shown = true
	s.SettingsChanged()
	s.draw()
	s.Reload()
}

// Leave stores the names that are being typed, and stops the work in the background.
func (s *Screen) Leave() {
	s.shown = false
	s.overview.filling.saveNames()
	s.interrupt()
	s.surveying.Drop()
	s.stopAlarm()
}

// Reload reads the games, reviews and attempts again, if they are in view.
func (s *Screen) Reload() {
	if !s.shown || s.retry != nil {
		return
	}
	player, now := train.Player{Names: s.overview.filling.names.Text, Playing: s.config.Playing()}, s.config.Now()
	s.surveying.Ask(s.config.Tasks, func(ctx context.Context) func() {
		survey, err := s.config.Trainer.Survey(ctx, player, now)
		return func() { s.surveyed(&survey, err) }
	})
}

func (s *Screen) surveyed(survey *train.Survey, err error) {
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
	s.stopAlarm()
	if later := s.survey.Deck.Later; len(later) > 0 {
		s.alarm = time.AfterFunc(later[0].Due.Sub(s.config.Now()), func() { s.config.Post(s.Reload) })
	}
}

func (s *Screen) stopAlarm() {
	if s.alarm != nil {
		s.alarm.Stop()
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
		page = s.table.content
	}
	if len(s.content.Objects) == 0 || s.content.Objects[0] != page {
		s.content.Objects = []fyne.CanvasObject{page}
		s.unfocus()
		s.content.Refresh()
	}
	if d != nil {
		s.table.draw(d)
	} else {
		s.overview.draw()
	}
	s.config.OnDrawn()
}

// unfocus leaves the keyboard with a dialog that has it.
func (s *Screen) unfocus() {
	if s.config.Canvas.Overlays().Top() == nil {
		s.config.Canvas.Unfocus()
	}
}
