package pgn_test

import (
	"strings"
	"testing"

	"rookery/core/board"
	"rookery/core/pgn"
	"rookery/core/record"
)

func play(t *testing.T, start board.Position, moves string) record.Record {
	t.Helper()
	game := record.New(start)
	for move := range strings.FieldsSeq(moves) {
		request, err := board.ParseRequest(move)
		if err == nil {
			game, err = game.Play(request)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return game.WithOutcome(game.OutcomeByRules())
}

func written(t *testing.T, game record.Record, tags ...record.Tag) string {
	t.Helper()
	tree := record.TreeOf(game)
	tree.Tags = tags
	tree.Tags.Set("Result", game.Outcome().Result())
	var out strings.Builder
	if err := pgn.WriteTree(&out, tree); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func tag(name, value string) record.Tag { return record.Tag{Name: name, Value: value} }

func TestExportForm(t *testing.T) {
	got := written(t, play(t, board.Start(board.Standard), "f2f3 e7e5 g2g4 d8h4"),
		tag("White", "김민준"), tag("Black", ""), tag("Room", "7"), tag("Annotator", "Ada"))
	const want = `[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "김민준"]
[Black "?"]
[Result "0-1"]
[Annotator "Ada"]
[Room "7"]

1. f3 e5 2. g4 Qh4# 0-1

`
	if got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestWhatFollowsTheResultTag(t *testing.T) {
	const fen = "7k/8/8/8/8/8/P7/K7 b - - 3 40"
	setUp, err := board.ParseFEN(board.Standard, fen)
	if err != nil {
		t.Fatal(err)
	}
	shuffled := board.Start(board.Chess960)
	for want, game := range map[string]record.Record{
		"[FEN \"" + fen + "\"]\n[SetUp \"1\"]\n\n40... Kh7 41. a4 Kh6 *":               play(t, setUp, "h8h7 a2a4 h7h6"),
		"[FEN \"" + shuffled.FEN() + "\"]\n[SetUp \"1\"]\n[Variant \"Chess960\"]\n\n*": play(t, shuffled, ""),
		"[Variant \"King capture\"]\n\n1. e4 f6 2. Qh5+ a6 3. Qxe8# 1-0":               play(t, board.Start(board.KingCapture), "e2e4 f7f6 d1h5 a7a6 h5e8"),
	} {
		if got := strings.SplitN(written(t, game), "\n", 8)[7]; got != want+"\n\n" {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestANameStaysInsideItsTag(t *testing.T) {
	game := play(t, board.Start(board.Standard), "")
	for name, want := range map[string]string{
		"x\"]\n[Result \"1-0": `x\"] [Result \"1-0`, `end\`: `end\\`, "a\r\x00\t\u0085\u2028b": "a     b", "👩‍👧": "👩‍👧", "\xff": "\ufffd",
	} {
		lines := strings.Split(written(t, game, tag("White", name)), "\n")
		if lines[4] != `[White "`+want+`"]` || lines[5] != `[Black "?"]` {
			t.Errorf("%q became %q", name, lines[4:6])
		}
	}
	if got := written(t, game, tag("a] [b", "x")); !strings.Contains(got, "\n[a___b \"x\"]\n") {
		t.Errorf("a bad tag name gave %q", got)
	}
}

func TestLinesAreFilledToUnderEighty(t *testing.T) {
	game := play(t, board.Start(board.Standard), strings.Repeat("g1f3 g8f6 f3g1 f6g8 ", 30))
	lines := strings.Split(strings.Split(written(t, game), "\n\n")[1], "\n")
	for i, line := range lines {
		if len(line) > 79 || line != strings.TrimSpace(line) || i < len(lines)-1 && len(line) < 70 {
			t.Errorf("line %d is %q", i, line)
		}
	}
}
