package screen

import (
	"rookery/core/record"
	"rookery/core/store"
)

// Proposal is the screen that shows side, opponent and clock before a game starts from a position.
const Proposal Name = "proposal"

// PlayOn is PlayFrom for a position of a room's game. The new game keeps the moves that lead to it.
type PlayOn struct {
	Game store.Game
	Ply  record.Ply
}

// Screen implements Route.
func (PlayOn) Screen() Name { return Proposal }
