package play

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"rookery/core"
	"rookery/core/board"
	"rookery/core/record"
	"rookery/ui/internal/controls"
	"rookery/ui/internal/pieces"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
)

const (
	stripHeight  = 38
	capturedSize = 26
)

// strip is one player's line beside the board: who they are, what they have
// captured, and their lead in points.
type strip struct {
	widget.BaseWidget
	side     board.Color
	name     *controls.Text
	lead     *controls.Text
	captured []board.Piece
	heap     *fyne.Container
	tray     *controls.Surface
	clock    *clockFace
	line     *fyne.Container
}

func newStrip(side board.Color) *strip {
	s := &strip{side: side, name: controls.NewLine("", controls.Strong), lead: controls.NewText("", controls.Quiet)}
	s.heap = container.New(heap{s})
	s.tray = controls.NewSurface(theme.Tray, controls.Inset(3, 1, s.heap))
	s.tray.Hidden = true
	s.clock = newClockFace(side)
	s.line = container.New(stripLayout{s}, s.name, s.tray, s.lead, s.clock.surface)
	s.ExtendBaseWidget(s)
	return s
}

func (s *strip) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(s.line) }

func (s *strip) show(game record.Record, players record.Players, against record.Opponent) {
	name := text.Player(players, against, s.side)
	if against.Plays(s.side) && against.Level != 0 {
		name = text.Join(name, text.Strength(against.Level))
	}
	s.name.Set(name)
	var captured []board.Piece
	for _, entry := range game.Entries() {
		if entry.Mover == s.side && entry.Captured != board.NoPiece {
			captured = append(captured, entry.Captured)
		}
	}
	slices.Sort(captured)
	if !slices.Equal(captured, s.captured) {
		s.captured, s.heap.Objects = captured, nil
		for _, piece := range captured {
			s.heap.Add(pieces.Icon(piece, capturedSize))
		}
		controls.SetVisible(s.tray, len(captured) > 0)
		s.line.Refresh()
	}
	if lead := core.ScoreOf(game.Current()).Lead(s.side); lead > 0 {
		s.lead.Set("+" + lead.String())
	} else {
		s.lead.Set("")
	}
	controls.Arrange(s.line)
}

// stripLayout keeps the clock at the right, and cuts a long name short before anything else.
type stripLayout struct{ strip *strip }

func (stripLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(0, stripHeight) }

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
	face := s.clock.surface
	put(face, size.Width-face.MinSize().Width, face.MinSize().Width)
	spare := size.Width - width(face) - width(s.tray) - width(s.lead) - 3*gap
	x := put(s.name, 0, max(0, min(s.name.FullWidth(), spare)))
	put(s.lead, put(s.tray, x, width(s.tray)), width(s.lead))
}

// heap overlaps captured pieces of one kind, so that all sixteen fit.
type heap struct{ strip *strip }

func (h heap) offset(index int) float32 {
	var x float32
	for i := 1; i <= index; i++ {
		if x += capturedSize * 0.36; h.strip.captured[i] != h.strip.captured[i-1] {
			x += capturedSize * 0.4
		}
	}
	return x
}

func (h heap) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(h.offset(len(objects)-1)+capturedSize, capturedSize)
}

func (h heap) Layout(objects []fyne.CanvasObject, _ fyne.Size) {
	for i, icon := range objects {
		icon.Move(fyne.NewPos(h.offset(i), 0))
	}
}
