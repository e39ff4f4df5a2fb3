package engine

import (
	"context"

	"rookery/core/board"
	"rookery/core/internal/humanplay"
	"rookery/core/internal/movemodel"
	"rookery/core/record"
	"rookery/core/search"
)

// overlookCheck has a beginner, now and then, play as if nothing attacked their king. Only
// King capture allows that, and the model has seen no such games.
func (p *Player) overlookCheck(ctx context.Context, query movemodel.Query) (board.Move, bool) {
	const watchful, mostOften = 900, 0.35
	position := query.Game.Current()
	attackers := position.Attackers(position.King(position.Turn()), position.Turn().Other(), position.Occupied())
	often := mostOften * float64(watchful-p.rating) / float64(watchful-record.MinRating) * float64(p.variety) / float64(FullVariety)
	if position.Rules() != board.KingCapture || attackers == 0 || p.random.Float64() >= often {
		return board.NoMove, false
	}
	setup := position.Setup()
	for s := range attackers.All() {
		setup.Placement[s] = board.NoPiece
	}
	altered, err := setup.Position()
	if _, wins := altered.CaptureOfKing(); err != nil || wins || !altered.HasMoves() {
		return board.NoMove, false
	}
	query.Game = search.Game{Start: altered}
	options := p.predictor.Predict(ctx, query, humanplay.StyleOf(p.rating), nil).Options
	move := options[p.pick(options)].Move
	return move, position.Allows(move)
}
