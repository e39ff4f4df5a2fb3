package boardpane

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"rookery/core/board"
	"rookery/ui/internal/widget/controls"
)

// stripHeight is the height of a strip in a small window.
const stripHeight = 38

// Player is what a strip says of one side. Only Name is needed.
type Player struct {
	Name string
	// Strength is left out where there is no room for it, and Rating never is.
	Strength, Rating string
	Captured         []board.Piece
	Lead             string
}

// Strip is one player's line beside the board.
type Strip struct {
	widget.BaseWidget
	name, strength, rating, lead *controls.Text
	captured                     *capturedPieces
	clock                        fyne.CanvasObject
	line                         *fyne.Container
}

func newStrip() *Strip {
	quiet := func() *controls.Text { return controls.NewText("", controls.Quiet) }
	s := &Strip{
		name: controls.NewLine("", controls.Strong), strength: quiet(), rating: quiet(), lead: quiet(),
		captured: newCapturedPieces(), clock: &layout.Spacer{},
	}
	s.line = controls.Custom(fyne.NewSize(0, stripHeight), s.layout, s.name, s.strength, s.rating, s.captured.tray, s.lead)
	s.ExtendBaseWidget(s)
	return s
}

// CreateRenderer implements fyne.Widget.
func (s *Strip) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(s.line) }

// SetClock gives the strip something to keep at its right end.
func (s *Strip) SetClock(clock fyne.CanvasObject) {
	s.clock, s.line.Objects = clock, append(s.line.Objects, clock)
}

// Set draws a player.
func (s *Strip) Set(player Player) {
	s.name.Set(player.Name)
	s.strength.Set(player.Strength)
	s.rating.Set(player.Rating)
	s.lead.Set(player.Lead)
	controls.SetVisible(s.rating, player.Rating != "")
	s.captured.show(player.Captured, capturedSize(s.Size().Height))
	controls.Arrange(s.line)
}

func capturedSize(height float32) float32 { return max(height, stripHeight) - 12 }

// layout keeps the clock at the right. If room is short it hides the strength, then truncates the name.
func (s *Strip) layout(size fyne.Size) {
	const gap = 8
	width := func(o fyne.CanvasObject) float32 {
		if !o.Visible() {
			return -gap
		}
		return o.MinSize().Width
	}
	put := func(o fyne.CanvasObject, x, width float32) (next float32) {
		height := o.MinSize().Height
		controls.Place(o, x, (size.Height-height)/2, max(0, width), height)
		return x + width + gap
	}
	s.captured.show(s.captured.pieces, capturedSize(size.Height))
	put(s.clock, size.Width-s.clock.MinSize().Width, s.clock.MinSize().Width)
	spare := size.Width - width(s.clock) - width(s.rating) - width(s.captured.tray) - width(s.lead) - 4*gap
	controls.SetVisible(s.strength, s.strength.String() != "" && s.name.FullWidth()+gap+s.strength.FullWidth() <= spare)
	x := put(s.name, 0, max(0, min(s.name.FullWidth(), spare)))
	for _, o := range []fyne.CanvasObject{s.strength, s.rating, s.captured.tray, s.lead} {
		x = put(o, x, width(o))
	}
}
