package uci

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"rookery/core/board"
)

type options struct{ chess960, kingCapture bool }

// rules lets King capture win: UCI_Chess960 is only about castling, and it has none.
func (o options) rules() board.Rules {
	switch {
	case o.kingCapture:
		return board.KingCapture
	case o.chess960:
		return board.Chess960
	default:
		return board.Standard
	}
}

func (s *server) listOptions() {
	s.sendf("option name UCI_Chess960 type check default false")
	s.sendf("option name UCI_Variant type combo default chess var chess var kingcapture")
}

func (s *server) setOption(arguments []string) error {
	nameWords, valueWords := cutAt(arguments, "value")
	if len(nameWords) < 2 || nameWords[0] != "name" {
		return errors.New("setoption needs: name NAME value VALUE")
	}
	name, value := strings.Join(nameWords[1:], " "), strings.ToLower(strings.Join(valueWords, " "))
	before := s.options.rules()
	switch strings.ToLower(name) {
	case "uci_chess960":
		if value != "true" && value != "false" {
			return fmt.Errorf("UCI_Chess960 must be true or false, not %.80q", value)
		}
		s.options.chess960 = value == "true"
	case "uci_variant":
		if value != "chess" && value != "kingcapture" {
			return fmt.Errorf("UCI_Variant must be chess or kingcapture, not %.80q", value)
		}
		s.options.kingCapture = value == "kingcapture"
	default:
		return fmt.Errorf("unknown option %.80q", name)
	}
	if s.options.rules() == before {
		return nil
	}
	return s.rereadPosition()
}

// cutAt returns the words before and after a keyword.
func cutAt(words []string, keyword string) (before, after []string) {
	if at := slices.Index(words, keyword); at >= 0 {
		return words[:at], words[at+1:]
	}
	return words, nil
}
