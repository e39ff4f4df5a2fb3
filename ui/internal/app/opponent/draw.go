package opponent

import (
	"context"

	"rookery/core/record"
	"rookery/core/search"
	"rookery/ui/internal/app/task"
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
	config  Config
	judging task.Serial
	answer  Answer
	// offered is set while the computer's own offer stands.
	offered bool
}

// Offer proposes a draw, and calls agreed with the room's answer if it is taken.
// A friend has already said yes, and the computer takes any draw that it or the rules suggest.
func (d *Draw) Offer(agreed func(refusal error)) {
	against, side := d.config.Room.Players().Opponent()
	if !d.config.Room.Running() || !against.IsComputer() || d.offered || d.config.Room.Record().ClaimableDraw() != record.Undecided {
		agreed(d.config.Room.AgreeDraw())
		return
	}
	game := search.GameOf(d.config.Room.Record())
	d.answer = Considering
	d.judging.Start(d.config.Tasks, func(ctx context.Context) func() {
		if d.config.Engines.AcceptsDraw(ctx, game, side) {
			return func() {
				d.answer = NoOffer
				agreed(d.config.Room.AgreeDraw())
			}
		}
		return func() {
			d.answer = Declined
			d.config.Changed()
		}
	})
	d.config.Changed()
}

// Answer returns where the last offer stands, until the player's next move.
func (d *Draw) Answer() Answer { return d.answer }

// Offered reports whether the computer has offered a draw with its last move. Offer accepts it.
func (d *Draw) Offered() bool { return d.offered }

// Decline turns the computer's offer down, as a move does.
func (d *Draw) Decline() {
	d.offered = false
	d.config.Changed()
}

// Dismiss puts away a refusal that the player has heard.
func (d *Draw) Dismiss() {
	if d.answer == Declined {
		d.answer = NoOffer
	}
}

// reset follows the game to another position. As over the board, replying with a
// move declines an offer.
func (d *Draw) reset(replied bool) {
	d.judging.Cancel()
	d.offered = false
	if replied && d.answer != NoOffer {
		d.answer = Declined
	} else {
		d.answer = NoOffer
	}
}
