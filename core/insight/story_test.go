package insight

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"rookery/core/board"
	"rookery/core/internal/chesstest"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/search"
)

// storyOf tells a game whose scores are for White, with the seconds left after each move, if there are any.
func storyOf(t *testing.T, side board.Color, scores []search.Centipawns, seconds []int, tags ...record.Tag) *Story {
	t.Helper()
	game := chesstest.Game(t, board.Standard, "", "e4 e5 Nf3 Nc6 Bc4 Bc5 d3 d6 Nc3 Nf6 a3 a6 b3 b6 Bb2 Bb7 Qd2 Qd7 g3 g6 a4 a5 Rb1 Rb8 Rd1 Rd8").UpTo(record.Ply(len(scores) - 1))
	found, tree := &review.Review{Game: game}, record.TreeOf(game)
	for ply, score := range scores {
		position := game.Position(record.Ply(ply))
		waits := map[board.Color]string{board.White: "h3", board.Black: "h6"}[position.Turn()]
		best := search.Line{Score: search.Score{Centipawns: score}, Moves: chesstest.Moves(t, *position, waits)}
		found.Evaluations = append(found.Evaluations, review.Evaluation{Stage: review.Confirmed, Best: best})
	}
	for at, node := 0, tree.Next(record.Root); at < len(seconds); at, node = at+1, tree.Next(node) {
		tree.SetNotes(node, record.Notes{After: record.Comment(fmt.Sprintf("[%%clk 0:%02d:%02d]", seconds[at]/60, seconds[at]%60))})
	}
	tree.Tags = tags
	return StoryOf(tree, found, found.Moves(), side)
}

func sans(moves []review.MoveReview) string {
	var written []string
	for _, move := range moves {
		written = append(written, move.SAN)
	}
	return strings.Join(written, " ")
}

func TestAStoryHasTheThreeCostliestMomentsInOrder(t *testing.T) {
	story := storyOf(t, board.White, []search.Centipawns{0, -130, 200, 200, 200, -300, -300, -300, 100, 100}, nil)
	if got := sans(story.Moments); got != "e5 Bc4 d6" {
		t.Errorf("the moments are %s", got)
	}
	if len(story.Practice) == 0 || story.Practice[0].Mover != board.White || story.Clock.Part != NoClock {
		t.Errorf("practice %s, clock %+v", sans(story.Practice), story.Clock)
	}
	if len(story.Accuracy) != 1 || story.Accuracy[0].Phase != OpeningPhase || story.Accuracy[0].Accuracy > 80 || story.OpeningEnd != 9 || story.OpeningChance < 55 {
		t.Errorf("%+v", story)
	}
}

func TestTheOnlyPhaseHasTheAccuracyOfTheGame(t *testing.T) {
	// Black's three moves keep 50%, 50% and 8% from 50%: an accuracy of 100, 100 and 14, whose plain mean is 71.
	story := storyOf(t, board.Black, []search.Centipawns{0, 0, 0, 0, 0, 0, 660}, nil)
	if len(story.Accuracy) != 1 || story.Accuracy[0].Accuracy < 15 || story.Accuracy[0].Accuracy > 35 {
		t.Errorf("%+v", story.Accuracy)
	}
}

func TestAPhaseThatBeganLostHasNoAccuracy(t *testing.T) {
	scores := append([]search.Centipawns{0}, slices.Repeat([]search.Centipawns{-900}, 26)...)
	if loser, winner := storyOf(t, board.White, scores, nil), storyOf(t, board.Black, scores, nil); len(loser.Accuracy) != 1 || len(winner.Accuracy) != 2 {
		t.Errorf("White has %+v, and Black %+v", loser.Accuracy, winner.Accuracy)
	}
}

func TestAMistakeInADecidedGameIsNoMoment(t *testing.T) {
	story := storyOf(t, board.Black, []search.Centipawns{0, 0, 1000, 620, 620}, nil)
	if got := sans(story.Moments); got != "e5" {
		t.Errorf("the moments are %s", got)
	}
}

func TestAStorySaysWhetherTheClockPlayedAPart(t *testing.T) {
	scores, blitz := []search.Centipawns{0, 0, 0, 0, 0, -300, -300}, record.Tag{Name: "TimeControl", Value: "300+0"}
	flag := record.Tag{Name: "Termination", Value: "time forfeit"}
	for want, c := range map[ClockPart]struct {
		seconds []int
		tags    []record.Tag
	}{
		NoPart:      {[]int{300, 300, 280, 290, 260, 280}, []record.Tag{blitz}},
		Rushed:      {[]int{300, 300, 280, 290, 279, 280}, []record.Tag{blitz}},
		TimeTrouble: {[]int{300, 300, 20, 290, 19, 280}, []record.Tag{blitz}},
		LostOnTime:  {[]int{300, 300, 20, 290, 19, 280}, []record.Tag{blitz, flag, {Name: "Result", Value: "0-1"}}},
		DrawnOnTime: {nil, []record.Tag{flag, {Name: "Result", Value: "1/2-1/2"}}},
		WonOnTime:   {nil, []record.Tag{flag, {Name: "Result", Value: "1-0"}}},
	} {
		if got := storyOf(t, board.White, scores, c.seconds, c.tags...).Clock; got.Part != want {
			t.Errorf("got %d, want %d", got.Part, want)
		}
	}
}

func TestTheOpponentsTimeTroubleIsPartOfTheStory(t *testing.T) {
	clock := storyOf(t, board.Black, []search.Centipawns{0, 0, 0, 0, 0, -300, -300}, []int{300, 300, 20, 290, 19, 280}, record.Tag{Name: "TimeControl", Value: "300+0"}).Clock
	if clock.Part != TimeTrouble || clock.Side != board.White || clock.Hurried != 1 {
		t.Errorf("%+v", clock)
	}
}
