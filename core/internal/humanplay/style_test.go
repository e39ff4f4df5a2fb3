package humanplay

import (
	"math"
	"testing"

	"rookery/core/internal/alphabeta"
	"rookery/core/record"
	"rookery/core/search"
)

func TestNoRatingIsMoreCarelessThanALowerOne(t *testing.T) {
	for rating := record.MinRating; rating < record.MaxRating; rating += 10 {
		low, high := StyleOf(rating), StyleOf(rating+10)
		if high.Nodes < low.Nodes || high.Temperature > low.Temperature || high.Caution < low.Caution || high.Technique < low.Technique || high == low {
			t.Errorf("%v has %+v, and ten more %+v", rating, low, high)
		}
	}
}

func TestAMoveAtTheFloorHasNextToNoChance(t *testing.T) {
	style := StyleOf(record.MaxRating)
	for _, best := range []search.Centipawns{-200, 0, 300, 1500, alphabeta.MateScore - 9} {
		if factor := math.Exp(-style.penalty(best, style.floor(best))); factor > 0.001 {
			t.Errorf("beside %d, a move at %d keeps %v of its chance", best, style.floor(best), factor)
		}
	}
}
