package opponent

import (
	"context"
	"time"

	"rookery/core/board"
	"rookery/core/engine"
	"rookery/core/search"
	"rookery/ui/internal/app/task"
)

// hintLimits keep a hint at full strength, yet quick on a slow machine.
var hintLimits = search.Limits{Nodes: 1_000_000, MoveTime: time.Second}

// Reveal is how much of a hint the player has asked for.
type Reveal uint8

// A hint gives away first the piece, then the move.
const (
	Nothing Reveal = iota
	ThePiece
	TheMove
)

// Hint finds the best move for the player, and forgets it when the game moves on.
type Hint struct {
	config Config
	search task.Serial
	engine engine.Cache

	asked Reveal
	move  board.Move
}

// Possible reports whether it is a person's turn, in a game that is not against someone at another computer.
func (h *Hint) Possible() bool {
	game := h.config.Room
	return game.Running() && !game.OpponentToMove() && !game.Players().IsShared()
}

// Ask reveals one step more. The game then no longer counts towards the player's rating.
func (h *Hint) Ask() {
	if !h.Possible() {
		return
	}
	if h.asked == Nothing {
		_ = h.config.Room.NoteHelp(h.config.Room.Game().ID) // The next save stores it too, or reports why it cannot.
		h.find(search.GameOf(h.config.Room.Record()))
	}
	h.asked = min(h.asked+1, TheMove)
	h.config.Changed()
}

// Advice returns how much has been asked for, and the move, which is NoMove until it is found.
func (h *Hint) Advice() (Reveal, board.Move) { return h.asked, h.move }

func (h *Hint) find(game search.Game) {
	h.search.Start(h.config.Tasks, func(ctx context.Context) func() {
		report, err := h.engine.Search(ctx, engine.Spec{}, game, hintLimits)
		return func() {
			h.move = report.Move
			if err != nil {
				h.reset()
			}
			h.config.Changed()
		}
	})
}

func (h *Hint) reset() {
	h.search.Cancel()
	h.asked, h.move = Nothing, board.NoMove
}
