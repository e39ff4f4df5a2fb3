package analysis

import (
	"context"

	"rookery/core/engine"
	"rookery/core/record"
	"rookery/core/search"
	"rookery/ui/internal/app/task"
)

// Prediction is what people of a rating would play in a game's last position.
type Prediction struct {
	Game   record.Record
	Rating record.Rating
	// Moves are the likeliest first. There are none until they are found.
	Moves []engine.Prediction
}

// People follows one board, as an Analyser does. Only the Session's goroutine may call it.
type People struct {
	tasks      *task.Runner
	changed    func()
	prediction Prediction
	work       task.Serial
	// predictor is touched only by work's jobs.
	predictor engine.Predictor
}

// NewPeople returns a follower that calls changed when it has a prediction.
func NewPeople(tasks *task.Runner, changed func()) *People {
	return &People{tasks: tasks, changed: changed}
}

// Prediction returns the latest, which is never that of an earlier position.
func (p *People) Prediction() Prediction { return p.prediction }

// Follow turns to a game's last position.
func (p *People) Follow(game record.Record, rating record.Rating) {
	if p.prediction.Rating == rating && p.prediction.Game.SameMoves(game) {
		return
	}
	p.Stop()
	p.prediction = Prediction{Game: game, Rating: rating}
	if game.OutcomeByRules().Decided() {
		return
	}
	moves := search.GameOf(game)
	p.work.Start(p.tasks, func(ctx context.Context) func() {
		found := p.predictor.Predict(ctx, moves, rating)
		return func() {
			p.prediction.Moves = found
			p.changed()
		}
	})
}

// Stop drops the prediction, and any that is on its way.
func (p *People) Stop() {
	p.work.Cancel()
	p.prediction = Prediction{}
}
