package review_test

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"os"
	"reflect"
	"slices"
	"testing"

	"rookery/core/board"
	"rookery/core/internal/chesstest"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/search"
)

func TestAStoredReviewIsReadAsItWas(t *testing.T) {
	resigned := record.Outcome{Reason: record.Resignation, Winner: record.BlackWins}
	for name, game := range map[string]record.Record{
		"mate":                     chesstest.Game(t, board.Standard, "", scholarsMate),
		"king captured":            chesstest.Game(t, board.KingCapture, "", "e4 f6 Qh5 a6 Qxe8"),
		"no moves":                 chesstest.Game(t, board.Standard, "", "").WithOutcome(resigned),
		"every special move":       chesstest.Game(t, board.Standard, "r3k3/1P1p4/8/4P3/8/8/6P1/4K2R b K - 3 30", "d5 exd6 Kd7 bxa8=N Kxd6 O-O"),
		"castling without a step":  chesstest.Game(t, board.Chess960, "1rk5/pp6/8/8/8/8/6PP/6KR w Hb - 0 1", "O-O O-O-O"),
		"on past a repeated start": chesstest.Game(t, board.Standard, "", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 e4"),
	} {
		whole := reviewOf(t, quickReviewer, game, nil)
		whole.Engine = "물고기 17"
		whole.Evaluations[0].SecondBest = &search.Score{View: board.Black, MateIn: -3}
		for _, want := range []*review.Review{whole, (&review.Review{}).For(game)} {
			data, err := want.MarshalBinary()
			got := new(review.Review)
			if err := errors.Join(err, got.UnmarshalBinary(data)); err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("%s: %v\ngot  %+v\nwant %+v", name, err, got, want)
			}
		}
	}
}

func TestADamagedReviewIsRefused(t *testing.T) {
	data, err := reviewOf(t, quickReviewer, chesstest.Game(t, board.Standard, "", scholarsMate), nil).MarshalBinary()
	if err != nil {
		t.Fatal(err)
	}
	for at := range data {
		flipped := slices.Clone(data)
		flipped[at] ^= 1
		for _, damaged := range [][]byte{data[:at], flipped} {
			var got review.Review
			if err := got.UnmarshalBinary(damaged); !errors.Is(err, review.ErrDamaged) || got.Evaluations != nil {
				t.Fatalf("damaged at byte %d: %v", at, err)
			}
		}
	}
}

func TestAReviewThatCouldNotBeReadIsNotWritten(t *testing.T) {
	game := chesstest.Game(t, board.Standard, "", "e4")
	if _, err := (&review.Review{Game: game, Evaluations: make([]review.Evaluation, 1)}).MarshalBinary(); err == nil {
		t.Error("a review that lacks an evaluation was written")
	}
}

func FuzzStoredReview(f *testing.F) {
	for _, rules := range board.AllRules() {
		game, _ := record.New(board.Start(rules)).Play(board.Request{From: board.At(5, 1), To: board.At(5, 2)})
		found, err := quickReviewer.Review(f.Context(), game, nil, nil)
		data, unwritten := found.MarshalBinary()
		if err := errors.Join(err, unwritten); err != nil {
			f.Fatal(err)
		}
		f.Add(data[:len(data)-crc32.Size])
	}
	f.Fuzz(func(t *testing.T, content []byte) {
		// With a true checksum, the input gets as far as the checks behind it.
		var found, passed review.Review
		if found.UnmarshalBinary(binary.LittleEndian.AppendUint32(slices.Clip(content), crc32.ChecksumIEEE(content))) != nil {
			return
		}
		found.Annotate(record.TreeOf(found.Game), nil)
		data, err := found.MarshalBinary()
		if err := errors.Join(err, passed.UnmarshalBinary(data)); err != nil || !reflect.DeepEqual(found, passed) {
			t.Errorf("%v\nread  %+v\nagain %+v", err, found, passed)
		}
	})
}

// testdata/with-rating.review never changes. The library's fixtures have reviews without a rating.
func TestAReviewStoredWithARatingOpensWhole(t *testing.T) {
	data, err := os.ReadFile("testdata/with-rating.review")
	var found review.Review
	if err := errors.Join(err, found.UnmarshalBinary(data)); err != nil {
		t.Fatal(err)
	}
	again, err := found.MarshalBinary()
	if err != nil || !slices.Equal(again, data) || !found.Done() || found.Rating != 1400 {
		t.Fatalf("%v: %+v", err, found)
	}
	if move := found.Moves()[0]; move.SAN != "Ke4" || move.Reason.Kind != "allows-zugzwang" || move.Fit.Share == 0 {
		t.Errorf("%+v", move)
	}
}
