package text

import (
	"fmt"
	"math"
	"strconv"

	"rookery/core/board"
	"rookery/core/review"
	"rookery/core/search"
)

var markKeys = map[review.Mark]Key{
	review.Book: "mark.book", review.Best: "mark.best", review.OnlyMove: "mark.only-move", review.Sacrifice: "mark.sacrifice",
	review.Inaccuracy: "mark.inaccuracy", review.Mistake: "mark.mistake", review.Blunder: "mark.blunder",
}

var praiseKeys = map[review.Mark]Key{
	review.Book: "praise.book", review.Best: "praise.best", review.OnlyMove: "praise.only-move", review.Sacrifice: "praise.sacrifice",
}

// Mark names a mark, as in "Blunder". It is empty for an unmarked move.
func Mark(mark review.Mark) string {
	if key, marked := markKeys[mark]; marked {
		return Get(key)
	}
	return ""
}

// MoveComment praises a move, or says what is wrong with it and what was better.
// It is empty for an unmarked move that has no reason.
func MoveComment(move review.MoveReview) string {
	if key, praised := praiseKeys[move.Mark]; praised {
		return Get(key)
	}
	if move.HasReason() {
		return explainBadMove(move.Reason)
	}
	return ""
}

// Score writes a score as White sees it: "+0.8" in pawns, or "#3" and "#-3" for a forced win.
func Score(score search.Score) string {
	score = score.For(board.White)
	tenths := math.Round(float64(score.Centipawns) / 10)
	switch {
	case score.MateIn != 0:
		return "#" + strconv.Itoa(score.MateIn)
	case tenths == 0:
		return "0.0"
	default:
		return fmt.Sprintf("%+.1f", tenths/10)
	}
}
