package board_test

import (
	"testing"

	"rookery/core/board"
)

func TestMalformedFENNamesItsField(t *testing.T) {
	const kings = "4k3/8/8/8/8/8/8/4K3"
	for fen, want := range map[string]board.FENError{
		"":                        {Field: board.FENFields},
		startFEN + " 1":           {Field: board.FENFields, Text: startFEN + " 1"},
		"4k3/8/4K3":               {Field: board.FENPlacement, Text: "4k3/8/4K3"},
		"4k2/8/8/8/8/8/8/4K3":     {Field: board.FENPlacement, Text: "4k2"},
		"4k4/8/8/8/8/8/8/4K3":     {Field: board.FENPlacement, Text: "4k4"},
		"8k/8/8/8/8/8/8/4K3":      {Field: board.FENPlacement, Text: "8k"},
		"4x3/8/8/8/8/8/8/4K3":     {Field: board.FENPlacement, Text: "4x3"},
		"4k3/9/8/8/8/8/8/4K3":     {Field: board.FENPlacement, Text: "9"},
		kings + " x":              {Field: board.FENTurn, Text: "x"},
		kings + " w KZ":           {Field: board.FENCastling, Text: "KZ"},
		kings + " w - e9":         {Field: board.FENEnPassant, Text: "e9"},
		kings + " w - - -1 1":     {Field: board.FENCounter, Text: "-1"},
		kings + " w - - 0 first":  {Field: board.FENCounter, Text: "first"},
		kings + " w - - 99999999": {Field: board.FENCounter, Text: "99999999"},
	} {
		_, err := board.ParseFEN(board.Standard, fen)
		assertError(t, err, &want)
	}
}

func TestImpossibleFENIsRefusedWithItsReason(t *testing.T) {
	for _, rules := range board.AllRules() {
		for fen, want := range map[string]board.SetupError{
			"4k3/8/8/8/8/8/8/8":             {Problem: board.KingMissing, Color: board.White},
			"8/8/8/8/8/8/8/4K3":             {Problem: board.KingMissing, Color: board.Black},
			"k3k3/8/8/8/8/8/8/4K3":          {Problem: board.TooManyKings, Color: board.Black},
			"P3k3/8/8/8/8/8/8/4K3":          {Problem: board.PawnOnBackRank, Color: board.White},
			"p3k3/8/8/8/8/8/8/4K3":          {Problem: board.PawnOnBackRank, Color: board.Black},
			"4k3/8/8/8/8/P7/PPPPPPPP/4K3":   {Problem: board.TooManyPawns, Color: board.White},
			"4k3/8/8/8/8/8/PPPPPPPP/QQ2K3":  {Problem: board.TooManyPieces, Color: board.White},
			"nnn1k3/pppppppp/8/8/8/8/8/4K3": {Problem: board.TooManyPieces, Color: board.Black},
		} {
			_, err := board.ParseFEN(rules, fen)
			assertError(t, err, &want)
		}
	}
}

func TestOnlyKingCaptureAllowsAnyKingToBeAttacked(t *testing.T) {
	for fen, want := range map[string]board.SetupError{
		"4k3/8/8/8/8/8/8/K3R3 w - - 0 1":     {Problem: board.WaitingInCheck, Color: board.Black},
		"r3k3/8/8/8/8/8/8/K3R3 b - - 0 1":    {Problem: board.WaitingInCheck, Color: board.White},
		"8/8/8/8/8/8/8/Kk6 w - - 0 1":        {Problem: board.WaitingInCheck, Color: board.Black},
		"4k3/8/5N2/1B6/8/8/8/K3R3 b - - 0 1": {Problem: board.TooManyChecks, Color: board.Black},
	} {
		for _, rules := range []board.Rules{board.Standard, board.Chess960} {
			_, err := board.ParseFEN(rules, fen)
			assertError(t, err, &want)
		}
		assertFEN(t, position(t, board.KingCapture, fen), fen)
	}
}

func TestFENDropsWhatCannotExist(t *testing.T) {
	for _, tc := range []struct {
		name                   string
		rules                  board.Rules
		placement, given, want string
	}{
		{"no rook", board.Standard, "r3k3/8/8/8/8/8/8/4K2R w", "KQkq -", "Kq -"},
		{"king has moved", board.Standard, "r3k2r/8/8/8/8/8/8/R2K3R w", "KQkq -", "kq -"},
		{"rook has moved", board.Standard, "4k3/8/8/8/8/8/8/1R2K2R w", "KQ -", "K -"},
		{"enemy rook in the corner", board.Standard, "4k3/8/8/8/8/8/8/4KB1r w", "H -", "- -"},
		{"king off its rank", board.Chess960, "4k3/8/8/8/8/8/4K3/R6R w", "HA -", "- -"},
		{"rooks named by file", board.Chess960, "1r1k2r1/8/8/8/8/8/8/1R1K2R1 w", "GBgb -", "KQkq -"},
		{"inner rook keeps its file", board.Chess960, "4k3/8/8/8/8/8/8/1K1R3R w", "D -", "D -"},
		{"two rights on one wing", board.Chess960, "4k3/8/8/8/8/8/8/1K1R3R w", "DH -", "K -"},
		{"legal en passant stays", board.Standard, "4k3/8/8/3pP3/8/8/8/4K3 w", "- d6", "- d6"},
		{"no pawn has passed", board.Standard, "4k3/8/8/4P3/8/8/8/4K3 w", "- d6", "- -"},
		{"no pawn can capture", board.Standard, "4k3/8/8/3p4/8/8/8/4K3 w", "- d6", "- -"},
		{"wrong rank", board.Standard, "4k3/8/8/8/3pP3/8/8/4K3 w", "- d5", "- -"},
		{"its origin is occupied", board.Standard, "4k3/3n4/8/3pP3/8/8/8/4K3 w", "- d6", "- -"},
		{"the square is occupied", board.Standard, "4k3/8/3n4/3pP3/8/8/8/4K3 w", "- d6", "- -"},
		{"the capturer is pinned", board.Standard, "k3r3/8/8/3pP3/8/8/8/4K3 w", "- d6", "- -"},
		{"King capture has neither", board.KingCapture, "r3k2r/8/8/3pP3/8/8/8/R3K2R w", "KQkq d6", "- -"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			assertFEN(t, position(t, tc.rules, tc.placement+" "+tc.given), tc.placement+" "+tc.want+" 0 1")
		})
	}
}

func TestFENForgivesSpacingAndMissingFields(t *testing.T) {
	const kings = "4k3/8/8/8/8/8/8/4K3"
	for _, fen := range []string{kings, "\uFEFF " + kings + "  W\t-\r\n", kings + " w - - 0 0"} {
		assertFEN(t, position(t, board.Standard, fen), kings+" w - - 0 1")
	}
}

func TestSetupRefusesUnknownValues(t *testing.T) {
	for _, spoil := range []func(*board.Setup){
		func(s *board.Setup) { s.Rules = 3 },
		func(s *board.Setup) { s.Turn = 2 },
		func(s *board.Setup) { s.Placement[30] = 7 },
		func(s *board.Setup) { s.Placement[30] = 8 },
		func(s *board.Setup) { s.Placement[30] = 17 },
	} {
		setup := position(t, board.Standard, startFEN).Setup()
		spoil(&setup)
		_, err := setup.Position()
		assertError(t, err, &board.SetupError{Problem: board.UnknownValue})
	}
}
