package boardview

import (
	"image"
	"image/draw"
	"image/png"
	"io"

	fynetheme "fyne.io/fyne/v2/theme"
	"github.com/srwiley/rasterx"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/pieces"
)

// snapshotSquare is the side of a square in a snapshot, in pixels.
const snapshotSquare = 128

// Snapshot is a board at one moment. Drawing it needs no window.
type Snapshot struct {
	View   View
	Look   Look
	Bottom board.Color
	Shapes []record.Shape
}

// Snapshot returns what the board shows now.
func (b *Board) Snapshot() Snapshot { return Snapshot{b.view, b.look, b.Bottom(), b.Shapes()} }

// WritePNG draws the board. Call it on Fyne's goroutine, which owns the piece images.
func (s Snapshot) WritePNG(to io.Writer) error {
	picture := image.NewRGBA(image.Rect(0, 0, 8*snapshotSquare, 8*snapshotSquare))
	s.paintSquares(picture)
	if s.Look.Coordinates {
		if err := s.paintCoordinates(picture); err != nil {
			return err
		}
	}
	for square := range board.NoSquare {
		if piece := s.View.Placement[square]; piece != board.NoPiece {
			draw.Draw(picture, s.area(square), pieces.Image(piece, snapshotSquare), image.Point{}, draw.Over)
		}
	}
	draw.Draw(picture, picture.Bounds(), paintShapes(shapesOf(s.Shapes), orientation(s.Bottom), snapshotSquare), image.Point{}, draw.Over)
	return png.Encode(to, picture)
}

func (s Snapshot) area(square board.Square) image.Rectangle {
	corner := orientation(s.Bottom).corner(square)
	return image.Rect(0, 0, snapshotSquare, snapshotSquare).Add(image.Pt(int(corner.x), int(corner.y)).Mul(snapshotSquare))
}

func (s Snapshot) paintSquares(picture *image.RGBA) {
	colors := theme.Board(s.Look.Palette)
	for square := range board.NoSquare {
		draw.Draw(picture, s.area(square), image.NewUniform(colors.Of(square)), image.Point{}, draw.Src)
		if s.Look.MoveMarks && s.View.LastMove.Has(square) {
			draw.Draw(picture, s.area(square), image.NewUniform(colors.LastMove), image.Point{}, draw.Over)
		}
	}
	const width = 6
	side := picture.Bounds().Dx()
	for square := range s.View.Attacked.All() {
		frame, area := rasterx.NewStroker(side, side, rasterx.NewScannerGV(side, side, picture, picture.Bounds())), s.area(square).Inset(width/2)
		frame.SetColor(theme.Danger)
		frame.SetStroke(fixed.I(width), 0, nil, nil, nil, rasterx.Round)
		rasterx.AddRoundRect(float64(area.Min.X), float64(area.Min.Y), float64(area.Max.X), float64(area.Max.Y), 2*width, 2*width, 0, rasterx.RoundGap, frame)
		frame.Draw()
	}
}

func (s Snapshot) paintCoordinates(picture *image.RGBA) error {
	const size, margin = 20, 6
	bold, err := opentype.Parse(fynetheme.DefaultTextBoldFont().Content())
	if err != nil {
		return err
	}
	face, err := opentype.NewFace(bold, &opentype.FaceOptions{Size: size, DPI: 72})
	if err != nil {
		return err
	}
	colors := theme.Board(s.Look.Palette)
	label := func(words string, on board.Square, at image.Point) {
		writer := font.Drawer{Dst: picture, Src: image.NewUniform(colors.Label(on)), Face: face, Dot: fixed.P(at.X, at.Y)}
		writer.DrawString(words)
	}
	for i := range 8 {
		file, rank := orientation(s.Bottom).squareAt(point{float32(i), 7}), orientation(s.Bottom).squareAt(point{0, float32(i)})
		letter := file.File().String()
		label(letter, file, s.area(file).Max.Sub(image.Pt(margin+font.MeasureString(face, letter).Ceil(), margin+1)))
		label(rank.Rank().String(), rank, s.area(rank).Min.Add(image.Pt(margin, size+2)))
	}
	return face.Close()
}
