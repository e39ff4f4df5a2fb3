package uci

import (
	"fmt"
	"strings"
	"time"

	"rookery/core/board"
	"rookery/core/search"
)

// positionCommand gives every move, since an engine cannot see a repetition in a FEN.
func positionCommand(game search.Game) string {
	words := []string{"position", "startpos"}
	if game.Start != board.Start(board.Standard) {
		words = []string{"position", "fen", game.Start.FEN()}
	}
	if len(game.Moves) > 0 {
		words = append(words, "moves")
	}
	return strings.Join(append(words, game.UCIMoves()...), " ")
}

func searchCommand(position *board.Position, limits search.Limits) string {
	var bounds string
	add := func(keyword string, value int64) {
		if value > 0 {
			bounds += fmt.Sprintf(" %s %d", keyword, value)
		}
	}
	if limits.Left[position.Turn()] > 0 {
		add("wtime", max(1, milliseconds(limits.Left[board.White])))
		add("btime", max(1, milliseconds(limits.Left[board.Black])))
		add("winc", milliseconds(limits.Increment[board.White]))
		add("binc", milliseconds(limits.Increment[board.Black]))
		add("movestogo", int64(limits.MovesToGo))
	}
	add("depth", int64(limits.Depth))
	add("nodes", int64(limits.Nodes))
	add("mate", int64(limits.MateIn))
	add("movetime", milliseconds(limits.MoveTime))
	if bounds == "" {
		bounds = " infinite"
	}
	if limits.Pondering != nil {
		bounds = " ponder" + bounds
	}
	// Last, because Stockfish takes the rest of the line for moves.
	if len(limits.SearchMoves) > 0 {
		bounds += " searchmoves"
	}
	for _, move := range limits.SearchMoves {
		bounds += " " + position.UCI(move)
	}
	return "go" + bounds
}

// milliseconds keeps a short time from becoming zero, which would be no limit.
func milliseconds(d time.Duration) int64 {
	if d <= 0 {
		return 0
	}
	return max(1, d.Milliseconds())
}

// timeAllowed is the longest that the limits let a side think, or zero if they do not say.
func timeAllowed(limits search.Limits, side board.Color) time.Duration {
	if left := limits.Left[side]; left > 0 && (limits.MoveTime <= 0 || left < limits.MoveTime) {
		return left
	}
	return max(0, limits.MoveTime)
}
