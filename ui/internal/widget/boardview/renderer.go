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

// renderer draws the board. Fyne has no z-index, so draw lists the visible objects
// from the bottom up, and reuses each from one frame to the next.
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

func (r *renderer) Destroy()           {}
func (r *renderer) MinSize() fyne.Size { return fyne.NewSquareSize(minSide) }

// Objects rasterises the pieces just before the first frame, which skips the
// sizes that the board passes through before it is on a canvas.
func (r *renderer) Objects() []fyne.CanvasObject {
	if r.pixels == 0 && r.square > 0 && fyne.CurrentApp().Driver().CanvasForObject(r.board) != nil {
		r.rasterise()
	}
	return r.objects
}

func (r *renderer) Layout(size fyne.Size) {
	r.square = Fit(min(size.Width, size.Height)) / 8
	r.draw()
	if r.settle != nil {
		r.settle.Stop()
	}
	if r.pixels == 0 {
		if r.square > 0 {
			pieces.Prepare(r.squarePixels()) // on another core, while the window opens
		}
		return
	}
	r.settle = fyne.NewAnimation(settleTime, func(progress float32) {
		if progress >= 1 {
			r.rasterise()
		}
	})
	r.settle.Start()
}

func (r *renderer) Refresh() {
	if r.pixels == 0 {
		r.draw()
	} else {
		r.rasterise()
	}
}

// rasterise redraws the pieces for the board's current size and screen.
func (r *renderer) rasterise() {
	r.square = Fit(min(r.board.Size().Width, r.board.Size().Height)) / 8
	r.pixels, r.paintedShapes = r.squarePixels(), nil
	r.draw()
}

func (r *renderer) squarePixels() int { return int(r.square*pieces.PixelsPerUnit() + 0.5) }

func (r *renderer) draw() {
	before := r.objects
	r.objects = make([]fyne.CanvasObject, 0, len(before)+8)
	r.drawSquares()
	r.drawTints()
	r.drawCoordinates()
	r.drawPieces()
	r.drawTargets()
	r.drawHalfBadges()
	r.drawShapes()
	r.drawReviewBadge()
	r.drawDragged()
	r.drawPromotion()
	if !slices.Equal(before, r.objects) {
		canvas.Refresh(r.squares)
	}
}

// put shows an object with its top left corner at a point; span is in squares.
func (r *renderer) put(object fyne.CanvasObject, at point, span float32) {
	position, size := fyne.NewPos(at.x*r.square, at.y*r.square), fyne.NewSquareSize(span*r.square)
	if object.Position() != position {
		object.Move(position)
	}
	if object.Size() != size {
		object.Resize(size)
	}
	r.objects = append(r.objects, object)
}

// drawSquares stretches a picture with one pixel for each square.
func (r *renderer) drawSquares() {
	if colors := theme.Board(r.board.look.Palette); colors != r.colors {
		r.colors = colors
		r.squares.Image = Picture(&board.Placement{}, r.board.look.Palette, 1)
		r.squares.Refresh()
	}
	r.put(r.squares, point{}, 8)
}

func (r *renderer) drawCoordinates() {
	if !r.board.look.Coordinates || r.pixels == 0 {
		return
	}
	for i := range 8 {
		along := float32(i)
		file, rank := r.board.bottom.squareAt(point{along, 7}), r.board.bottom.squareAt(point{0, along})
		r.label(&r.labels[i], file.File().String(), file, point{along + 0.97, 8}, point{1, 1})
		r.label(&r.labels[8+i], rank.Rank().String(), rank, point{0.04, along + 0.01}, point{})
	}
}

// label puts a corner of the text at a point: {0, 0} is its top left, {1, 1} its bottom right.
func (r *renderer) label(label *canvas.Text, words string, on board.Square, at, corner point) {
	const share, smallest, largest = 0.17, 10, 14
	setLabel(label, words, r.colors.Label(on), min(max(share*r.settledSquare(), smallest), largest))
	size := label.MinSize()
	r.put(label, at.plus(-corner.x*size.Width/r.square, -corner.y*size.Height/r.square), 0)
}

// settledSquare sizes text, so that it too waits for a resize to settle.
func (r *renderer) settledSquare() float32 { return float32(r.pixels) / pieces.PixelsPerUnit() }

func setLabel(label *canvas.Text, words string, textColor color.Color, size float32) {
	size = float32(int(size + 0.5))
	if label.Text != words || label.Color != textColor || label.TextSize != size {
		label.Text, label.Color, label.TextSize, label.TextStyle.Bold = words, textColor, size, true
		label.Refresh()
	}
}

func (r *renderer) drawShapes() {
	shapes := append(r.board.autoShapes.shapes(), r.board.userShapes.visible()...)
	if hint := r.board.view.Hint; hint != nil {
		shapes = append(slices.Clip(shapes), shape{hint.From, hint.To, hintPen})
	}
	if len(shapes) == 0 || r.pixels == 0 {
		r.shapeImage.Image, r.paintedShapes = nil, nil
		return
	}
	if !slices.Equal(shapes, r.paintedShapes) {
		r.shapeImage.Image, r.paintedShapes = paintShapes(shapes, r.board.bottom, min(r.pixels, maxShapeSquare)), shapes
		r.shapeImage.Refresh()
	}
	r.put(r.shapeImage, point{}, 8)
}
