package help

import (
	"slices"
	"strings"
	"testing"

	"rookery/assets"
	"rookery/core/board"
)

func TestEachDiagramShowsItsPiecesMoves(t *testing.T) {
	for kind, want := range map[board.Kind]int{
		board.King: 8, board.Queen: 27, board.Rook: 14, board.Bishop: 13, board.Knight: 8, board.Pawn: 3,
	} {
		position, at := example(kind)
		if got := position.Targets(at).Count(); got != want || position.PieceAt(at).Kind() != kind {
			t.Errorf("the %v has %d targets, want %d", position.PieceAt(at), got, want)
		}
	}
}

func TestWrappingTheLicencesLosesNoWord(t *testing.T) {
	if wrapped := strings.Join(wrapLines(assets.Licences), "\n"); !slices.Equal(strings.Fields(wrapped), strings.Fields(assets.Licences)) {
		t.Error("the wrapped licences differ from the embedded ones")
	}
}
