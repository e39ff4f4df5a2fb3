package pgn_test

import (
	"errors"
	"strings"
	"testing"

	"rookery/core/board"
	"rookery/core/pgn"
	"rookery/core/record"
)

const (
	promoting = `[FEN "7k/4P3/8/8/8/8/8/K7 w - - 0 1"] `
	castling  = `[FEN "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"] `
)

var spellings = []reading{
	{"1.e2e4 e7-e5 2.Ng1-f3 Nbc6 *", "1. e4 e5 2. Nf3 Nc6 *"},
	{"1. ♘f3 ♞f6 2. ♙e4 ♞×e4 ½-½", "1. Nf3 Nf6 2. e4 Nxe4 1/2-1/2"},
	{"1 e4, e5 2 Nf3 1–0", "1. e4 e5 2. Nf3 1-0"},
	{"e4 e5 Nf3 1/2", "1. e4 e5 2. Nf3 1/2-1/2"},
	{"1.\u00a0e4 1…\u00a0e5 2. d4 2. ... d5 0 - 1", "1. e4 e5 2. d4 d5 0-1"},
	{"1. e4 a6 2. e5 d5 3. exd6 e.p. *", "1. e4 a6 2. e5 d5 3. exd6 *"},
	{"1. e4 a6 2. e5 d5 3. exd6e.p. *", "1. e4 a6 2. e5 d5 3. exd6 *"},
	{castling + "1. 0-0 0–0–0 *", "1. O-O O-O-O *"},
	{castling + "1.o-o-o o-o 0-1", "1. O-O-O O-O 0-1"},
	{promoting + "1. e8Q *", "1. e8=Q+ *"},
	{promoting + "1. e8/N *", "1. e8=N *"},
	{"1. e4! $1 e5 ?! 2. Nf3± Nc6 +/- 3. d4+- d5!!! $200 *", "1. e4 $1 e5 $6 2. Nf3 $16 Nc6 $16 3. d4 $18 d5 $3 $200 *"},
	{`[A? "b"]<br />[C "d"]<br /><br />1. e4 \$1<br>e5<br/>*`, "1. e4 $1 e5 *"},
	{"1. e4 -- 2. d4 Z0 *", "1. e4 -- 2. d4 -- *"},
}

var annotations = []reading{
	{"{ a\n b } 1. e4 {c}{} {d} ;e\n%ignored\ne5 * {f}", "{a b} 1. e4 {c d e} 1... e5 {f} *"},
	{"1. e4 {[%clk 0:03:00] [%cal Ge2e4,Rd2d4]\n%x} *", "1. e4 {[%clk 0:03:00] [%cal Ge2e4,Rd2d4] %x} *"},
	{"1. e4 ({a} 1. d4 d5 (1... f5 2. g3 (2. c4)) 2. c4) (1. c4) e5 *", "1. e4 ({a} 1. d4 d5 (1... f5 2. g3 (2. c4)) 2. c4) (1. c4) 1... e5 *"},
	{"1. e4 (1. d4 (1. c4) d5) {a} ({b}) () *", "1. e4 (1. d4 d5) (1. c4) {a b} *"},
	{"1. e4 e5 ($142 1... c5 1-0) (1... e5 2. f4 *) 0-1", "1. e4 e5 (1... c5 $142 {1-0}) (1... e5 2. f4) 0-1"},
	{"1. e4 ; a } b\ne5 *", "1. e4 {a ｝ b} 1... e5 *"},
	{"1. e4 {see\n[Event \"x\"]\n} e5 *", `1. e4 {see [Event "x"]} 1... e5 *`},
}

var faults = []reading{
	{"1. e4 e5\n2. Ke3 Nc6 1-0", "1. e4 e5 {2. Ke3 Nc6} 1-0 <2 illegal move>"},
	{"1. e4 e5 2. Zf3 {x} Zc6 *", "1. e4 e5 {2. Zf3 {x｝ Zc6} * <1 unreadable text>"},
	{"1. d4 d5 2. Nf3 a6 3. Nd2 *", "1. d4 d5 2. Nf3 a6 {3. Nd2} * <1 ambiguous move>"},
	{promoting + "1. e8 *", "{1. e8} * <1 no promotion piece>"},
	{"1. e4 f6 2. Qh5+ -- *", "1. e4 f6 2. Qh5+ {--} * <1 illegal move>"},
	{"1. e4 (1. d4 d4 (1... a6) 2. c4) e5 *", "1. e4 (1. d4 {d4 (1... a6) 2. c4}) 1... e5 * <1 illegal move in a variation>"},
	{"1. e4 (1. d5 a6) e5 *", "1. e4 {1. d5 a6} 1... e5 * <1 illegal move in a variation>"},
	{`[A "b"] (1. d4) 1. e4 *`, "{(1. d4)} 1. e4 * <1 variation before any move>"},
	{"1. e4 ) e5 *", "1. e4 e5 * <1 stray bracket>"},
	{"1. e4 $999 e5 *", "1. e4 {$999} 1... e5 * <1 stray text>"},
	{"1. e4 e5 1-0 2. d4 *", "1. e4 e5 {1-0 2. d4} * <1 result among the moves>"},
	{"1. e4\n(1. d4 d5 1-0\n1. c4 *", "1. e4 (1. d4 d5) 1-0 <2 unclosed variation> | 1. c4 *"},
	{"1. e4 {a e5 *\n\n[A \"b\"]\n1. d4 {c} *", "1. e4 {a e5 *} * <1 unclosed comment> | 1. d4 {c} *"},
	{"[A \"b\"]\n[Variant \"Atomic\"]\n\n{a} 1. e4 e5 1-0", "{a 1. e4 e5} 1-0 <2 unknown variant>"},
	{`[FEN "8/8/8/8/8/8/8/8"] 1. e4 *`, "{1. e4} * <1 bad FEN>"},
}

func TestMovesAsPeopleSpellThem(t *testing.T) { assertReadings(t, spellings) }
func TestAnnotationsAreKept(t *testing.T)     { assertReadings(t, annotations) }
func TestAFaultLosesNoText(t *testing.T)      { assertReadings(t, faults) }

func TestAProblemNamesItsCause(t *testing.T) {
	game := readOne(t, "\n\n1. e4 e5\n2. Bc4 Bf5")
	if _, blocked := errors.AsType[*board.PathBlockedError](game.Problems[0]); !blocked || !game.Damaged() || game.Line != 3 {
		t.Errorf("got %+v", game)
	}
	if got := game.Problems[0].Error(); !strings.HasPrefix(got, `line 4: illegal move "Bf5": `) {
		t.Errorf("got %s", got)
	}
	if remarked := readOne(t, "Title\n1. e4"); remarked.Damaged() || len(remarked.Problems) != 1 {
		t.Errorf("a title gave %v", remarked.Problems)
	}
}

func TestVariationsPastTheLimitsBecomeComments(t *testing.T) {
	for limit, variations := range map[pgn.Limit]string{
		pgn.VariationDepth: "(d4 d5 (a6 " + strings.Repeat("Nf3 (Nf3 Nf6 (Nf6 Ng1 (Ng1 Ng8 (Ng8 ", 5000) + strings.Repeat(")", 20002),
		pgn.Alternatives:   strings.Repeat("(d4)", 20000),
	} {
		game := readOne(t, "1. e4 "+variations+" e5 *")
		cause, ok := errors.AsType[*pgn.LimitError](game.Problems[0])
		if !ok || cause.Limit != limit || len(game.Problems) > 100 || game.Tree.Next(game.Tree.Next(record.Root)) == record.Root {
			t.Errorf("%s: got %v", limit, game.Problems[0])
		}
		assertRoundTrip(t, []pgn.Parsed{game})
	}
}

func TestATypedCommentStaysText(t *testing.T) {
	for _, typed := range []string{"a } 1-0 { b", "a\n[Event \"x\"]\n\n1. d4", "a\n% b", "} ; (", "[%clk 0:00:01] ["} {
		for padding := range 80 {
			tree := readOne(t, "1. e4 (1. d4) e5 *").Tree
			comment := strings.Repeat("x", padding) + " " + typed
			for node := range tree.Children(record.Root) {
				tree.SetNotes(node, record.Notes{After: record.Comment(comment)})
			}
			_, moves, _ := strings.Cut(export(tree), "\n\n")
			again := readOne(t, export(tree))
			got := again.Tree.Notes(again.Tree.Next(record.Root)).After
			if string(got) != strings.TrimSpace(strings.ReplaceAll(comment, "\n[", " [")) || len(again.Problems) > 0 || again.Tree.Size() != tree.Size() ||
				strings.Contains(moves, "\n%") || strings.Contains(moves, "\n[E") {
				t.Fatalf("%q became %q in\n%s", comment, got, moves)
			}
		}
	}
}

func TestMovesCostNoAllocation(t *testing.T) {
	chunk, err := pgn.NewSplitter(strings.NewReader(strings.Repeat("Nf3 {[%clk 0:01:00]} Nf6 Ng1 Ng8 ", 250)), pgn.Encoding{}).Next()
	if err != nil {
		t.Fatal(err)
	}
	var parser pgn.Parser
	size := 0
	if n := testing.AllocsPerRun(5, func() { parser.Parse(chunk, func(g *pgn.Parsed) { size = g.Tree.Size() }) }); n > 10 || size != 1001 {
		t.Errorf("%v allocations for %d nodes", n, size)
	}
}
