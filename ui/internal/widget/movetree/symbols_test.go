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
	"rookery/core/review"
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

func TestAMoveWithNoNumberIsListedForTheSideThatCanMakeIt(t *testing.T) {
	start := board.Start(board.Standard)
	tree := record.NewTree(start)
	_, err := record.Editor{Tree: tree}.Enter(record.Root, pgn.ReadMoves("e4 e5 Nf3 Nc6 Bb5 Ba4 Nf6", &start).Run)
	apptest.Must(t, err)
	if got := linesOf(tree, 1000); got[len(got)-1] != "Not legal from here: 4. Ba4 Nf6" {
		t.Errorf("got %q", got)
	}
}

func TestABadgeTakesThePlaceOfTheSameSymbol(t *testing.T) {
	w := word{text: "h6?!", nag: record.Dubious}.withBadge(review.Inaccuracy)
	if other := w.withBadge(review.Blunder); w.text != "h6" || other.text != "h6?!" || other.withBadge(review.Unmarked).text != "h6?!" {
		t.Errorf("%q and %q", w.text, other.text)
	}
}
