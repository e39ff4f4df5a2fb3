// Iconset scales a PNG to the sizes that Apple's iconutil takes.
package main

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"

	"golang.org/x/image/draw"
)

// marginPercent, with the picture's own 3, makes the tenth that macOS leaves
// on each side of an icon. Without it ours would outsize the others in the Dock.
const marginPercent = 7

func main() {
	if len(os.Args) != 3 {
		fmt.Fprintln(os.Stderr, "usage: iconset ICON.png FOLDER.iconset")
		os.Exit(2)
	}
	if err := writeSet(os.Args[1], os.Args[2]); err != nil {
		fmt.Fprintln(os.Stderr, "iconset:", err)
		os.Exit(1)
	}
}

func writeSet(source, folder string) error {
	data, err := os.ReadFile(source)
	if err != nil {
		return err
	}
	icon, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	for _, points := range []int{16, 32, 128, 256, 512} {
		for suffix, scale := range map[string]int{"": 1, "@2x": 2} {
			name := fmt.Sprintf("icon_%dx%d%s.png", points, points, suffix)
			if err := writeScaled(filepath.Join(folder, name), icon, points*scale); err != nil {
				return err
			}
		}
	}
	return nil
}

func writeScaled(path string, icon image.Image, pixels int) error {
	scaled := image.NewRGBA(image.Rect(0, 0, pixels, pixels))
	draw.CatmullRom.Scale(scaled, scaled.Rect.Inset(pixels*marginPercent/100), icon, icon.Bounds(), draw.Src, nil)
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, scaled); err != nil {
		return err
	}
	return os.WriteFile(path, encoded.Bytes(), 0o644)
}
