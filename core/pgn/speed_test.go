package pgn_test

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"

	"rookery/core/pgn"
)

func BenchmarkMasters(b *testing.B) {
	folder := os.Getenv("ROOKERY_CORPUS")
	if folder == "" {
		b.Skip("ROOKERY_CORPUS is not set")
	}
	packed, err := os.ReadFile(filepath.Join(folder, "masters.pgn.zst"))
	var text []byte
	err = errors.Join(err, pgn.Unpack("masters", bytes.NewReader(packed), int64(len(packed)), func(source pgn.Source) (err error) {
		text, err = io.ReadAll(source.Text)
		return err
	}))
	if err != nil {
		b.Fatal(err)
	}
	b.SetBytes(int64(len(text)))
	var parser pgn.Parser
	for b.Loop() {
		games, splitter := 0, pgn.NewSplitter(bytes.NewReader(text), pgn.Encoding{})
		for chunk, err := splitter.Next(); err == nil; chunk, err = splitter.Next() {
			parser.Parse(chunk, func(*pgn.Parsed) { games++ })
		}
		if games != 116_511 {
			b.Fatalf("%d games", games)
		}
	}
}
