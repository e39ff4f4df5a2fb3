// Package pieces turns the piece drawings into pixels. Fyne would parse an SVG
// again on every refresh, so each piece is rasterised once per size here.
package pieces

import (
	"bytes"
	"fmt"
	"image"
	"slices"
	"sync"
	"sync/atomic"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/fyne-io/oksvg"
	"github.com/srwiley/rasterx"

	"rookery/assets"
	"rookery/core/board"
)

// maxCachedSizes covers the board and the few icon sizes on screen at once, and
// lets go of the sizes that a resized window has passed through.
const maxCachedSizes = 8

type imageSet struct {
	pixels int
	images map[board.Piece]func() *image.RGBA
}

// recent holds the sets last used, newest first. Only Fyne's goroutine touches it.
var recent []imageSet

// Image returns a piece drawn on a transparent square. It is shared: don't change it.
func Image(piece board.Piece, pixels int) *image.RGBA { return setOf(pixels).images[piece]() }

// preparing is the size that Prepare was last asked for.
var preparing atomic.Int64

// Prepare starts drawing all twelve pieces at a size, on another core. It gives up an earlier size.
func Prepare(pixels int) {
	if preparing.Swap(int64(pixels)) == int64(pixels) {
		return
	}
	images := setOf(pixels).images
	go func() {
		for _, draw := range images {
			if preparing.Load() == int64(pixels) {
				draw()
			}
		}
	}()
}

func setOf(pixels int) imageSet {
	wanted := imageSet{pixels: max(1, pixels)}
	if i := slices.IndexFunc(recent, func(s imageSet) bool { return s.pixels == wanted.pixels }); i >= 0 {
		wanted = recent[i]
		recent = slices.Delete(recent, i, i+1)
	} else {
		wanted.images = map[board.Piece]func() *image.RGBA{}
		for kind := board.Pawn; kind <= board.King; kind++ {
			for _, piece := range []board.Piece{board.NewPiece(board.White, kind), board.NewPiece(board.Black, kind)} {
				wanted.images[piece] = sync.OnceValue(func() *image.RGBA { return rasterise(piece, max(1, pixels)) })
			}
		}
	}
	recent = slices.Insert(recent[:min(len(recent), maxCachedSizes-1)], 0, wanted)
	return wanted
}

func rasterise(piece board.Piece, pixels int) *image.RGBA {
	drawing, err := load(piece)
	if err != nil {
		panic(fmt.Errorf("the embedded %v is broken: %w", piece, err))
	}
	side := float64(pixels)
	drawing.SetTarget(0, 0, side, side)
	// SetTarget scales the paths but not the width of their strokes.
	for i := range drawing.SVGPaths {
		drawing.SVGPaths[i].LineWidth *= side / drawing.ViewBox.W
	}
	picture := image.NewRGBA(image.Rect(0, 0, pixels, pixels))
	drawing.Draw(rasterx.NewDasher(pixels, pixels, rasterx.NewScannerGV(pixels, pixels, picture, picture.Bounds())), 1)
	return picture
}

func load(piece board.Piece) (*oksvg.SvgIcon, error) {
	svg, err := assets.Pieces.ReadFile("pieces/" + piece.Color().String()[:1] + piece.Kind().Letter() + ".svg")
	if err != nil {
		return nil, err
	}
	return oksvg.ReadIconStream(bytes.NewReader(svg), oksvg.StrictErrorMode)
}

// shownOn is nil until the window has opened, since only then is its scale known.
var shownOn fyne.Canvas

// ShowOn names the canvas whose scale PixelsPerUnit follows.
func ShowOn(canvas fyne.Canvas) { shownOn = canvas }

// PixelsPerUnit returns how many screen pixels one of Fyne's units covers.
func PixelsPerUnit() float32 {
	const span = 1000
	if shownOn == nil {
		return 1
	}
	pixels, _ := shownOn.PixelCoordinateForPosition(fyne.NewPos(span, 0))
	return max(float32(pixels)/span, 0.1)
}

// Icon returns a small picture of a piece, for use beside text.
func Icon(piece board.Piece, side float32) *canvas.Image {
	// Twice the size stays sharp on a dense screen, whose scale is not known
	// until the window opens.
	icon := canvas.NewImageFromImage(Image(piece, int(side*max(2, PixelsPerUnit()))))
	icon.FillMode = canvas.ImageFillContain
	icon.SetMinSize(fyne.NewSquareSize(side))
	icon.Resize(fyne.NewSquareSize(side))
	return icon
}
