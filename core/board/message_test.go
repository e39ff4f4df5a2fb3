package board_test

import (
	"testing"

	"rookery/core/board"
)

func TestErrorsNameWhatIsAtFault(t *testing.T) {
	for want, err := range map[string]error{
		"the king would be attacked by the black rook on e8":        &board.KingAttackedError{Attacker: placed(board.Black, board.Rook, "e8")},
		"cannot castle: the king is in check":                       &board.CastlingError{Reason: board.KingInCheck},
		"castling belongs to Standard rules":                        &board.StandardOnlyError{Castling: true},
		"en passant belongs to Standard rules":                      &board.StandardOnlyError{},
		"game over":                                                 &board.GameOverError{},
		`FEN: bad side to move in "x"`:                              &board.FENError{Field: board.FENTurn, Text: "x"},
		"impossible position: black has no king":                    &board.SetupError{Problem: board.KingMissing, Color: board.Black},
		"impossible position: unknown rules, side or piece":         &board.SetupError{Problem: board.UnknownValue},
		`"Nd2" could be made by more than one piece`:                &board.NotationError{Text: "Nd2", Problem: board.Ambiguous},
		`Chess960 arrangement "960" is not a number from 0 to 959`:  &board.ArrangementError{Text: "960"},
		`unknown rules "x": use king-capture, standard or chess960`: &board.RulesError{Name: "x"},
	} {
		if got := err.Error(); got != want {
			t.Errorf("message = %s, want %s", got, want)
		}
	}
}
