package pieces

import (
	"testing"

	"rookery/core/board"
)

func TestAllTwelvePiecesRasteriseAndDiffer(t *testing.T) {
	for _, pixels := range []int{32, 64, 160} {
		seen := map[string]board.Piece{}
		for _, side := range []board.Color{board.White, board.Black} {
			for kind := board.Pawn; kind <= board.King; kind++ {
				piece := board.NewPiece(side, kind)
				picture := Image(piece, pixels)
				opaque := 0
				for alpha := 3; alpha < len(picture.Pix); alpha += 4 {
					opaque += int(picture.Pix[alpha] / 0xff)
				}
				if share := 100 * opaque / (pixels * pixels); share < 10 || share > 70 {
					t.Errorf("the %v covers %d%% of %d pixels squared", piece, share, pixels)
				}
				if twin, same := seen[string(picture.Pix)]; same {
					t.Errorf("the %v looks like the %v", piece, twin)
				}
				seen[string(picture.Pix)] = piece
			}
		}
	}
}

func TestOnlyRecentSizesAreKept(t *testing.T) {
	pawn := board.NewPiece(board.White, board.Pawn)
	first := Image(pawn, 10)
	if Image(pawn, 10) != first {
		t.Error("the same size was rasterised twice")
	}
	for i := range maxCachedSizes {
		Image(pawn, 11+i)
	}
	if Image(pawn, 10) == first {
		t.Error("an old size is still held")
	}
}
