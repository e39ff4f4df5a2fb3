package movetree

import (
	"bytes"
	"slices"
	"testing"

	fynetheme "fyne.io/fyne/v2/theme"
	"github.com/go-text/typesetting/font"

	"rookery/core/board"
	"rookery/core/pgn"
	"rookery/core/record"
	"rookery/ui/internal/app/apptest"
)

func TestTheBundledFontHasEverySymbol(t *testing.T) {
	face, err := font.ParseTTF(bytes.NewReader(fynetheme.DefaultTextMonospaceFont().Content()))
	apptest.Must(t, err)
	for nag := record.NAG(1); nag != 0; nag++ {
		for part := range glyphsOf(nag.Symbol()) {
			if _, found := face.NominalGlyph(part.letter); !found {
				t.Errorf("$%d needs %q", nag, part.letter)
			}
		}
	}
}

func TestPendingMovesAreListedWhereTheGameStops(t *testing.T) {
	start := board.Start(board.Standard)
	tree := record.NewTree(start)
	_, err := record.Editor{Tree: tree}.Enter(record.Root, pgn.ReadMoves("e4 $70 e5 Nf4! {Why} (f4) Nc6", &start).Run)
	apptest.Must(t, err)
	want := []string{"1. e4", "[White: exposed king]", "1. … e5", "Not legal from here: 2. Nf4! Why ( 2. f4 ) 2… Nc6"}
	if got := linesOf(tree, 1000); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
