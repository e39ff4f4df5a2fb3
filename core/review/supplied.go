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

// Supplied returns the review that a game's own evaluations give, with its marks and accuracy
// but no reasons yet, or nil if it has none. It takes no engine and little time.
func Supplied(tree *record.Tree) *Review {
	scores, given := SuppliedScores(tree)
	if !given {
		return nil
	}
	found := &Review{Game: MainLine(tree), Supplied: scores}
	found.Evaluations = make([]Evaluation, found.Game.Len()+1)
	if !found.IsSupplied() {
		return nil
	}
	return found
}

// IsSupplied reports whether every position's score came with the game.
func (r *Review) IsSupplied() bool { return r.Supplied != nil && len(r.Supplied) == len(r.Evaluations) }

// suppliedMark marks the move after a ply. A move that wins the game is never bad.
func (r *Review) suppliedMark(ply record.Ply) Mark {
	if int(ply)+1 >= len(r.Supplied) {
		return Unmarked
	}
	mover := r.Game.Position(ply).Turn()
	if ply+1 == r.Game.Len() && r.Game.OutcomeByRules().Winner == record.WinFor(mover) {
		return Unmarked
	}
	return MarkOf(r.Supplied[ply], r.Supplied[ply+1], mover)
}

// SuppliedScores returns the scores that came with a game as [%eval] commands: one for each position
// of the main line, the start included, as White sees it. It reports false unless every move has
// one. The last move needs none if it ends the game.
func SuppliedScores(tree *record.Tree) ([]search.Score, bool) {
	position := *tree.Position(record.Root)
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
	first, known := parseEval(tree.Notes(record.Root).After)
	switch {
	case len(scores) == 0, tree.Position(record.Root).Validate() != nil:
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
	value, _, hasDepth := strings.Cut(comment.Command(evalCommand), ",")
	if moves, isMate := strings.CutPrefix(value, "#"); isMate {
		mateIn, err := strconv.Atoi(moves)
		return search.Score{View: board.White, MateIn: mateIn}, err == nil && mateIn != 0
	}
	if hasDepth && !strings.Contains(value, ".") {
		return search.Score{}, false // Some programs count centipawns in this form.
	}
	const mostPawns = 1000
	pawns, err := strconv.ParseFloat(value, 64)
	if err != nil || !(math.Abs(pawns) <= mostPawns) {
		return search.Score{}, false
	}
	return search.Score{View: board.White, Centipawns: search.Centipawns(math.Round(pawns * 100))}, true
}
