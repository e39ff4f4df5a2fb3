package train

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/pgn"
	"rookery/core/review"
	"rookery/core/train/puzzles"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/screen/screentest"
)

const ownName = "Kim, Min"

// In backRank Re8 mates at once, and Ra8 and promoting a move later.
const backRank = `[Event "Club *final*"]
[Date "2024.03.02"]
[White "Kim, Min"]
[Black "Bo"]
[FEN "6k1/1P3ppp/8/8/8/8/3q1PPP/R3R1K1 w - - 0 30"]
[Result "0-1"]

30. Ra2 Qxe1# 0-1

`

const scholars = `[Date "2024.03.01"]
[White "Ann"]
[Black "Kim, Min"]
[Result "1-0"]

1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0

`

// driver is a user at the screen, whose background work is done at once.
type driver struct {
	*screentest.Rig
	screen  *Screen
	t       *testing.T
	analyst review.Analyst
}

// launch imports games, and opens the screen with none of them reviewed.
func launch(t *testing.T, games string) *driver {
	program := apptest.Open(t, t.TempDir())
	if games != "" {
		_, err := program.Library.Import(t.Context(), "games.pgn", strings.NewReader(games), int64(len(games)), pgn.Encoding{}, func(library.Progress) {})
		apptest.Must(t, err)
	}
	d := &driver{Rig: screentest.Show(t, program, screen.ShowMistakes{}, Entry, RetryEntry, PracticeEntry), t: t, analyst: review.BuiltIn()}
	d.screen, d.analyst.NodesPerSecond = d.Current().(*Screen), 20_000
	d.screen.analyst = func(board.Rules) review.Analyst { return d.analyst }
	d.screen.random = func() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }
	return d
}

// practising goes on to the first exercise.
func practising(t *testing.T, games string) *driver {
	d := launch(t, games)
	d.Fill("train.names-hint", ownName)
	d.reviewAll(d.screen.overview.Mistakes.Unreviewed)
	d.Press("train.practise")
	return d
}

func (d *driver) reviewAll(games []library.GameSummary) {
	for _, game := range games {
		study, err := d.Library.Open(game.Ref, nil)
		apptest.Must(d.t, err)
		found, err := review.Reviewer{Analyst: d.analyst, Workers: 1}.Review(d.t.Context(), review.MainLine(study.Tree()), nil, nil)
		apptest.Must(d.t, err)
		apptest.Must(d.t, d.Library.SaveReview(game.Ref, found))
	}
	d.ReviewStored.Publish()
}

func (d *driver) comeBackAfter(away time.Duration) {
	d.screen.Router.Go(screen.Play)
	d.Sleep(away)
	d.screen.Router.Go(screen.Train)
}

// solve types the right moves until the exercise is over.
func (d *driver) solve() {
	d.t.Helper()
	for e := d.screen.current(); !e.over(); {
		line, err := e.Answer(d.t.Context(), d.analyst, e.game)
		apptest.Must(d.t, err)
		if d.TypeLine(e.game.Current().SAN(line[0])); e.stage == refuted {
			d.t.Fatalf("the answer %s is refused", e.move())
		}
	}
}

// fail types a move that does not solve a puzzle.
func (d *driver) fail() {
	d.t.Helper()
	e := d.screen.current()
	line, err := e.Answer(d.t.Context(), d.analyst, e.game)
	apptest.Must(d.t, err)
	position := e.game.Current()
	moves := slices.DeleteFunc(position.AppendMoves(nil), func(move board.Move) bool { return move == line[0] || puzzles.Mates(position, move) })
	d.TypeLine(position.SAN(moves[0]))
}

func (d *driver) importFile(name, content string, with func(path string)) {
	path := filepath.Join(d.t.TempDir(), name)
	apptest.Must(d.t, os.WriteFile(path, []byte(content), 0o600))
	with(path)
}

// wantBoard checks the pieces after some moves from the position to solve.
func (d *driver) wantBoard(moves ...string) {
	d.t.Helper()
	position := d.screen.current().start.Current()
	for _, typed := range moves {
		move, err := position.ParseTyped(typed)
		apptest.Must(d.t, err)
		position.PlayUnchecked(move)
	}
	if d.Board().View().Placement != position.Placement() {
		d.t.Errorf("the board does not show the position after %q", moves)
	}
}

func (d *driver) wantAttempts(solved ...bool) {
	d.t.Helper()
	attempts, err := d.Library.Attempts()
	apptest.Must(d.t, err)
	if len(attempts) != len(solved) {
		d.t.Fatalf("the attempts are %v, want them solved as %v", attempts, solved)
	}
	for i, attempt := range attempts {
		if attempt.Solved != solved[i] {
			d.t.Errorf("attempt %d is solved = %v", i+1, attempt.Solved)
		}
	}
}

func (d *driver) arrows() (drawn []string) {
	for _, shape := range d.Board().AutoShapes().Shapes {
		drawn = append(drawn, shape.From.String()+shape.To.String())
	}
	return drawn
}
