package desktop

import (
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
)

// Screenshot returns what the window shows now, with its corner at (0, 0). It
// may catch a frame half drawn, so poll for the picture you expect.
func (w *Window) Screenshot() (image.Image, error) {
	bounds, err := w.bounds()
	if err != nil {
		return nil, err
	}
	return w.program.desktop.capture(bounds)
}

// Sampler returns a function that reads a few rows across the left half of the window. It starts no process, which makes it fit for timing a change there.
func (w *Window) Sampler() (func() ([]byte, error), error) {
	const rows = 12
	bounds, err := w.bounds()
	return func() (pixels []byte, err error) {
		for row := 1; row <= rows; row++ {
			y := bounds.Min.Y + bounds.Dy()*row/(rows+1)
			line, err := w.program.desktop.capture(image.Rect(bounds.Min.X, y, bounds.Min.X+bounds.Dx()/2, y+1))
			if err != nil {
				return nil, err
			}
			pixels = append(pixels, line.Pix...)
		}
		return pixels, nil
	}, err
}

// KeepScreenshot saves what the window shows in a temporary file, and returns its path.
func (w *Window) KeepScreenshot() (string, error) {
	shot, err := w.Screenshot()
	if err != nil {
		return "", err
	}
	file, err := os.CreateTemp("", "rookery-window-*.png")
	if err != nil {
		return "", err
	}
	return file.Name(), errors.Join(png.Encode(file, shot), file.Close())
}

// WaitForFirstFrame waits until something is drawn where new windows open, so
// an earlier window still there satisfies it. It reads one pixel and starts no
// process, which makes it fit for timing a start-up.
func (p *Program) WaitForFirstFrame() error {
	return p.await("the first frame", func() (bool, error) {
		blank, err := p.desktop.isBlank()
		return !blank, err
	})
}

// WaitUntilBlank waits until the windows of ended programs have left the screen.
func (d *Desktop) WaitUntilBlank() error {
	server := d.programs[0]
	return server.await("a blank screen", d.isBlank)
}

// isBlank relies on the screen and undrawn windows being pure black, which
// neither of Fyne's backgrounds is.
func (d *Desktop) isBlank() (bool, error) {
	corner, err := d.capture(image.Rect(0, 0, 1, 1))
	if err != nil {
		return false, err
	}
	return corner.RGBAAt(0, 0) == color.RGBA{A: 0xff}, nil
}

// xwdHeader begins the file in which Xvfb keeps its screen; see X11/XWDFile.h.
type xwdHeader struct {
	Size          uint32
	_             [3]uint32
	Width, Height uint32
	_             uint32
	ByteOrder     uint32
	_             [3]uint32
	BitsPerPixel  uint32
	BytesPerLine  uint32
	_             [6]uint32
	Colours       uint32
}

const (
	xwdLittleEndian = 0
	xwdColourSize   = 12
	bytesPerPixel   = 4
)

func (d *Desktop) capture(area image.Rectangle) (picture *image.RGBA, err error) {
	screen, err := os.Open(filepath.Join(d.folder, "Xvfb_screen0"))
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, screen.Close()) }()

	var header xwdHeader
	if err := binary.Read(screen, binary.BigEndian, &header); err != nil {
		return nil, fmt.Errorf("reading the screen's header: %w", err)
	}
	if header.ByteOrder != xwdLittleEndian || header.BitsPerPixel != 8*bytesPerPixel {
		return nil, fmt.Errorf("the screen has an unknown layout: %+v", header)
	}
	if whole := image.Rect(0, 0, int(header.Width), int(header.Height)); !area.In(whole) {
		return nil, fmt.Errorf("the area %v is not all on the screen %v", area, whole)
	}

	picture = image.NewRGBA(image.Rectangle{Max: area.Size()})
	firstPixel := int(header.Size + header.Colours*xwdColourSize)
	for y := range area.Dy() {
		offset := firstPixel + (area.Min.Y+y)*int(header.BytesPerLine) + area.Min.X*bytesPerPixel
		if _, err := screen.ReadAt(picture.Pix[y*picture.Stride:][:picture.Stride], int64(offset)); err != nil {
			return nil, fmt.Errorf("reading the screen: %w", err)
		}
	}
	for i := 0; i < len(picture.Pix); i += bytesPerPixel {
		pixel := picture.Pix[i:]
		pixel[0], pixel[2], pixel[3] = pixel[2], pixel[0], 0xff // BGRX to RGBA
	}
	return picture, nil
}
