// Package boardpane is the board with what every screen has around it: the players'
// strips, the field for typed moves, promotion by key, and the layout beside a panel.
package boardpane

import (
	"context"
	"errors"
	"unicode"

	"fyne.io/fyne/v2"

	"rookery/core/board"
	"rookery/ui/internal/app"
	"rookery/ui/internal/widget/boardview"
	"rookery/ui/internal/widget/controls"
)

// Config says what a screen does with the player's input.
type Config struct {
	// OnMove is called for a move made with the mouse, and OnTyped for one that was typed.
	OnMove  func(board.Request)
	OnTyped func(string)
	// OnStep is called with -1 or +1 as the wheel turns.
	OnStep func(plies int)
	// OnKey gets Escape, and the other keys while the field is empty.
	OnKey func(*fyne.KeyEvent)
	// OnLetter, if set, may take a letter typed into the empty field as a shortcut.
	OnLetter func(rune) (taken bool)
	// OnPaste, if set, may take text that is pasted into the empty field, with its line breaks.
	OnPaste func(string) (taken bool)
}

// Pane is a board with its surroundings.
type Pane struct {
	*boardview.Board
	// Strips is indexed by board.Color.
	Strips [2]*Strip
	// Entry is for the screen to put in its panel.
	Entry *MoveEntry
	// Content is nil until Place.
	Content *fyne.Container
}

// New returns a pane that follows the settings until ctx ends.
func New(ctx context.Context, session *app.Session, canvas fyne.Canvas, config Config) *Pane {
	p := &Pane{
		Board:  boardview.New(boardview.LookOf(session.Settings.Current())),
		Strips: [2]*Strip{newStrip(), newStrip()}, Entry: newMoveEntry(canvas, config),
	}
	p.OnMove, p.OnStep = config.OnMove, config.OnStep
	session.SettingsChanged.Subscribe(ctx, func() { p.SetLook(boardview.LookOf(session.Settings.Current())) })
	return p
}

// Place lays the board out beside a panel, and returns the whole.
func (p *Pane) Place(panel fyne.CanvasObject, extras Extras) *fyne.Container {
	p.Content = Layout(p.Board, [2]fyne.CanvasObject{p.Strips[board.White], p.Strips[board.Black]}, stripHeight, panel, extras)
	return p.Content
}

// SetOrientation puts a side at the bottom.
func (p *Pane) SetOrientation(side board.Color) {
	p.SetBottom(side)
	controls.Arrange(p.Content)
}

// Flip turns the board.
func (p *Pane) Flip() { p.SetOrientation(p.Bottom().Other()) }

// AskIfPromotion shows the promotion choices if a move was refused for lack of one, and reports whether it did.
func (p *Pane) AskIfPromotion(refusal error) bool {
	missing, found := errors.AsType[*board.PromotionMissingError](refusal)
	if found {
		p.AskPromotion(board.Request{From: missing.From, To: missing.To})
	}
	return found
}

// Type handles a letter typed with no field focused: it chooses a promotion piece, or else starts
// a typed move. Prepare readies the screen for such a move, and reports whether one is possible.
func (p *Pane) Type(r rune, prepare func() bool) {
	if p.Promoting() {
		if kind, ok := board.ParsePromotion(string(r)); ok {
			p.Promote(kind)
		}
	} else if !unicode.IsSpace(r) && prepare() {
		p.Entry.begin(r)
	}
}

// TakeKey handles the keys that all boards share, and reports whether this was one: left and
// right step, and Enter takes a queen while the board asks for a promotion.
func (p *Pane) TakeKey(key fyne.KeyName, back, forward controls.Command) bool {
	switch {
	case key == fyne.KeyLeft:
		back.Run()
	case key == fyne.KeyRight:
		forward.Run()
	case (key == fyne.KeyReturn || key == fyne.KeyEnter) && p.Promoting():
		p.Promote(board.Queen)
	default:
		return false
	}
	return true
}
