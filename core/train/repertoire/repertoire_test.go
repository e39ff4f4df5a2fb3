package repertoire_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"rookery/core/board"
	"rookery/core/internal/chesstest"
	"rookery/core/library"
	"rookery/core/pgn"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/search"
	"rookery/core/store"
	"rookery/core/train"
	"rookery/core/train/repertoire"
)

const italian = "1. e4 {Take the centre.} e5 (1... c5 2. c3) (1... a6 2. d4) 2. Nf3 (2. Ke2? d5) Nc6 3. Bc4 *"

var (
	noon    = time.Date(2026, time.March, 4, 12, 0, 0, 0, time.UTC)
	analyst = review.Analyst{Start: review.BuiltIn().Start, NodesPerSecond: 100_000}
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func treesOf(t *testing.T, text string) (trees []*record.Tree) {
	must(t, pgn.Read(strings.NewReader(text), pgn.Encoding{}, func(game *pgn.Parsed) error {
		trees = append(trees, game.Tree.Clone())
		return nil
	}))
	return trees
}

func oddsOf(t *testing.T, side board.Color, text string) *repertoire.Odds {
	odds, err := new(repertoire.People).Weigh(t.Context(), repertoire.NewBook(side, treesOf(t, text)...), 1500)
	must(t, err)
	return odds
}

func after(t *testing.T, moves string) record.Record {
	return chesstest.Game(t, board.Standard, "", moves)
}

func written(moves []board.Move) string {
	var words []string
	for _, entry := range train.Continued(record.New(board.Start(board.Standard)), moves...).Entries() {
		words = append(words, entry.SAN)
	}
	return strings.Join(words, " ")
}

func movetext(tree *record.Tree) string {
	_, moves, _ := strings.Cut(string(pgn.AppendTree(nil, tree)), "\n\n")
	return strings.Join(strings.Fields(moves), " ")
}

func nextLine(t *testing.T, odds *repertoire.Odds, log *train.Log, seed uint64) (train.Exercise, string) {
	drill, err := (&repertoire.Source{Books: []*repertoire.Odds{odds}, Random: rand.New(rand.NewPCG(seed, 0))}).Next(t.Context(), log)
	if must(t, err); drill == nil {
		return nil, ""
	}
	rest, err := drill.Answer(t.Context(), analyst, drill.Start())
	must(t, err)
	return drill, written(slices.Concat(search.GameOf(drill.Start()).Moves, rest))
}

// knowing returns the log of a player who has just got some positions right.
func knowing(t *testing.T, lines ...string) *train.Log {
	var attempts []store.Attempt
	for _, line := range lines {
		attempts = append(attempts, store.Attempt{Exercise: "opening " + after(t, line).Current().EPD(), At: noon.Add(-time.Hour), Solved: true})
	}
	return train.NewLog(attempts, noon)
}

func TestLinesAreMergedByPositionAndStored(t *testing.T) {
	const chapters = "[FEN \"rnbqkb1r/pppp1ppp/4pn2/8/2PP4/2N5/PP2PPPP/R1BQKBNR b KQkq - 1 3\"]\n\n3... Bb4 4. e3 *\n\n" +
		"[Event \"a\"]\n\n1. d4 Nf6 2. c4 e6 3. Nc3 {Invites the pin.} *\n\n[Event \"b\"]\n\n1. d4 e6 2. c4 Nf6 3. Nc3 {[%clk 0:01:00] Invites the pin.} d5 4. Bg5 *\n\n" +
		"[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\"]\n\n1. Kd2 *\n"
	l := library.New(t.TempDir())
	t.Cleanup(l.Close)
	for _, want := range []repertoire.Added{{Moves: 12, Unreached: 1}, {Unreached: 1}} {
		study, err := repertoire.Open(t.Context(), l, board.White, "Mine")
		must(t, err)
		if added, err := repertoire.Add(study, treesOf(t, chapters)...); err != nil || added != want {
			t.Errorf("%+v, %v", added, err)
		}
	}
	books, err := repertoire.Read(t.Context(), l)
	must(t, err)
	const want = "1. d4 Nf6 (1... e6 2. c4 Nf6) 2. c4 e6 3. Nc3 {Invites the pin.} 3... d5 (3... Bb4 4. e3) 4. Bg5 *"
	if trees := books[board.White].Trees(); len(trees) != 1 || movetext(trees[0]) != want || books[board.White].Size() != 6 || books[board.Black].Size() != 0 {
		t.Fatalf("%d positions in %s", books[board.White].Size(), movetext(trees[0]))
	}
	tree := books[board.White].Trees()[0]
	transposed := tree.End(slices.Collect(tree.Children(tree.Next(record.Root)))[1])
	if first, transposes := repertoire.Transposition(tree, transposed); !transposes || !tree.OnMainLine(first) {
		t.Error("the second move order does not lead to the first")
	}

	exported := string(pgn.AppendTree(nil, treesOf(t, "[Repertoire \"Black\"]\n\n1. e4 c5 *")[0]))
	_, err = l.Import(t.Context(), "theirs.pgn", strings.NewReader(exported), int64(len(exported)), pgn.Encoding{}, nil)
	must(t, err)
	if books, err = repertoire.Read(t.Context(), l); err != nil || books[board.Black].Size() != 0 {
		t.Errorf("someone else's export became the repertoire (%v)", err)
	}
}

func TestLikelierLinesComeMoreOftenAndKnownOpeningsAreSkipped(t *testing.T) {
	odds, counts := oddsOf(t, board.White, italian), map[string]int{}
	for seed := range uint64(200) {
		drill, line := nextLine(t, odds, knowing(t, ""), seed)
		if counts[line]++; drill.Start().Len() != 2 {
			t.Fatalf("%s begins at ply %d", line, drill.Start().Len())
		}
	}
	if common, rare := counts["e4 e5 Nf3 Nc6 Bc4"], counts["e4 a6 d4"]; len(counts) != 3 || common < 5*rare || common <= counts["e4 c5 c3"] {
		t.Errorf("%v", counts)
	}
	if drill, line := nextLine(t, odds, knowing(t, "", "e4 e5", "e4 c5", "e4 a6", "e4 e5 Nf3 Nc6"), 1); drill != nil {
		t.Errorf("%s is due", line)
	}
}

func TestAGoodMoveIsToldFromABadOne(t *testing.T) {
	odds := oddsOf(t, board.White, italian)
	drill, _ := nextLine(t, odds, knowing(t, "", "e4 c5", "e4 a6"), 1)
	for san, want := range map[string]train.Outcome{"Nf3": train.Right, "Nc3": train.Playable, "Ba6": train.Wrong, "Ke2": train.Wrong} {
		verdict, err := drill.Judge(t.Context(), analyst, drill.Start(), chesstest.Moves(t, *drill.Start().Current(), san)[0])
		if err != nil || verdict.Outcome != want {
			t.Errorf("%s gets %+v, %v", san, verdict, err)
		}
	}
	last := after(t, "e4 e5 Nf3 Nc6")
	verdict, err := drill.Judge(t.Context(), analyst, last, chesstest.Moves(t, *last.Current(), "Bc4")[0])
	if err != nil || verdict.Outcome != train.Solved || drill.Attempt(last) == drill.Attempt(drill.Start()) || odds.Comment(after(t, "e4")) != "Take the centre." {
		t.Errorf("the last move gets %+v, %v", verdict, err)
	}
}

func TestGapsAreTheCommonRepliesWithNoAnswer(t *testing.T) {
	var gaps []string
	for _, gap := range oddsOf(t, board.White, italian).Gaps {
		gaps = append(gaps, written(gap.Line))
	}
	if !slices.Contains(gaps[:4], "e4 e6") || slices.Contains(gaps, "e4 e5") || slices.Contains(gaps, "e4 h5") {
		t.Errorf("%q", gaps)
	}
	if first := oddsOf(t, board.Black, "1. d4 d5 *").Gaps[0]; written(first.Line) != "e4" || first.Reach < 0.4 {
		t.Errorf("Black's first gap is %+v", first)
	}
}

func gamesOf(t *testing.T, date string, lines ...string) (games []repertoire.Game) {
	for i, line := range lines {
		summary := library.GameSummary{Date: library.ParseDate(date), Names: record.Names{"Me", fmt.Sprint(i)}}
		games = append(games, repertoire.Game{GameSummary: summary, Side: board.White, Moves: search.GameOf(after(t, line)).Moves})
	}
	return games
}

func TestAGameShowsWhereItLeftAndWhoLeftIt(t *testing.T) {
	book := oddsOf(t, board.White, italian)
	for line, want := range map[string]struct {
		by  repertoire.Leaver
		ply record.Ply
	}{
		"e4 e5 Nc3 Nf6": {repertoire.Player, 2}, "e4 e6 d4": {repertoire.Opponent, 1}, "e4 c5 c3 d5": {repertoire.Nobody, 3},
		"e4 e5": {repertoire.Nobody, 2}, "Nf3 Nc6 e4 e5 Bb5": {repertoire.Player, 4},
	} {
		if d := book.Departures(gamesOf(t, "2026.03.04", line))[0]; d.By != want.by || d.Ply != want.ply {
			t.Errorf("%s is left by %v at %d", line, d.By, d.Ply)
		}
	}
}

func TestOwnSlipsBecomeDueOnce(t *testing.T) {
	odds, log := oddsOf(t, board.White, italian), knowing(t, "", "e4 e5", "e4 c5", "e4 a6", "e4 e5 Nf3 Nc6")
	if old := log.With(repertoire.Slips(odds.Departures(gamesOf(t, "2026.03.01", "e4 c5 Nf3")), log)...); odds.Due(old) != 0 {
		t.Error("a slip from before the last practice is due")
	}
	departures := odds.Departures(gamesOf(t, "2026.03.04", "e4 c5 Nf3", "e4 e6"))
	log = log.With(repertoire.Slips(departures, log)...)
	if _, line := nextLine(t, odds, log, 1); line != "e4 c5 c3" || odds.Due(log) != 1 || len(repertoire.Slips(departures, log)) != 0 {
		t.Errorf("%d are due, and the line is %q", odds.Due(log), line)
	}
}

func TestAProposalHasTheHabitsButNoMistake(t *testing.T) {
	games := gamesOf(t, "", slices.Concat(
		slices.Repeat([]string{"e4 e5 Nf3 Nc6 Ba6 bxa6"}, 4), slices.Repeat([]string{"e4 c5 Nc3"}, 2), []string{"d4 d5", "d4 d5", "e4 e6 d4"})...)
	tree, err := repertoire.NewBook(board.White).Propose(t.Context(), analyst, games)
	if must(t, err); movetext(tree) != "1. e4 e5 (1... c5 2. Nc3) 2. Nf3 *" {
		t.Error(movetext(tree))
	}
}

func TestAFinishedGameGivesItsOpeningAndTheOtherColoursExportNothing(t *testing.T) {
	l := library.New(t.TempDir())
	t.Cleanup(l.Close)
	study, err := repertoire.Open(t.Context(), l, board.White, "Mine")
	must(t, err)
	if _, err := repertoire.Add(study, treesOf(t, "[Repertoire \"Black\"]\n\n1. e4 c5 *")...); !errors.Is(err, repertoire.ErrOtherColour) {
		t.Errorf("it gives %v", err)
	}
	if added, err := repertoire.Add(study, treesOf(t, "a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 f3 f6 g3 g6 h3 h6 a4 a5 b4 1-0")...); err != nil || added.Moves != 16 {
		t.Errorf("%+v, %v", added, err)
	}
}
