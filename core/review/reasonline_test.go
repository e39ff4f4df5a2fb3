package review

import (
	"slices"
	"strings"
	"testing"

	"rookery/core/board"
)

// beforeMove11 comes from a blitz game in which White has given a knight for two pawns.
const beforeMove11 = "r1bq1rk1/pp1p1p2/2n1pn2/6B1/1bPP3P/2N5/PP3PP1/R2QKB1R b KQ - 0 11"

func TestAPawnThatTakesItsPinnerIsNotCalledStuck(t *testing.T) {
	before := positionOf(t, board.Standard, beforeMove11)
	got := explained(t, before, "-211 Be7 Rh3 Nh7", "-100 Qa5 Rh3 Ne4 Bd3 Bxc3+ bxc3 Qxc3+ Kf1")
	if got.Kind == missesPin {
		t.Errorf("got %s", claim(*before, got))
	}
}

func TestTheWrittenLineReachesWhatTheSentenceNames(t *testing.T) {
	before := positionOf(t, board.Standard, knightFork+"w - - 0 1")
	reason := explained(t, before, "-200 h3 Kd7 Kg2", "300 Nc7+ Kd7")
	better := movesOf(t, *before, strings.Fields("Nc7+ Kd7"))
	if got := lineToShow(better, reason); !slices.Equal(got, movesOf(t, *before, strings.Fields("Nc7+ Kd7 Nxa8"))) {
		t.Errorf("%v is written for %s", got, claim(*before, reason))
	}
}
