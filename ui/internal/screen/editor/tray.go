package editor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"rookery/core/board"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
	"rookery/ui/internal/widget/pieces"
)

const (
	trayHeight    = 56
	trayPieceSize = 40
)

// newTray holds one of each of a side's pieces, and a bin.
func newTray(parent *Screen, side board.Color) fyne.CanvasObject {
	row := controls.Row(2, nil)
	for kind := board.King; kind >= board.Pawn; kind-- {
		piece := board.NewPiece(side, kind)
		row.Add(newTrayPiece(parent, piece, pieces.Icon(piece, trayPieceSize)))
	}
	bin := widget.NewIcon(fynetheme.NewColoredResource(fynetheme.DeleteIcon(), theme.OnTray))
	row.Add(newTrayPiece(parent, board.NoPiece, container.NewGridWrap(fyne.NewSquareSize(trayPieceSize), controls.Inset(7, 7, bin))))
	return container.NewCenter(controls.NewSurface(theme.Tray, controls.Inset(2, 2, row)))
}

// trayPiece is a piece to drag onto the board, or to click and then place by clicking.
type trayPiece struct {
	controls.Pressable
	parent *Screen
	piece  board.Piece
	over   board.Square
}

func newTrayPiece(parent *Screen, piece board.Piece, picture fyne.CanvasObject) *trayPiece {
	s := &trayPiece{parent: parent, piece: piece, over: board.NoSquare}
	s.Extend(s, controls.Inset(2, 2, picture), func() {
		if parent.painting == s {
			parent.paintWith(nil)
		} else {
			parent.paintWith(s)
		}
	})
	return s
}

// SetSelected adds a frame, since a tint is lost on the tray's own colour.
func (s *trayPiece) SetSelected(selected bool) {
	s.SetCurrent(selected)
}

func (s *trayPiece) Dragged(event *fyne.DragEvent) {
	s.over = s.parent.board.DragNewPiece(s.piece, event.AbsolutePosition)
}

// DragEnd treats a drag that never reached the board as a click.
func (s *trayPiece) DragEnd() {
	s.parent.board.DragNewPiece(board.NoPiece, fyne.Position{})
	if s.over != board.NoSquare {
		s.parent.paintWith(nil)
		s.parent.put(s.piece, s.over)
	}
	s.over = board.NoSquare
}
