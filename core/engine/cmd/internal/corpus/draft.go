package corpus

import (
	"strings"

	"rookery/core/board"
)

// draft is a game that is being read.
type draft struct {
	Game
	fen, variant   string
	position       board.Position
	begun, damaged bool
}

func (d *draft) setTag(name, value string) {
	switch name {
	case "FEN":
		d.fen = value
	case "Variant":
		d.variant = value
	case "Result":
		if isResult(value) {
			d.Result = value
		}
	}
}

func (d *draft) begin() {
	if d.begun {
		return
	}
	rules, known := rulesOf(d.variant)
	d.begun, d.damaged = true, !known
	if d.fen == "" && rules != board.Chess960 {
		d.Start = board.Start(rules)
	} else if start, err := board.ParseFEN(rules, d.fen); err == nil {
		d.Start = start
	} else {
		d.damaged = true
	}
	d.position = d.Start
}

func rulesOf(variant string) (board.Rules, bool) {
	switch strings.ToLower(variant) {
	case "", "standard", "from position":
		return board.Standard, true
	case "chess960":
		return board.Chess960, true
	case "king capture":
		return board.KingCapture, true
	default:
		return board.Standard, false
	}
}

func (d *draft) play(san string) {
	if d.begin(); d.damaged {
		return
	}
	move, err := d.position.ParseSAN(san)
	if err != nil {
		d.damaged = true
		return
	}
	d.position.PlayUnchecked(move)
	d.Moves = append(d.Moves, move)
}

// end takes the result after the moves only if no tag gave one.
func (d *draft) end(result string) {
	if d.begin(); d.Result == "" {
		d.Result = result
	}
}
