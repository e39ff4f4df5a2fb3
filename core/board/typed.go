package board

import (
	"errors"
	"strings"
)

// ParseTyped reads a move as a person types it: as ParseSAN does, but with
// spaces anywhere and in any letter case. A leading b is a pawn's file if that
// is legal, and otherwise a bishop; a leading B the other way round.
func (p *Position) ParseTyped(text string) (Move, error) {
	typed := strings.Join(strings.Fields(text), "")
	lower := strings.ToLower(typed)
	if lower == "" {
		return NoMove, &NotationError{Text: text, Problem: Unreadable}
	}
	castling := strings.NewReplacer("-", "", "o", "-O", "0", "-O").Replace(lower)
	readings := []string{lower, strings.ToUpper(lower[:1]) + lower[1:], strings.TrimPrefix(castling, "-")}
	if typed[0] == 'B' {
		readings[0], readings[1] = readings[1], readings[0]
	}

	var refusal error
	for _, reading := range readings {
		move, err := p.ParseSAN(reading)
		if err == nil {
			return move, nil
		}
		if notation, ok := errors.AsType[*NotationError](err); ok {
			notation.Text = strings.TrimSpace(text)
			if notation.Problem == Unreadable {
				continue
			}
		}
		if refusal == nil {
			refusal = err
		}
	}
	if move := p.captureByFiles(lower); move != NoMove {
		return move, nil
	}
	if refusal != nil {
		return NoMove, refusal
	}
	return NoMove, unreadable(text, lower)
}

// captureByFiles reads a pawn's capture as scoresheets shorten it, "ed" or "exd", if only one fits.
func (p *Position) captureByFiles(text string) Move {
	files := strings.Replace(strings.TrimRight(text, "+#"), "x", "", 1)
	if len(files) != 2 || !isFile(files[0]) || !isFile(files[1]) || files[0] == files[1] {
		return NoMove
	}
	moves := p.appendMoves(nil, p.Pieces(p.turn, Pawn)&File(files[0]-'a').Squares(), File(files[1]-'a').Squares())
	if len(moves) != 1 {
		return NoMove
	}
	return moves[0]
}

// CheckPass says why the side to move may not pass, as a null move in a study does.
func (p *Position) CheckPass() error {
	switch {
	case p.King(p.turn) == NoSquare:
		return &GameOverError{}
	case p.rules != KingCapture && p.KingAttacked(p.turn):
		from := p.Attackers(p.King(p.turn), p.turn.Other(), p.Occupied()).First()
		return &KingAttackedError{Attacker: Placed{p.placement[from], from}}
	default:
		return nil
	}
}

// unreadable names the file or the rank when the text has the shape of
// coordinates, as "e2e9" has.
func unreadable(text, compact string) error {
	isDigit := func(c byte) bool { return c >= '0' && c <= '9' }
	if len(compact) == 4 && isDigit(compact[1]) && isDigit(compact[3]) {
		if _, err := ParseRequest(compact); err != nil {
			return err
		}
	}
	return &NotationError{Text: strings.TrimSpace(text), Problem: Unreadable}
}
