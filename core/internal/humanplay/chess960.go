package humanplay

import "rookery/core/board"

// favourCastling makes up for the model's having seen no Chess960. To it a king off the
// e-file has moved already, so it would seldom castle with one, and would walk it out.
func favourCastling(p *board.Position, options []Option) {
	const castling, walking = 6, 0.15
	setup := p.Setup()
	if p.Rules() != board.Chess960 || setup.Castling&p.Side(p.Turn()) == 0 {
		return
	}
	total := 0.0
	for i, o := range options {
		if o.Move.IsCastling() {
			options[i].Prior *= castling
		} else if o.Move.From() == p.King(p.Turn()) && !p.IsTactical(o.Move) {
			options[i].Prior *= walking
		}
		total += options[i].Prior
	}
	for i := range options {
		options[i].Prior /= total
	}
}
