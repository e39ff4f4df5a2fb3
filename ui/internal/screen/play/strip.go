package play

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"rookery/core"
	"rookery/core/board"
	"rookery/core/record"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/boardview"
	"rookery/ui/internal/widget/controls"
)

// strip is one player's line beside the board: who they are, what they have
// captured, and their lead in points.
type strip struct {
	widget.BaseWidget
	side     board.Color
	name     *controls.Text
	strength *controls.Text // the computer's
	lead     *controls.Text
	captured *heap
	clock    *clockFace
	line     *fyne.Container
}

func newStrip(side board.Color) *strip {
	s := &strip{
		side: side, name: controls.NewLine("", controls.Strong), strength: controls.NewText("", controls.Quiet),
		lead: controls.NewText("", controls.Quiet), captured: newHeap(), clock: newClockFace(side),
	}
	s.line = container.New(stripLayout{s}, s.name, s.strength, s.captured.tray, s.lead, s.clock.surface)
	s.ExtendBaseWidget(s)
	return s
}

func (s *strip) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(s.line) }

func (s *strip) show(game record.Record, players record.Players, against record.Opponent) {
	var strength, lead string
	if against.Plays(s.side) && against.Level != 0 {
		strength = text.Strength(against.Level)
	}
	if points := core.ScoreOf(game.Current()).Lead(s.side); points > 0 {
		lead = "+" + points.String()
	}
	s.name.Set(text.Player(players, against, s.side))
	s.strength.Set(strength)
	s.lead.Set(lead)
	s.captured.show(capturedBy(s.side, game), capturedSize(s.Size().Height))
	controls.Arrange(s.line)
}

func capturedSize(stripHeight float32) float32 { return max(stripHeight, boardview.StripHeight) - 12 }

// stripLayout keeps the clock at the right. Short of room, it leaves out the
// computer's strength, and then cuts the name short.
type stripLayout struct{ strip *strip }

func (stripLayout) MinSize([]fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(0, boardview.StripHeight)
}

func (l stripLayout) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	const gap = 8
	s := l.strip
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
	face := s.clock.surface
	put(face, size.Width-face.MinSize().Width, face.MinSize().Width)
	spare := size.Width - width(face) - width(s.captured.tray) - width(s.lead) - 3*gap
	controls.SetVisible(s.strength, s.strength.String() != "" && s.name.FullWidth()+gap+s.strength.FullWidth() <= spare)
	x := put(s.name, 0, max(0, min(s.name.FullWidth(), spare)))
	for _, o := range []fyne.CanvasObject{s.strength, s.captured.tray, s.lead} {
		x = put(o, x, width(o))
	}
}
