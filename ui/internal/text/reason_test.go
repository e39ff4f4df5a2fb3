package text

import (
	"strings"
	"testing"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/search"
	"rookery/core/settings"
)

func sampleReason(kind review.Kind) review.Reason {
	return review.Reason{
		Kind: kind, Better: "Kd7", Mover: board.Black, MoveNumber: 11, Moves: []string{"Nc7+"}, MateIn: 3,
		Attacker: board.Placed{Piece: board.NewPiece(board.White, board.Knight), Square: board.At(2, 6)},
		Targets: []board.Placed{
			{Piece: board.NewPiece(board.Black, board.King), Square: board.At(4, 7)},
			{Piece: board.NewPiece(board.Black, board.Rook), Square: board.At(0, 7)},
		},
		Won: []board.Kind{board.Rook, board.Knight, board.Pawn, board.Pawn}, Lost: []board.Kind{board.Queen},
	}
}

func blunderComment(reason review.Reason) string {
	return MoveComment(review.MoveReview{Mark: review.Blunder, Reason: reason})
}

func TestABadMoveIsExplainedInEitherLanguage(t *testing.T) {
	t.Cleanup(func() { SetLanguage(settings.English) })
	for _, c := range []struct {
		lang settings.Language
		kind review.Kind
		want string
	}{
		{settings.English, review.AllowsFork, "This allows a fork: after 12.Nc7+ the knight attacks both the king on e8 and the rook on a8. Better was 11...Kd7."},
		{settings.English, review.LosesMaterial, "This loses a rook, a knight and 2 pawns for a queen after 12.Nc7+. Better was 11...Kd7."},
		{settings.English, review.MissesMate, "This misses checkmate in 3 moves, starting with 11...Kd7."},
		{settings.English, review.Unexplained, "Better was 11...Kd7."},
		{settings.Korean, review.AllowsFork, "포크를 허용합니다. 12.Nc7+ 이후 나이트가 e8의 킹과 a8의 룩을 동시에 공격합니다. 11...Kd7이 더 좋았습니다."},
		{settings.Korean, review.MissesMate, "11...Kd7로 시작하는 3수 체크메이트를 놓쳤습니다."},
		{settings.Korean, review.LosesMaterial, "12.Nc7+ 이후 퀸 하나를 얻고 룩 하나, 나이트 하나와 폰 2개를 잃습니다. 11...Kd7이 더 좋았습니다."},
		{settings.Korean, review.MissesMaterial, "11...Nc7+로 퀸 하나를 내주고 룩 하나, 나이트 하나와 폰 2개를 얻을 기회를 놓쳤습니다."},
	} {
		SetLanguage(c.lang)
		if got := blunderComment(sampleReason(c.kind)); got != c.want {
			t.Errorf("got  %s\nwant %s", got, c.want)
		}
	}
}

func TestADiscoveryNamesBothTargetsAndWhoseMovesAreQuoted(t *testing.T) {
	on := func(side board.Color, kind board.Kind, square board.Square) board.Placed {
		return board.Placed{Piece: board.NewPiece(side, kind), Square: square}
	}
	got := blunderComment(review.Reason{
		Kind: review.AllowsDiscovery, Better: "d4", Mover: board.White, MoveNumber: 11, Moves: []string{"Kb8", "a3", "d4"}, Won: []board.Kind{board.Knight},
		Attacker: on(board.Black, board.Queen, board.At(2, 5)), Discoverer: on(board.Black, board.Pawn, board.At(3, 3)),
		Targets: []board.Placed{on(board.White, board.Rook, board.At(7, 0)), on(board.White, board.Knight, board.At(2, 2))},
	})
	want := "This loses a knight to a discovered attack: after 11...Kb8 12.a3 d4 the pawn attacks the knight on c3, " +
		"and the queen on c6 has a clear line to the rook on h1. Better was 11.d4."
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestAnUnmarkedMoveWithAReasonIsTold(t *testing.T) {
	reason := review.Reason{Kind: review.MissesMate, Better: "Ra8#", MoveNumber: 1, MateIn: 1}
	if got := MoveComment(review.MoveReview{Reason: reason}); got != "1.Ra8# would have been checkmate." {
		t.Errorf("got %q", got)
	}
}

func TestEveryKindHasWordsAndARefutationKeepsTheBetterMoveBack(t *testing.T) {
	t.Cleanup(func() { SetLanguage(settings.English) })
	variants := []func(*review.Reason){
		func(*review.Reason) {},
		func(r *review.Reason) { r.MateIn = 1 },
		func(r *review.Reason) { r.Moves = append(r.Moves, "a6", "a3", "b6", "b3", "h6") },
	}
	for _, rule := range []record.Reason{record.Stalemate, record.Repetition, record.NoMoves, record.FiftyMoves, record.InsufficientMaterial} {
		variants = append(variants, func(r *review.Reason) { r.Draw = rule })
	}
	for _, lang := range []settings.Language{settings.English, settings.Korean} {
		SetLanguage(lang)
		for _, kind := range review.Kinds() {
			for _, vary := range variants {
				reason := sampleReason(kind)
				if kind.IsMiss() {
					reason.Moves = []string{reason.Better}
				}
				if kind == review.AllowsDiscovery || kind == review.MissesDiscovery {
					reason.Discoverer = reason.Attacker
				}
				vary(&reason)
				comment, refuted := blunderComment(reason), Refutation(reason)
				if all := comment + refuted + MistakeKind(kind); strings.Contains(all, string(kind)) || strings.ContainsAny(all, "<{") {
					t.Errorf("%s lacks words in %s: %s", kind, lang, all)
				}
				if !strings.Contains(comment, reason.Better) || strings.Contains(refuted, reason.Better) {
					t.Errorf("%s is told as %q and refuted as %q", kind, comment, refuted)
				}
			}
		}
	}
}

func TestOnlyAMarkedMoveHasANameAndAComment(t *testing.T) {
	for mark := review.Unmarked; mark <= review.Blunder; mark++ {
		move := review.MoveReview{Mark: mark}
		if mark.IsBad() {
			move.Reason.Kind = review.Unexplained
		}
		name, comment := Mark(mark), MoveComment(move)
		if unmarked := mark == review.Unmarked; (name == "") != unmarked || (comment == "") != unmarked {
			t.Errorf("mark %d is %q: %q", mark, name, comment)
		}
	}
}

func TestAScoreIsWrittenAsWhiteSeesIt(t *testing.T) {
	for score, want := range map[search.Score]string{
		{Centipawns: 84}: "+0.8", {Centipawns: -4}: "0.0", {View: board.Black, Centipawns: 1250}: "-12.5",
		{MateIn: 3}: "#3", {View: board.Black, MateIn: 2}: "#-2",
	} {
		if got := Score(score); got != want {
			t.Errorf("%+v: got %s, want %s", score, got, want)
		}
	}
}

func TestARepetitionIsToldAsMadeOrAllowed(t *testing.T) {
	reason := review.Reason{Kind: review.AllowsDraw, Draw: record.Repetition, MoveNumber: 4}
	if got := Refutation(reason); got != "This repeats the position for the third time: a draw by repetition." {
		t.Error(got)
	}
	reason.Moves = []string{"Kg8"}
	if got := Refutation(reason); got != "This allows a draw by repetition, starting with 4...Kg8." {
		t.Error(got)
	}
}
