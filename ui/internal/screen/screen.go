// Package screen says what a screen is, and has the router that places screens. Each
// screen is a package below this one. It subscribes to the Session for what it shows, and
// asks the router for a route. No screen imports another.
package screen

import (
	"context"

	"fyne.io/fyne/v2"

	"rookery/core/board"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

// Screen is something that fills the window beside the rail.
type Screen interface {
	// Build makes the widgets: before the first Enter, and again when the language
	// changes. The context ends when they are replaced.
	Build(ctx context.Context) fyne.CanvasObject
	// Enter shows what a route asks for. The context ends when the screen is left.
	// After an error the player stays where they were.
	Enter(ctx context.Context, route Route) error
	// Leave stops the screen's background work.
	Leave()
	// Bookmark returns the route by which Back comes here again, or nil for the screen's Name. It must be comparable.
	Bookmark() Route
	// Position returns the position on the screen's board, or nil.
	Position() *board.Position

	// Headline goes in the window's title.
	Headline() string
	// Commands says what the menus can do here.
	Commands() Commands
	// TypedKey and TypedRune get what no text field wanted.
	TypedKey(*fyne.KeyEvent)
	TypedRune(rune)
}

// Base is embedded in a Screen for the methods that it has no use for.
type Base struct{}

// Leave does nothing.
func (Base) Leave() {}

// Bookmark returns nil.
func (Base) Bookmark() Route { return nil }

// Position returns nil.
func (Base) Position() *board.Position { return nil }

// Commands returns none.
func (Base) Commands() Commands { return Commands{} }

// TypedKey ignores keys.
func (Base) TypedKey(*fyne.KeyEvent) {}

// TypedRune ignores typing.
func (Base) TypedRune(rune) {}

// Entry describes a screen to the window, which lists them all in ui/screens.go.
type Entry struct {
	Name Name
	// New is called when the screen is first shown.
	New func(*Env) Screen

	// Title and Icon give the screen a tile in the rail. With Shortcut it is in the View menu too.
	Title    text.Key
	Icon     func() fyne.Resource
	Shortcut fyne.KeyName
	// AtFoot puts the tile at the foot of the rail, beside Settings.
	AtFoot bool

	// Parent, for a screen with no tile, is the one whose tile is selected.
	// That tile leads back here for as long as the work here is unfinished.
	Parent Name
	// Transient keeps a screen out of the history: nothing leads back to it.
	Transient bool
}

// Commands is what the menus can do. A screen sets those that it has.
type Commands struct {
	Start, End, Status, Continue, Rematch, PlayOn controls.Command
	Undo, Hint, Pause, Draw, Resign               controls.Command
	Review, Study, Engine, NextMistake            controls.Command
	First, Back, Forward, Last, Flip              controls.Command
	Export, CopyFEN, CopyPGN, SavePicture         controls.Command
	SelectAll                                     controls.Command
}
