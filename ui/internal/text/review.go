package text

import (
	"fmt"
	"math"
	"strconv"

	"rookery/core/board"
	"rookery/core/record"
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
		return sentences(Get(key), fitOf(move))
	}
	if move.HasReason() {
		return sentences(explainBadMove(move.Reason), fitOf(move))
	}
	return ""
}

// fitOf says how a move looks to players of the review's rating, if that is remarkable.
func fitOf(move review.MoveReview) string {
	const coarsePercent, coarseRating = 5, 50
	fit := move.Fit
	percent := max(1, math.Round(float64(fit.Share)*100))
	if percent > 2*coarsePercent {
		percent = coarsePercent * math.Round(percent/coarsePercent)
	}
	args := Args{"Move": record.Turn{Number: move.Number, Side: move.Mover}.String() + move.SAN, "Percent": strconv.Itoa(int(percent)), "Rating": strconv.Itoa((int(fit.Rating) + coarseRating/2) / coarseRating * coarseRating)}
	switch {
	case fit.Hard:
		return Format("fit.hard", args)
	case fit.Common:
		return Format("fit.common", args)
	case fit.Obscure && move.Reason.Kind.IsMiss():
		return Format("fit.obscure.missed", args)
	case fit.Obscure:
		return Format("fit.obscure", args)
	default:
		return ""
	}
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
