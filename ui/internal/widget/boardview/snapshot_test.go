package boardview

import (
	"bytes"
	"image"
	"image/png"
	"testing"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/settings"
)

func decodedPNG(t *testing.T, snapshot Snapshot) image.Image {
	t.Helper()
	var file bytes.Buffer
	if err := snapshot.WritePNG(&file); err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(&file)
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func differIn(a, b image.Image, area image.Rectangle) bool {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if a.At(x, y) != b.At(x, y) {
				return true
			}
		}
	}
	return false
}

func TestASnapshotShowsEachThingWhereItBelongs(t *testing.T) {
	// With Black at the bottom, a1 is at the top right and h8 at the bottom left.
	plain, a1 := Snapshot{Look: Look{Palette: settings.Walnut, MoveMarks: true}, Bottom: board.Black}, board.At(0, 0)
	topRight, bottomLeft := image.Pt(7, 0), image.Pt(0, 7)
	before := decodedPNG(t, plain)
	for name, want := range map[string]struct {
		change func(*Snapshot)
		at     image.Point
	}{
		"piece":       {func(s *Snapshot) { s.View.Placement[a1] = board.NewPiece(board.White, board.Rook) }, topRight},
		"last move":   {func(s *Snapshot) { s.View.LastMove = a1.Bit() }, topRight},
		"check":       {func(s *Snapshot) { s.View.Attacked = a1.Bit() }, topRight},
		"circle":      {func(s *Snapshot) { s.Shapes = []record.Shape{{Color: 'X', From: a1, To: a1}} }, topRight},
		"coordinates": {func(s *Snapshot) { s.Look.Coordinates = true }, bottomLeft},
		"colours":     {func(s *Snapshot) { s.Look.Palette = settings.Slate }, bottomLeft},
	} {
		changed := plain
		want.change(&changed)
		if !differIn(before, decodedPNG(t, changed), image.Rect(0, 0, snapshotSquare, snapshotSquare).Add(want.at.Mul(snapshotSquare))) {
			t.Errorf("%s: the picture is the same", name)
		}
	}
}
