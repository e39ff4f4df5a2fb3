package text

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"rookery/core/board"
	"rookery/core/explain"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/search"
	"rookery/core/settings"
)

func on(side board.Color, kind board.Kind, square string) board.Placed {
	at, _ := board.ParseSquare(square)
	return board.Placed{Piece: board.NewPiece(side, kind), Square: at}
}

// sampleReason has every field that any kind or idea may need.
func sampleReason(kind explain.Kind, idea explain.Idea) explain.Reason {
	effect := explain.Effect{
		Idea: idea, Attacker: on(board.White, board.Knight, "c7"), Square: board.At(3, 4),
		Targets: []board.Placed{on(board.Black, board.King, "e8"), on(board.Black, board.Rook, "a8"), on(board.Black, board.Pawn, "b6")},
	}
	reason := explain.Reason{
		Kind: kind, Effect: effect, Mover: board.Black, Rules: board.Standard,
		Better: explain.Move{Number: 11, Side: board.Black, SAN: "Kd7"}, First: explain.Move{Number: 12, SAN: "Nc7+"},
	}
	if kind.IsMiss() {
		reason.First = reason.Better
	}
	reason.Key = reason.First
	return reason
}

func blunderComment(reason explain.Reason) string {
	return MoveComment(review.MoveReview{Mark: review.Blunder, Reason: reason})
}

func TestABadMoveIsExplainedInEitherLanguage(t *testing.T) {
	t.Cleanup(func() { SetLanguage(settings.English) })
	for _, c := range []struct {
		kind            explain.Kind
		idea            explain.Idea
		vary            func(*explain.Reason)
		english, korean string
	}{
		{"allows-fork", "fork", func(r *explain.Reason) {
			r.Won, r.Proof, r.Purpose = []board.Kind{board.Rook}, explain.AllForced, explain.Effect{Idea: "guards", Square: board.At(2, 6)}
		}, "This allows a fork: 12.Nc7+ attacks both the king on e8 and the rook on a8. White wins a rook. Better was 11...Kd7, which guards c7.",
			"포크를 허용합니다. 12.Nc7+은 e8의 킹과 a8의 룩을 동시에 공격합니다. 백이 룩 하나를 얻습니다. 11...Kd7이 더 좋았습니다. 이 수는 c7을 지킵니다."},
		{"misses-skewer", "skewer", func(r *explain.Reason) {
			r.Key = explain.Move{Number: 12, Side: board.Black, SAN: "Rh8+"}
			r.Won, r.Lost = []board.Kind{board.Rook, board.Knight, board.Pawn, board.Pawn}, []board.Kind{board.Queen}
		}, "This misses a skewer: first 11...Kd7, and then 12...Rh8+ attacks the king on e8, with the rook on a8 behind it. " +
			"In the engine's line Black gets a rook, a knight and 2 pawns for a queen.",
			"스큐어를 놓칩니다. 11...Kd7 다음에 12...Rh8+은 e8의 킹을 공격하면서 그 뒤에 있는 a8의 룩을 노립니다. " +
				"엔진의 수순에서는 흑이 퀸 하나를 내주고 룩 하나, 나이트 하나와 폰 2개를 얻습니다."},
		{explain.AllowsMate, "deflection", func(r *explain.Reason) { r.MateIn, r.Ignored, r.Targets = 3, true, r.Targets[1:2] },
			"This ignores the threat of checkmate in 3 moves, by a deflection: 12.Nc7+ draws the rook on a8 away from d5. Better was 11...Kd7.",
			"디플렉션을 이용한 3수 체크메이트 위협을 막지 않습니다. 12.Nc7+은 d5를 지키던 a8의 룩을 떼어 냅니다. 11...Kd7이 더 좋았습니다."},
		{explain.MissesMate, "", func(r *explain.Reason) { r.MateIn = 3 },
			"This misses checkmate in 3 moves, starting with 11...Kd7.", "11...Kd7로 시작하는 3수 체크메이트를 놓칩니다."},
		{explain.Unexplained, "", func(*explain.Reason) {}, "Better was 11...Kd7.", "11...Kd7이 더 좋았습니다."},
	} {
		reason := sampleReason(c.kind, c.idea)
		c.vary(&reason)
		for lang, want := range map[settings.Language]string{settings.English: c.english, settings.Korean: c.korean} {
			SetLanguage(lang)
			if got := blunderComment(reason); got != want {
				t.Errorf("got  %s\nwant %s", got, want)
			}
		}
	}
}

func TestOnlyWhatIsProvedIsSaidToBeWon(t *testing.T) {
	for proof, want := range map[explain.Proof]string{
		explain.InLine: "In the engine's line White gets a rook.", explain.SomeForced: "White wins material: a rook in the engine's line.", explain.AllForced: "White wins a rook.",
	} {
		if got := outcome(explain.Reason{Kind: "allows-fork", Mover: board.Black, Won: []board.Kind{board.Rook}, Proof: proof}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAMoveIsFittedToTheRating(t *testing.T) {
	missed := sampleReason("misses-fork", "fork")
	for want, move := range map[string]review.MoveReview{
		"7.h3 is a common trap: about 35% of players rated 1250 would play it.": {Entry: record.Entry{Number: 7, SAN: "h3"}, Mark: review.Blunder, Reason: missed, Fit: review.Fit{Rating: 1243, Share: 0.34, Common: true}},
		"Hardly anyone rated 800 would find it.":                                {Mark: review.Blunder, Reason: missed, Fit: review.Fit{Rating: 800, Obscure: true}},
		"Hard to find: about 4% of players rated 800 would":                     {Mark: review.Best, Fit: review.Fit{Rating: 800, Share: 0.04, Hard: true}},
	} {
		if got := MoveComment(move); !strings.Contains(got, want) {
			t.Errorf("no %q in %q", want, got)
		}
	}
}

func TestAnUnmarkedMoveWithAReasonIsTold(t *testing.T) {
	reason := explain.Reason{Kind: explain.MissesMate, Better: explain.Move{Number: 1, SAN: "Ra8#"}, MateIn: 1}
	if got := MoveComment(review.MoveReview{Reason: reason}); got != "1.Ra8# would have been checkmate." {
		t.Errorf("got %q", got)
	}
}

// ideasIn reads a package's ideas from its source, with the comment on the group of constants that each is in.
func ideasIn(t *testing.T, folder, typeName string) map[explain.Idea]string {
	t.Helper()
	ideas := map[explain.Idea]string{}
	fileSet := token.NewFileSet()
	paths, _ := filepath.Glob(filepath.Join(moduleRoot, folder, "*.go"))
	for _, path := range paths {
		file, err := parser.ParseFile(fileSet, path, nil, parser.ParseComments)
		if err != nil {
			t.Fatal(err)
		}
		for _, declaration := range file.Decls {
			group, _ := declaration.(*ast.GenDecl)
			if group == nil || group.Tok != token.CONST {
				continue
			}
			for _, spec := range group.Specs {
				if constant := spec.(*ast.ValueSpec); constant.Type != nil && types.ExprString(constant.Type) == typeName {
					value, _ := stringLiteral(constant.Values[0])
					ideas[explain.Idea(value)] = group.Doc.Text()
				}
			}
		}
	}
	delete(ideas, "")
	if len(ideas) == 0 {
		t.Fatalf("%s has no %s", folder, typeName)
	}
	return ideas
}

// everyReason has each idea in each role that it can have, and each kind that needs none.
func everyReason(t *testing.T) (reasons []explain.Reason) {
	t.Helper()
	add := func(kind explain.Kind, idea explain.Idea, vary func(*explain.Reason)) {
		reason := sampleReason(kind, idea)
		vary(&reason)
		reasons = append(reasons, reason)
	}
	asItIs := func(*explain.Reason) {}
	for idea := range ideasIn(t, "core/internal/tactics", "Pattern") {
		allowed := explain.Kind("allows-" + idea.Theme())
		if slices.Contains(plainCaptures, idea.Theme()) {
			allowed = "leaves-undefended"
		}
		later := func(r *explain.Reason) { r.Key.Number++ }
		if idea != "hanging.later" {
			add(allowed, idea, asItIs)
			add(allowed, idea, func(r *explain.Reason) { r.Ignored = true })
		}
		add(allowed, idea, later)
		add(explain.MissesMaterial, idea, later)
		add(explain.MissesMate, idea, func(r *explain.Reason) { r.MateIn = 1 })
		add(explain.AllowsKingHunt, idea, func(r *explain.Reason) { r.MateIn, r.Rules = 3, board.KingCapture })
	}
	add("allows-zugzwang", "zugzwang.opposition", asItIs)
	add(explain.AllowsPerpetual, "attack.drawing-checks", func(r *explain.Reason) { r.SelfInflicted = true })
	add(explain.BadTrade, "hanging", asItIs)
	add(explain.IgnoresThreat, "capture", asItIs)
	for idea, group := range ideasIn(t, "core/internal/strategy", "Feature") {
		switch allowed := explain.Kind("allows-" + idea.Theme()); {
		case strings.Contains(group, "its own side"):
			add(allowed, idea, func(r *explain.Reason) { r.SelfInflicted, r.Reply = true, sampleReason("", "tempo").Effect })
			continue
		case strings.Contains(group, "either side"):
			add(allowed, idea, asItIs)
			add(explain.Kind("misses-"+idea.Theme()), idea, asItIs)
		}
		add(explain.Unexplained, "", func(r *explain.Reason) { r.Purpose = sampleReason("", idea).Effect })
	}
	for _, kind := range []explain.Kind{
		explain.IgnoresThreat, explain.BadTrade, explain.LosesMaterial, explain.MissesMaterial, "leaves-king", "misses-king", "gives-stalemate",
		explain.AllowsPerpetual, "misses-draw", "misses-perpetual", "allows-queen-trade", "allows-pawn-ending",
	} {
		add(kind, "", asItIs)
	}
	for _, kind := range []explain.Kind{explain.AllowsMate, explain.MissesMate, explain.AllowsKingHunt, explain.MissesKingHunt} {
		add(kind, "", func(r *explain.Reason) { r.MateIn = 1 })
		add(kind, "", func(r *explain.Reason) { r.MateIn = 3 })
	}
	for _, rule := range []record.Reason{record.Stalemate, record.Repetition, record.NoMoves, record.FiftyMoves, record.InsufficientMaterial} {
		add(explain.AllowsDraw, "", func(r *explain.Reason) { r.Draw = rule })
	}
	return reasons
}

func TestEveryReasonHasWordsAndKeepsBackWhatItMust(t *testing.T) {
	t.Cleanup(func() { SetLanguage(settings.English) })
	unworded, move := regexp.MustCompile(`[<{]|[a-z]\.[a-z]|nothing on`), regexp.MustCompile(`\d+\.(\.\.)?[A-Z]`)
	start := board.Start(board.Standard)
	for _, lang := range []settings.Language{settings.English, settings.Korean} {
		SetLanguage(lang)
		for _, reason := range everyReason(t) {
			comment, refuted, warning := blunderComment(reason), Refutation(reason), Warning(reason, &start)
			if all := strings.Join([]string{comment, refuted, warning}, " "); unworded.MatchString(all) {
				t.Errorf("%s %s lacks words in %s: %s", reason.Kind, reason.Idea, lang, all)
			}
			if !strings.Contains(comment, reason.Better.SAN) || strings.Contains(refuted, reason.Better.SAN) || move.MatchString(warning) {
				t.Errorf("%s is told as %q, refuted as %q and warned of as %q", reason.Kind, comment, refuted, warning)
			}
			if idea := ideaSentence(reason); len(move.FindAllString(idea, -1)) > 2 {
				t.Errorf("the idea has over two moves: %s", idea)
			}
		}
		for _, kind := range explain.Kinds() {
			if unworded.MatchString(MistakeKind(kind)) {
				t.Errorf("%s has no heading in %s", kind, lang)
			}
		}
	}
}

func TestOnlyAMarkedMoveHasANameAndAComment(t *testing.T) {
	for mark := review.Unmarked; mark <= review.Blunder; mark++ {
		move := review.MoveReview{Mark: mark}
		if mark.IsBad() {
			move.Reason.Kind = explain.Unexplained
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
	reason := explain.Reason{Kind: explain.AllowsDraw, Draw: record.Repetition}
	if got := Refutation(reason); got != "This repeats the position for the third time: a draw by repetition." {
		t.Error(got)
	}
	reason.First = explain.Move{Number: 4, Side: board.Black, SAN: "Kg8"}
	if got := Refutation(reason); got != "This allows a draw by repetition, starting with 4...Kg8." {
		t.Error(got)
	}
}
