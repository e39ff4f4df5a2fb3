package endings

import (
	"context"

	"rookery/core/board"
	"rookery/core/engine"
	"rookery/core/internal/tactics"
	"rookery/core/record"
	"rookery/core/search"
	"rookery/core/train"
)

// mostTesting picks the attacker's move in a drawn position. To an engine all draws are alike, and it would give its
// pawn away at once. This takes the move that strong players would try, if it keeps the material and the game going.
func (e *Exercise) mostTesting(ctx context.Context, evaluate train.Searcher, game record.Record, best search.Line) (board.Move, error) {
	const strong, tries, margin = 2400, 4, 100
	var people engine.Predictor
	tried := 0
	for _, likely := range people.Predict(ctx, search.GameOf(game), strong) {
		after := train.Continued(game, likely.Move)
		gives := tactics.BestSEE(after.Current()) > tactics.CaptureValue(game.Current(), likely.Move)
		if gives || after.OutcomeByRules().Decided() || repeats(after) {
			continue
		}
		line, err := evaluate(after, searchTime/tries)
		if err != nil || e.lead(line) > -margin && e.lead(line) >= e.lead(best)-margin {
			return likely.Move, err
		}
		if tried++; tried == tries {
			break
		}
	}
	return best.Moves[0], nil
}

func repeats(game record.Record) bool {
	now := game.Current().Hash()
	for ply := range game.Len() {
		if game.Position(ply).Hash() == now {
			return true
		}
	}
	return false
}
