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

func TestFoldingTheLicencesLosesNoWord(t *testing.T) {
	if folded := strings.Join(fold(assets.Licences), "\n"); !slices.Equal(strings.Fields(folded), strings.Fields(assets.Licences)) {
		t.Error("the folded licences differ from the embedded ones")
	}
}
