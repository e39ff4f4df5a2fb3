// Package study is the screen where a game is stepped through and annotated.
package study

import (
	"fyne.io/fyne/v2"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/settings"
	"rookery/ui/internal/boardview"
	"rookery/ui/internal/controls"
)

// Config is what the screen needs from the window.
type Config struct {
	Window   fyne.Window
	Library  *library.Library
	Settings *settings.File
	// Post runs a function on the window's goroutine. Nil stands for fyne.Do.
	Post     func(func())
	OpenCard func(card library.Card, at board.Hash)
	PlayFrom func(position board.Position)
	Back     func()
}

// Commands are what the screen's buttons do, for the window's menus too.
type Commands struct {
	First, Back, Forward, Last    controls.Command
	Undo, Flip, Promote, Delete   controls.Command
	CopyFEN, CopyPGN, SavePicture controls.Command
	Tags, PlayFrom                controls.Command
}

// Screen shows one study at a time.
type Screen struct {
	// OnDrawn is called after every redraw, for the title and the menus.
	OnDrawn func()
	study   *library.Study
	board   *boardview.Board
}

func New(config Config) *Screen {
	return &Screen{board: boardview.New(boardview.LookOf(config.Settings.Current()))}
}
func (s *Screen) Content() fyne.CanvasObject              { return s.board }
func (s *Screen) Headline() string                        { return "" }
func (s *Screen) SettingsChanged()                        {}
func (s *Screen) LibraryChanged()                         {}
func (s *Screen) TypedKey(*fyne.KeyEvent)                 {}
func (s *Screen) TypedRune(rune)                          {}
func (s *Screen) Show(study *library.Study, _ board.Hash) { s.study = study }
func (s *Screen) Study() *library.Study                   { return s.study }
func (s *Screen) Leave()                                  {}
func (s *Screen) Position() *board.Position               { return s.study.Tree().Position(0) }
func (s *Screen) PGN() string                             { return "" }
func (s *Screen) Undo()                                   {}
func (s *Screen) Flip()                                   {}
func (s *Screen) Still() boardview.Still                  { return s.board.Still() }
func (s *Screen) Commands() Commands {
	c := controls.Always(func() {})
	return Commands{c, c, c, c, c, c, c, c, c, c, c, c, c}
}
