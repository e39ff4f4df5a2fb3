package opponent

import (
	"context"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/room"
	"rookery/core/search"
)

// Answer is where an offer of a draw stands. One that is accepted has ended the game.
type Answer uint8

// The states of an offer.
const (
	NoOffer Answer = iota
	Considering
	Declined
)

// Draw answers offers by the position. The built-in engine judges for an added
// one too, since UCI has no way to ask.
type Draw struct {
	room    *room.Room
	accepts func(context.Context, search.Game, board.Color) bool
	changed func()
	worker  worker

	answer Answer
}

// Offer proposes a draw, and calls agreed with the room's answer if it is taken.
// A friend has already said yes, and the computer takes any draw that the rules suggest.
func (d *Draw) Offer(agreed func(refusal error)) {
	against := d.room.Opponent()
	if !d.room.Running() || !against.IsComputer() || d.room.Record().DrawGround() != record.Undecided {
		agreed(d.room.AgreeDraw())
		return
	}
	game := search.GameOf(d.room.Record())
	d.answer = Considering
	d.worker.start(func(ctx context.Context) func() {
		if d.accepts(ctx, game, against.Side) {
			return func() {
				d.answer = NoOffer
				agreed(d.room.AgreeDraw())
			}
		}
		return func() {
			d.answer = Declined
			d.changed()
		}
	})
	d.changed()
}

// Answer returns where the last offer stands, until the player's next move.
func (d *Draw) Answer() Answer { return d.answer }

// Dismiss puts away a refusal that the player has heard.
func (d *Draw) Dismiss() {
	if d.answer == Declined {
		d.answer = NoOffer
	}
}

// reset follows the game to another position. As over the board, to reply with a
// move is to decline.
func (d *Draw) reset(replied bool) {
	d.worker.stop()
	if replied && d.answer != NoOffer {
		d.answer = Declined
	} else {
		d.answer = NoOffer
	}
}
