package play

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"rookery/core"
	"rookery/core/board"
	"rookery/core/record"
	"rookery/ui/internal/controls"
	"rookery/ui/internal/pieces"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
)

const capturedSize = 26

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
	line     *fyne.Container
}

func newStrip(side board.Color) *strip {
	s := &strip{side: side, name: controls.NewText(text.Side(side), controls.Strong), lead: controls.NewText("", controls.Quiet)}
	s.heap = container.New(heap{s})
	s.tray = controls.NewSurface(theme.Tray, controls.Inset(3, 1, s.heap))
	s.tray.Hidden = true
	gap := layout.NewSpacer()
	s.line = controls.Row(8, gap, s.name, s.tray, s.lead, gap)
	s.ExtendBaseWidget(s)
	return s
}

func (s *strip) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(s.line) }

func (s *strip) show(game record.Record) {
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
