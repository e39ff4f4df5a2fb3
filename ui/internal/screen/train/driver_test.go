package train

import (
	"strings"
	"testing"
	"time"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/pgn"
	"rookery/core/review"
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

// pupil is a user at the screen, whose background work is done at once.
type pupil struct {
	*screentest.Rig
	screen  *Screen
	t       *testing.T
	analyst review.Analyst
}

// sitDown imports games, and opens the screen with none of them reviewed.
func sitDown(t *testing.T, games string) *pupil {
	program := apptest.Open(t, t.TempDir())
	if games != "" {
		_, err := program.Library.Import(t.Context(), "games.pgn", strings.NewReader(games), int64(len(games)), pgn.Encoding{}, func(library.Progress) {})
		apptest.Must(t, err)
	}
	p := &pupil{Rig: screentest.Show(t, program, screen.Train, Entry, RetryEntry), t: t, analyst: review.BuiltIn()}
	p.screen, p.analyst.NodesPerSecond = p.Current().(*Screen), 20_000
	p.screen.analyst = func(board.Rules) review.Analyst { return p.analyst }
	return p
}

// practising goes on to the first exercise.
func practising(t *testing.T, games string) *pupil {
	p := sitDown(t, games)
	p.Fill("train.names-hint", ownName)
	p.reviewAll(p.screen.survey.Unreviewed)
	p.Press("train.practise")
	return p
}

func (p *pupil) reviewAll(games []library.GameSummary) {
	for _, card := range games {
		study, err := p.Library.Open(card.Ref, nil)
		apptest.Must(p.t, err)
		found, err := review.Reviewer{Analyst: p.analyst, Workers: 1}.Review(p.t.Context(), review.MainLine(study.Tree()), nil, nil)
		apptest.Must(p.t, err)
		apptest.Must(p.t, p.Library.SaveReview(card.Ref, found))
	}
	p.ReviewStored.Publish()
}

func (p *pupil) comeBackAfter(away time.Duration) {
	p.screen.Router.Go(screen.Play)
	p.Sleep(away)
	p.screen.Router.Go(screen.Train)
}

// wantBoard checks the pieces after some moves from the position to solve.
func (p *pupil) wantBoard(moves ...string) {
	p.t.Helper()
	position := p.screen.drill().Position()
	for _, typed := range moves {
		move, err := position.ParseTyped(typed)
		apptest.Must(p.t, err)
		position.PlayUnchecked(move)
	}
	if p.Board().View().Placement != position.Placement() {
		p.t.Errorf("the board does not show the position after %q", moves)
	}
}

func (p *pupil) wantAttempts(solved ...bool) {
	p.t.Helper()
	attempts, err := p.Library.Attempts()
	apptest.Must(p.t, err)
	if len(attempts) != len(solved) {
		p.t.Fatalf("the attempts are %v, want them solved as %v", attempts, solved)
	}
	for i, attempt := range attempts {
		if attempt.Solved != solved[i] {
			p.t.Errorf("attempt %d is solved = %v", i+1, attempt.Solved)
		}
	}
}

func (p *pupil) arrows() (drawn []string) {
	for _, shape := range p.Board().Advice().Shapes {
		drawn = append(drawn, shape.From.String()+shape.To.String())
	}
	return drawn
}
