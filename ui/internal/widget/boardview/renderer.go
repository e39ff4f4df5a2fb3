package boardview

import (
	"image/color"
	"math"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"rookery/core/board"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/pieces"
)

const (
	minSide = 240
	// While the window is being resized the graphics card stretches the pieces
	// that it has. They are drawn afresh once the size has settled.
	settleTime = 120 * time.Millisecond
	// Arrows are smooth enough at this size, and a 4K board would stutter.
	maxShapeSquare = 128
)

// renderer renders the board. Fyne has no z-index, so draw lists the objects on
// show from the bottom up, and reuses each from one frame to the next.
type renderer struct {
	board   *Board
	objects []fyne.CanvasObject
	square  float32 // one square's side: a whole number of pixels, in Fyne's units
	pixels  int     // the size that the pieces are rasterised at
	settle  *fyne.Animation

	squares    *canvas.Image
	colors     theme.BoardColors
	labels     [16]canvas.Text
	sprites    map[spriteID]*canvas.Image
	highlights highlights

	shapeImage    *canvas.Image
	paintedShapes []shape
}

// spriteID tells apart the pictures that can be on one square at once.
type spriteID struct {
	square     board.Square
	spriteRole spriteRole
}

type spriteRole uint8

const (
	mainSprite spriteRole = iota
	fadingSprite
	extraSprite
)

func newRenderer(b *Board) *renderer {
	return &renderer{
		board: b, sprites: map[spriteID]*canvas.Image{},
		squares:    &canvas.Image{ScaleMode: canvas.ImageScalePixels},
		shapeImage: &canvas.Image{ScaleMode: canvas.ImageScaleFastest},
	}
}

// Fit returns the largest side, up to the given one, that gives every square
// the same whole number of pixels.
func Fit(side float32) float32 {
	perUnit := pieces.PixelsPerUnit()
	return 8 * float32(math.Floor(float64(side*perUnit/8)+0.01)) / perUnit
}

func (l *renderer) Destroy()           {}
func (l *renderer) MinSize() fyne.Size { return fyne.NewSquareSize(minSide) }

// Objects draws the pieces just in time for the first frame. The sizes that come
// and go before the board is on a canvas are never rasterised.
func (l *renderer) Objects() []fyne.CanvasObject {
	if l.pixels == 0 && l.square > 0 && fyne.CurrentApp().Driver().CanvasForObject(l.board) != nil {
		l.rasterise()
	}
	return l.objects
}

func (l *renderer) Layout(size fyne.Size) {
	l.square = Fit(min(size.Width, size.Height)) / 8
	l.draw()
	if l.settle != nil {
		l.settle.Stop()
	}
	if l.pixels == 0 {
		if l.square > 0 {
			pieces.Prepare(l.squarePixels()) // on another core, while the window opens
		}
		return
	}
	l.settle = fyne.NewAnimation(settleTime, func(progress float32) {
		if progress >= 1 {
			l.rasterise()
		}
	})
	l.settle.Start()
}

func (l *renderer) Refresh() {
	if l.pixels == 0 {
		l.draw()
	} else {
		l.rasterise()
	}
}

// rasterise rasterises for the size and the screen that the board has now.
func (l *renderer) rasterise() {
	l.square = Fit(min(l.board.Size().Width, l.board.Size().Height)) / 8
	l.pixels, l.paintedShapes = l.squarePixels(), nil
	l.draw()
}

func (l *renderer) squarePixels() int { return int(l.square*pieces.PixelsPerUnit() + 0.5) }

func (l *renderer) draw() {
	before := l.objects
	l.objects = make([]fyne.CanvasObject, 0, len(before)+8)
	l.drawSquares()
	l.drawTints()
	l.drawCoordinates()
	l.drawPieces()
	l.drawTargets()
	l.drawHalfBadges()
	l.drawShapes()
	l.drawReviewBadge()
	l.drawDragged()
	l.drawPromotion()
	if !slices.Equal(before, l.objects) {
		canvas.Refresh(l.squares)
	}
}

// put shows an object with its top left corner at a point; span is in squares.
func (l *renderer) put(object fyne.CanvasObject, at point, span float32) {
	position, size := fyne.NewPos(at.x*l.square, at.y*l.square), fyne.NewSquareSize(span*l.square)
	if object.Position() != position {
		object.Move(position)
	}
	if object.Size() != size {
		object.Resize(size)
	}
	l.objects = append(l.objects, object)
}

// drawSquares stretches a picture with one pixel for each square.
func (l *renderer) drawSquares() {
	if colors := theme.Board(l.board.look.Palette); colors != l.colors {
		l.colors = colors
		l.squares.Image = Picture(&board.Placement{}, l.board.look.Palette, 1)
		l.squares.Refresh()
	}
	l.put(l.squares, point{}, 8)
}

func (l *renderer) drawCoordinates() {
	if !l.board.look.Coordinates || l.pixels == 0 {
		return
	}
	for i := range 8 {
		along := float32(i)
		file, rank := l.board.bottom.squareAt(point{along, 7}), l.board.bottom.squareAt(point{0, along})
		l.label(&l.labels[i], file.File().String(), file, point{along + 0.97, 8}, point{1, 1})
		l.label(&l.labels[8+i], rank.Rank().String(), rank, point{0.04, along + 0.01}, point{})
	}
}

// label puts a corner of the text at a point: {0, 0} is its top left, {1, 1} its bottom right.
func (l *renderer) label(label *canvas.Text, words string, on board.Square, at, corner point) {
	const share, smallest, largest = 0.17, 10, 14
	setLabel(label, words, l.colors.Label(on), min(max(share*l.settledSquare(), smallest), largest))
	size := label.MinSize()
	l.put(label, at.plus(-corner.x*size.Width/l.square, -corner.y*size.Height/l.square), 0)
}

// settledSquare sizes text, so that it too waits for a resize to settle.
func (l *renderer) settledSquare() float32 { return float32(l.pixels) / pieces.PixelsPerUnit() }

func setLabel(label *canvas.Text, words string, textColor color.Color, size float32) {
	size = float32(int(size + 0.5))
	if label.Text != words || label.Color != textColor || label.TextSize != size {
		label.Text, label.Color, label.TextSize, label.TextStyle.Bold = words, textColor, size, true
		label.Refresh()
	}
}

func (l *renderer) drawShapes() {
	shapes := append(l.board.autoShapes.shapes(), l.board.userShapes.visible()...)
	if hint := l.board.view.Hint; hint != nil {
		shapes = append(slices.Clip(shapes), shape{hint.From, hint.To, hintPen})
	}
	if len(shapes) == 0 || l.pixels == 0 {
		l.shapeImage.Image, l.paintedShapes = nil, nil
		return
	}
	if !slices.Equal(shapes, l.paintedShapes) {
		l.shapeImage.Image, l.paintedShapes = paintShapes(shapes, l.board.bottom, min(l.pixels, maxShapeSquare)), shapes
		l.shapeImage.Refresh()
	}
	l.put(l.shapeImage, point{}, 8)
}
