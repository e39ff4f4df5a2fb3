// Package study is the screen where a game is stepped through and annotated.
package study

import (
	"time"

	"fyne.io/fyne/v2"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/opening"
	"rookery/core/pgn"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/settings"
	"rookery/core/store"
	"rookery/ui/internal/app/analysis"
	"rookery/ui/internal/app/opponent"
	"rookery/ui/internal/app/reviewqueue"
	"rookery/ui/internal/app/task"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/analysisview"
	"rookery/ui/internal/widget/boardview"
	"rookery/ui/internal/widget/controls"
	"rookery/ui/internal/widget/reviewview"
)

// Config is what the screen needs from the window.
type Config struct {
	Window   fyne.Window
	Library  *library.Library
	Settings *settings.File
	Tasks    *task.Runner
	Coach    *reviewqueue.Coach
	// Post runs a function on the window's goroutine. Nil stands for fyne.Do.
	Post func(func())
	// OpenCard is called for a game in the explorer, with the position on the board.
	OpenCard    func(card library.Card, at board.Hash)
	PlayFrom    func(position board.Position)
	SavePicture func(boardview.Still)
	TryAgain    func(*review.Review, review.Verdict)
	Back        func()
	// Playing returns the game in progress, if there is one. The engine must not help in it, on any board.
	Playing func() store.ID
	// Unsaved is that of library.Saving.
	Unsaved func(*library.Study, *library.Draft)
}

// Screen shows one study at a time.
type Screen struct {
	// OnDrawn is called after every redraw, for the title and the menus.
	OnDrawn func()

	config Config
	cursor *cursor
	// shown is true from Show to Leave, and only then is there work in the background.
	shown bool
	// named is true once the openings' names have been read.
	named bool
	// remark answers the player's last action, until the next.
	remark    controls.Message
	drawnSave saveState
	redraw    *time.Timer

	analyser *analysis.Analyser
	workshop *opponent.Workshop
	review   reviewed

	bar     *analysisview.Bar
	aside   *reviewview.Full
	board   *boardview.Board
	strips  [2]*strip // by board.Color
	panel   *panel
	content *fyne.Container
}

// New returns the screen, with a blank analysis board until the first Show.
func New(config Config) *Screen {
	if config.Post == nil {
		config.Post = fyne.Do
	}
	s := &Screen{OnDrawn: func() {}, config: config, cursor: newCursor(config.Library.Analyse(board.Start(board.Standard)), 0)}
	s.board = boardview.New(boardview.LookOf(config.Settings.Current()))
	s.board.OnMove, s.board.OnStep, s.board.OnSketch = s.play, s.step, s.keepShapes
	s.strips = [2]*strip{newStrip(board.White), newStrip(board.Black)}
	s.analyser, s.workshop = analysis.New(config.Post, s.drawEngine), opponent.NewWorkshop(config.Settings, config.Post)
	s.bar, s.aside, s.panel = analysisview.NewBar(), reviewview.NewFull(s.reviewActions()), newPanel(s)
	s.content = boardview.NewWingedTable(s.board,
		[2]fyne.CanvasObject{s.strips[board.White].content, s.strips[board.Black].content}, boardview.StripHeight, s.panel.content,
		boardview.Wings{Bar: s.bar, Aside: s.aside.Content, UseAside: s.useAside})
	s.draw()
	return s
}

// Content returns the screen's widgets.
func (s *Screen) Content() fyne.CanvasObject { return s.content }

// Headline names the game.
func (s *Screen) Headline() string { return headline(s.cursor.study) }

// SettingsChanged applies the settings at once.
func (s *Screen) SettingsChanged() {
	s.board.SetLook(boardview.LookOf(s.config.Settings.Current()))
	s.draw()
}

// LibraryChanged brings the explorer up to date, after an import or a removal.
func (s *Screen) LibraryChanged() { s.panel.explorer.Reload() }

// Show opens a study at the first position of its main line that has a hash, or
// else at the start. Showing the open study with no hash returns to where it was left.
func (s *Screen) Show(study *library.Study, at board.Hash) {
	s.Leave()
	if study != s.cursor.study {
		s.review = reviewed{}
		s.panel.notes.moves.Clear()
	}
	if study != s.cursor.study || at != 0 {
		s.cursor = newCursor(study, at)
	}
	study.SaveWith(library.Saving{Start: s.startSave, Unsaved: s.config.Unsaved})
	if subject, saved := study.Subject(); saved {
		s.config.Coach.Load(subject)
	}
	s.shown, s.remark = true, controls.Message{}
	s.board.Cancel()
	s.SettingsChanged()
	if !s.named {
		s.config.Tasks.Go(func() func() {
			opening.Load()
			return s.openingsLoaded
		})
	}
}

func (s *Screen) openingsLoaded() {
	s.named = true
	s.drawIfShown()
}

// Leave saves the edits that are not saved yet, and stops the work in the background.
func (s *Screen) Leave() {
	s.shown = false
	s.finishTyping()
	s.panel.explorer.Rest()
	s.analyser.Rest()
	s.stopRedraw()
	s.Save()
}

// Close stops the engine, and waits until it has gone.
func (s *Screen) Close() {
	s.shown = false
	s.analyser.Close()
	s.workshop.Close()
}

// Study returns the open study.
func (s *Screen) Study() *library.Study { return s.cursor.study }

// Position returns the position on the board.
func (s *Screen) Position() *board.Position { return s.cursor.position() }

// PGN returns the game with all its variations and notes, a comment being typed and the review included.
func (s *Screen) PGN() string {
	tree := s.cursor.study.Tree()
	if found := s.review.account.Review; found != nil {
		tree = found.Annotate(tree, text.MoveVerdict)
	}
	return string(pgn.AppendTree(nil, tree))
}

// Still returns the board as it is drawn, for a picture.
func (s *Screen) Still() boardview.Still { return s.board.Still() }

// Flip turns the board.
func (s *Screen) Flip() { s.Face(s.board.Bottom().Other()) }

// Face puts a side at the bottom of the board.
func (s *Screen) Face(side board.Color) {
	s.board.SetBottom(side)
	s.drawEngine()
	controls.Arrange(s.content)
}

func (s *Screen) draw() {
	tree, at, position := s.cursor.tree(), s.cursor.at, s.cursor.position()
	s.stopRedraw()
	s.drawnSave = saveStateOf(s.cursor.study)
	s.readReview()
	s.followWithEngine()
	marks := s.review.marks()
	view := boardview.ViewAfter(position, tree.Move(at))
	view.Mark, view.Marked = marks[at], tree.Move(at).Landing()
	view.Allow(position)
	s.board.SetView(view)
	s.board.SetShapes(tree.Notes(at).After.Shapes())
	for _, strip := range s.strips {
		strip.show(playerName(s.cursor.study, strip.side), tree, at, position.Turn())
	}
	s.panel.notes.moves.SetMarks(marks)
	s.panel.draw()
	s.aside.Show(s.review.account)
	controls.Arrange(s.content)
	s.drawEngine()
	s.OnDrawn()
}

func (s *Screen) opening() opening.Opening {
	if !s.named {
		return opening.Opening{}
	}
	return opening.Of(s.cursor.tree().Position(record.Root), s.cursor.moves())
}
