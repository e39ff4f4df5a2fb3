package board_test

import (
	"testing"

	"rookery/core/board"
)

func TestRuleSetsReadBackFromTheirNames(t *testing.T) {
	for i, name := range []string{"king-capture", "standard", "chess960"} {
		var rules board.Rules
		if err := rules.UnmarshalText([]byte(name)); err != nil || rules != board.AllRules()[i] {
			t.Errorf("%s = %v, %v", name, rules, err)
		}
		if text, err := rules.MarshalText(); err != nil || string(text) != name {
			t.Errorf("%s is written %s, %v", name, text, err)
		}
	}
	_, err := board.ParseRules("atomic")
	assertError(t, err, &board.RulesError{Name: "atomic"})
}

func TestKingCaptureIsOfferedFirst(t *testing.T) {
	var unchosen board.Rules
	if unchosen != board.KingCapture || board.AllRules()[0] != board.KingCapture {
		t.Errorf("the default is %v and the order %v", unchosen, board.AllRules())
	}
}

func TestNoGameStartsUnderUnknownRules(t *testing.T) {
	p := board.Start(board.Chess960 + 1)
	assertError(t, p.Validate(), &board.SetupError{Problem: board.UnknownValue})
}
