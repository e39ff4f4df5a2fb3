// Icon turns a square PNG into a Windows icon with every size that the shell asks for.
package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/png"
	"os"

	"golang.org/x/image/draw"
)

var sizes = [...]int{16, 20, 24, 32, 40, 48, 64, 256}

type header struct{ Reserved, Kind, Count uint16 }

type entry struct {
	Width, Height, Colors, Reserved uint8 // A side of 256 is written as 0.
	Planes, BitsPerPixel            uint16
	Length, Offset                  uint32
}

func main() {
	if len(os.Args) != 3 {
		fmt.Fprintln(os.Stderr, "usage: icon FROM.png TO.ico")
		os.Exit(2)
	}
	if err := convert(os.Args[1], os.Args[2]); err != nil {
		fmt.Fprintln(os.Stderr, "icon:", err)
		os.Exit(1)
	}
}

func convert(from, to string) error {
	data, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	source, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return err
	}
	icon, err := encode(source)
	if err != nil {
		return err
	}
	return os.WriteFile(to, icon, 0o644)
}

func encode(source image.Image) ([]byte, error) {
	var directory struct {
		Header  header
		Entries [len(sizes)]entry
	}
	directory.Header = header{Kind: 1, Count: uint16(len(sizes))}
	var pictures bytes.Buffer
	for i, size := range sizes {
		scaled := image.NewNRGBA(image.Rect(0, 0, size, size))
		draw.CatmullRom.Scale(scaled, scaled.Bounds(), source, source.Bounds(), draw.Src, nil)
		start := pictures.Len()
		if err := png.Encode(&pictures, scaled); err != nil {
			return nil, err
		}
		directory.Entries[i] = entry{
			Width: uint8(size), Height: uint8(size), Planes: 1, BitsPerPixel: 32,
			Length: uint32(pictures.Len() - start), Offset: uint32(binary.Size(directory) + start),
		}
	}
	icon, err := binary.Append(nil, binary.LittleEndian, directory)
	return append(icon, pictures.Bytes()...), err
}
