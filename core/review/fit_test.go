package review_test

import (
	"reflect"
	"testing"

	"rookery/core/board"
	"rookery/core/internal/chesstest"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/search"
)

// probed returns the review of one move that allows a fork, with what people would play before and after it.
func probed(t *testing.T, before, after review.Probe, popularBefore, popularAfter string) review.MoveReview {
	t.Helper()
	game := chesstest.Game(t, board.Standard, "r3k3/7p/8/3N4/8/8/7P/6K1 b - - 0 1", "h6")
	evaluation := func(ply record.Ply, best, popular string, probe review.Probe) review.Evaluation {
		if popular != "" {
			probe.Popular = chesstest.Line(t, *game.Position(ply), popular)
		}
		return review.Evaluation{Stage: review.Confirmed, Best: chesstest.Line(t, *game.Position(ply), best), Probe: &probe}
	}
	found := review.Review{Game: game, Rating: 1200, Evaluations: []review.Evaluation{
		evaluation(0, "200 Rc8 Kf2", popularBefore, before), evaluation(1, "300 Nc7+ Kd7 Nxa8 Kc6", popularAfter, after),
	}}
	return found.Moves()[0]
}

func TestTheLikelierMoveIsRecommendedOnlyIfItIsAsGood(t *testing.T) {
	for popular, want := range map[string]string{"": "Rc8", "190 Kd7 Kf2": "Kd7", "120 Kd7 Kf2": "Rc8", "195 h6 Kf2": "Rc8"} {
		move := probed(t, review.Probe{}, review.Probe{}, popular, "")
		if move.Reason.Better.SAN != want || move.Best.Moves[0] == move.Move {
			t.Errorf("with %q the better move is %s, want %s", popular, move.Reason.Better.SAN, want)
		}
	}
}

func TestAMistakeIsCommonOrItsRefutationObscure(t *testing.T) {
	for name, c := range map[string]struct {
		played, refutation review.Share
		likelierReply      string
		common, obscure    bool
	}{
		"a rare mistake":                {0.05, 0.6, "", false, false},
		"a common trap":                 {0.3, 0.6, "", true, false},
		"hardly anyone punishes it":     {0.3, 0.01, "-200 Kf2 Kd7", false, true},
		"a likelier reply punishes too": {0.3, 0.01, "200 Nb6 Kd8", true, false},
	} {
		fit := probed(t, review.Probe{PlayedShare: c.played}, review.Probe{BestShare: c.refutation}, "", c.likelierReply).Fit
		if want := (review.Fit{Rating: 1200, Share: c.played, Common: c.common, Obscure: c.obscure}); fit != want {
			t.Errorf("%s: %+v", name, fit)
		}
	}
}

func TestPraiseGoesToWhatFewWouldFind(t *testing.T) {
	game := chesstest.Game(t, board.Standard, "4k3/7p/2q5/8/P7/8/4B2P/6K1 w - - 0 1", "Bb5")
	for share, want := range map[review.Share]review.MoveReview{0.05: {Mark: review.OnlyMove, Fit: review.Fit{Hard: true}}, 0.4: {Mark: review.OnlyMove}, 0.9: {Mark: review.Best}} {
		probe := review.Probe{PlayedShare: share, BestShare: share, Popular: chesstest.Line(t, *game.Position(0), "-600 Kf2")}
		found := review.Review{Game: game, Rating: 1200, Evaluations: []review.Evaluation{
			{Stage: review.Confirmed, Best: chesstest.Line(t, *game.Position(0), "100 Bb5 Qxb5 axb5"), SecondBest: &search.Score{Centipawns: -600}, Probe: &probe},
			{Stage: review.Confirmed, Best: chesstest.Line(t, *game.Position(1), "-100 Qxb5 axb5")},
		}}
		if got := found.Moves()[0]; got.Mark != want.Mark || got.Fit.Hard != want.Fit.Hard {
			t.Errorf("found by %v: mark %d, %+v", share, got.Mark, got.Fit)
		}
	}
}

func TestAReviewWithARatingLearnsWhatPeoplePlayAndKeepsIt(t *testing.T) {
	game, reviewer := chesstest.Game(t, board.Standard, "", scholarsMate), quickReviewer
	unfitted := reviewOf(t, reviewer, game, nil)
	reviewer.Rating = 600
	found, stored := reviewOf(t, reviewer, game, nil), new(review.Review)
	data, err := found.MarshalBinary()
	if err != nil || stored.UnmarshalBinary(data) != nil || !reflect.DeepEqual(stored, found) || !stored.Done() {
		t.Fatalf("%v\nstored %+v\nfound  %+v", err, stored, found)
	}
	const blunder = 5
	if fit := stored.Moves()[blunder].Fit; fit.Rating != 600 || fit.Share == 0 || fit.Obscure {
		t.Errorf("3...Nf6 has %+v", fit)
	}
	if move := unfitted.Moves()[blunder]; !unfitted.Done() || move.Fit != (review.Fit{}) || move.Reason.MateIn != 1 {
		t.Errorf("without a rating: %+v", move)
	}
	if since := found.MovesSince(unfitted, unfitted.Moves()); !reflect.DeepEqual(since, found.Moves()) {
		t.Errorf("a reason was kept that had changed: %+v", since[blunder])
	}
}

func TestTheLastPassFindsZugzwang(t *testing.T) {
	reviewer := review.Reviewer{Analyst: review.BuiltIn(), Rating: 1500}
	found := reviewOf(t, reviewer, chesstest.Game(t, board.Standard, "8/8/8/1K1p4/3P1k2/8/8/8 b - - 0 60", "Ke4"), nil)
	if reason := found.Moves()[0].Reason; reason.Kind != "allows-zugzwang" || reason.Key.SAN != "Kc5" {
		t.Errorf("%+v", reason)
	}
}

func TestOnlyABlunderIsCaughtAsItIsPlayed(t *testing.T) {
	analyst := review.BuiltIn()
	eng, err := analyst.Start(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		rules       board.Rules
		moves, want string
	}{
		{board.Standard, "", ""}, {board.Standard, "e4 e5 a3", ""}, {board.Standard, "e4 e5 Ba6", "leaves-undefended"},
		{board.KingCapture, "e4 e5 Qh5 Nc6 Qxf7 Kxf7 f4 Qh4 a3", "leaves-king"},
		{board.Standard, "e4 e5 Nf3 Qh4 Nxh4 Nc6 Nf3 Nf6 Ba6", "leaves-undefended"},
		{board.Standard, "f3 e5 g4", "allows-mate"}, {board.KingCapture, "e4 f6 Qh5 a6", "leaves-king"},
	} {
		reason, err := review.LastBlunder(t.Context(), analyst, eng, chesstest.Game(t, c.rules, "", c.moves))
		if err != nil || string(reason.Kind) != c.want {
			t.Errorf("%s: %q, %v", c.moves, reason.Kind, err)
		}
	}
}

func TestTheRatingIsTheMeanOfThoseKnown(t *testing.T) {
	for want, ratings := range map[record.Rating][]record.Rating{1500: {0, -3}, 900: {900, 0}, 1100: {1000, 1200}, record.MaxRating: {9000}} {
		if got := review.RatingFor(ratings...); got != want {
			t.Errorf("%v gives %d", ratings, got)
		}
	}
}
