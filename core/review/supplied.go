package review

import (
	"math"
	"strconv"
	"strings"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/search"
)

// startScore is the lead that Lichess assumes for White before the first move, which has no [%eval].
const startScore search.Centipawns = 15

// SuppliedScores returns the scores that came with a game as [%eval] commands: one for each position
// of the main line, the start included, as White sees it. It reports false unless every move has
// one. The last move needs none if it ends the game.
func SuppliedScores(tree *record.Tree) ([]search.Score, bool) {
	position := *tree.Position(record.Root)
	first, known := parseEval(tree.Notes(record.Root).After)
	var scores []search.Score
	for node := range tree.Line(record.Root) {
		move := tree.Move(node)
		score, given := parseEval(tree.Notes(node).After)
		if move == board.NoMove || !given && tree.Next(node) != record.Root {
			return nil, false
		}
		position.PlayUnchecked(move)
		if tree.Next(node) == record.Root {
			if outcome := record.New(position).OutcomeByRules(); outcome.Decided() {
				score, given = scoreOf(outcome), true
			}
		}
		if !given {
			return nil, false
		}
		scores = append(scores, score)
	}
	switch {
	case len(scores) == 0:
		return nil, false
	case known:
	case tree.StartFEN() == "":
		first = search.Score{View: board.White, Centipawns: startScore}
	default:
		first = scores[0] // Nothing says what the first move changed.
	}
	return append([]search.Score{first}, scores...), true
}

// parseEval reads 0.17, -1.5 or #-3, with or without a depth after a comma.
func parseEval(comment record.Comment) (search.Score, bool) {
	value, _, _ := strings.Cut(comment.Command(evalCommand), ",")
	if moves, isMate := strings.CutPrefix(value, "#"); isMate {
		mateIn, err := strconv.Atoi(moves)
		return search.Score{View: board.White, MateIn: mateIn}, err == nil && mateIn != 0
	}
	const mostPawns = 1000
	pawns, err := strconv.ParseFloat(value, 64)
	if err != nil || !(math.Abs(pawns) <= mostPawns) {
		return search.Score{}, false
	}
	return search.Score{View: board.White, Centipawns: search.Centipawns(math.Round(pawns * 100))}, true
}
