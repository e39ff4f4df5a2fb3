package board_test

import (
	"testing"

	"rookery/core/board"
)

func TestSquaresAreNamedFromWhitesSide(t *testing.T) {
	for _, tc := range []struct {
		name  string
		want  board.Square
		file  board.File
		rank  board.Rank
		light bool
	}{
		{"a1", 0, 0, 0, false}, {"h1", 7, 7, 0, true}, {"E4", 28, 4, 3, true},
		{"a8", 56, 0, 7, true}, {"h8", 63, 7, 7, false},
	} {
		s, err := board.ParseSquare(tc.name)
		if err != nil || s != tc.want || s.File() != tc.file || s.Rank() != tc.rank || s.IsLight() != tc.light {
			t.Errorf("%s = %d (file %d, rank %d, light %v), %v", tc.name, s, s.File(), s.Rank(), s.IsLight(), err)
		}
	}
}

func TestEverySquareReadsBackFromItsName(t *testing.T) {
	for s := range board.NoSquare {
		if got, err := board.ParseSquare(s.String()); got != s || err != nil {
			t.Errorf("%v reads back as %v, %v", s, got, err)
		}
	}
}

func TestSquareOffTheBoardSaysWhatIsWrong(t *testing.T) {
	for _, tc := range []struct {
		want    board.SquareError
		message string
	}{
		{board.SquareError{Text: "i1", BadFile: true}, `square "i1": the file must be a-h`},
		{board.SquareError{Text: "é1", BadFile: true}, `square "é1": the file must be a-h`},
		{board.SquareError{Text: "a0", BadRank: true}, `square "a0": the rank must be 1-8`},
		{board.SquareError{Text: "a9", BadRank: true}, `square "a9": the rank must be 1-8`},
		{board.SquareError{Text: "a10", BadRank: true}, `square "a10": the rank must be 1-8`},
		{board.SquareError{Text: "a", BadRank: true}, `square "a": the rank must be 1-8`},
		{board.SquareError{Text: "z9", BadFile: true, BadRank: true}, `square "z9": the file must be a-h and the rank 1-8`},
		{board.SquareError{BadFile: true, BadRank: true}, `square "": the file must be a-h and the rank 1-8`},
	} {
		_, err := board.ParseSquare(tc.want.Text)
		assertError(t, err, &tc.want)
		if got := tc.want.Error(); got != tc.message {
			t.Errorf("message = %s, want %s", got, tc.message)
		}
	}
}

func TestNothingStandsOffTheBoard(t *testing.T) {
	p := board.Start(board.Standard)
	for _, s := range []board.Square{board.At(8, 0), board.At(0, 8)} {
		if s != board.NoSquare || p.PieceAt(s) != board.NoPiece || p.Targets(s) != 0 {
			t.Errorf("square %d holds %v with targets %x", s, p.PieceAt(s), p.Targets(s))
		}
		_, err := p.Resolve(board.Request{From: square("e2"), To: s})
		assertError(t, err, &board.SquareError{Text: "-", BadRank: true})
	}
}
