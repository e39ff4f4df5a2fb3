package engine

import (
	"context"

	"rookery/core/board"
	"rookery/core/search"
)

const (
	drawNodes search.Nodes = 60000
	// The engine accepts a draw at any time if it is drawDeficit behind. If it leads by
	// drawMargin at most, it accepts from drawFromMove on, or once few pieces are left.
	drawDeficit  search.Centipawns = 120
	drawMargin   search.Centipawns = 35
	drawFromMove                   = 30
	fewPieces                      = 10
)

// AcceptsDraw says whether the computer, playing a side, takes an offered draw.
func AcceptsDraw(ctx context.Context, game search.Game, side board.Color) bool {
	report, err := New(Config{TableMB: 1}).Search(ctx, game, search.Limits{Nodes: drawNodes}, nil)
	if err != nil || len(report.Lines) == 0 {
		return false
	}
	lead, position := report.Lines[0].Score.For(side).Clamped(drawDeficit), game.Current()
	late := position.FullMove() >= drawFromMove || position.Occupied().Count() <= fewPieces
	return lead == -drawDeficit || late && lead <= drawMargin
}
