package engine

import (
	"context"

	"rookery/core/board"
	"rookery/core/internal/humanplay"
	"rookery/core/internal/movemodel"
	"rookery/core/record"
	"rookery/core/search"
)

// Prediction is a move, and the share of people who would play it.
type Prediction struct {
	Move  board.Move
	Share float64
}

// Predictor says what people would play. The zero Predictor is ready, for one goroutine at a time.
type Predictor struct{ predictor *humanplay.Predictor }

// Predict returns the moves of people of a rating in a game's last position, the likeliest first.
func (p *Predictor) Predict(ctx context.Context, game search.Game, rating record.Rating) (moves []Prediction) {
	position := game.Current()
	if !position.HasMoves() {
		return nil
	}
	if move, found := position.CaptureOfKing(); found {
		return []Prediction{{move, 1}}
	}
	if p.predictor == nil {
		p.predictor = humanplay.NewPredictor()
	}
	for _, o := range p.predictor.Predict(ctx, movemodel.Query{Game: game, Rating: rating}, humanplay.StyleOf(rating), nil).Options {
		moves = append(moves, Prediction{o.Move, o.Chance})
	}
	return moves
}
