// Package study is the screen where a game is stepped through and annotated.
package study

import (
	"fyne.io/fyne/v2"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/opening"
	"rookery/core/pgn"
	"rookery/core/record"
	"rookery/core/settings"
	"rookery/ui/internal/boardview"
	"rookery/ui/internal/controls"
	"rookery/ui/internal/task"
)

// Config is what the screen needs from the window.
type Config struct {
	Window   fyne.Window
	Library  *library.Library
	Settings *settings.File
	Tasks    *task.Runner
	// Post runs a function on the window's goroutine. Nil stands for fyne.Do.
	Post func(func())
	// OpenCard is called for a game in the explorer, with the position on the board.
	OpenCard    func(card library.Card, at board.Hash)
	PlayFrom    func(position board.Position)
	SavePicture func(boardview.Still)
	Back        func()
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
	remark controls.Message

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
	s.panel = newPanel(s)
	s.content = boardview.NewTable(s.board,
		[2]fyne.CanvasObject{s.strips[board.White].content, s.strips[board.Black].content}, stripHeight, s.panel.content)
	s.draw()
	return s
}

// Content returns the screen's widgets.
func (s *Screen) Content() fyne.CanvasObject { return s.content }

// Headline names the game.
func (s *Screen) Headline() string { return headline(s.cursor.tree().Tags) }

// SettingsChanged applies the settings at once.
func (s *Screen) SettingsChanged() { s.board.SetLook(boardview.LookOf(s.config.Settings.Current())) }

// LibraryChanged brings the explorer up to date, after an import or a removal.
func (s *Screen) LibraryChanged() { s.panel.explorer.Reload() }

// Show opens a study at the first position of its main line that has a hash, or
// else at the start. Showing the open study with no hash returns to where it was left.
func (s *Screen) Show(study *library.Study, at board.Hash) {
	s.Leave()
	if study != s.cursor.study || at != 0 {
		s.cursor = newCursor(study, at)
	}
	s.shown, s.remark = true, controls.Message{}
	s.SettingsChanged()
	s.board.Cancel()
	s.draw()
	if !s.named {
		s.config.Tasks.Go(func() func() {
			opening.Load()
			return s.openingsLoaded
		})
	}
}

func (s *Screen) openingsLoaded() {
	if s.named = true; s.shown {
		s.draw()
	}
}

// Leave stores a comment that is being typed, tries once more to save edits
// that are not saved yet, and stops the work in the background.
func (s *Screen) Leave() {
	s.shown = false
	s.finishTyping()
	s.panel.explorer.Rest()
	if s.cursor.study.SaveError() != nil {
		s.cursor.study.Save()
	}
}

// Study returns the open study.
func (s *Screen) Study() *library.Study { return s.cursor.study }

// Position returns the position on the board.
func (s *Screen) Position() *board.Position { return s.cursor.position() }

// PGN returns the game with all its variations and notes, a comment being typed included.
func (s *Screen) PGN() string {
	s.panel.notes.comment.save()
	return string(pgn.AppendTree(nil, s.cursor.tree()))
}

// Still returns the board as it is drawn, for a picture.
func (s *Screen) Still() boardview.Still { return s.board.Still() }

// Flip turns the board.
func (s *Screen) Flip() {
	s.board.SetBottom(s.board.Bottom().Other())
	controls.Arrange(s.content)
}

func (s *Screen) draw() {
	tree, at, position := s.cursor.tree(), s.cursor.at, s.cursor.position()
	view := boardview.ViewAfter(position, tree.Move(at))
	view.Allow(position)
	s.board.SetView(view)
	s.board.SetShapes(tree.Notes(at).After.Shapes())
	for _, strip := range s.strips {
		strip.show(tree, at, position.Turn())
	}
	s.panel.draw()
	s.OnDrawn()
}

func (s *Screen) opening() opening.Opening {
	if !s.named {
		return opening.Opening{}
	}
	return opening.Of(s.cursor.tree().Position(record.Root), s.cursor.moves())
}
