package train

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2/test"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/pgn"
	"rookery/core/review"
	"rookery/core/settings"
	"rookery/core/store"
	"rookery/core/train"
	"rookery/ui/internal/platform/sound"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/uitest"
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
	uitest.User
	*Screen
	t        *testing.T
	library  *library.Library
	settings *settings.File
	work     *uitest.Tasks
	now      time.Time
	analyst  review.Analyst

	heard    []sound.Cue
	studied  []board.Hash
	wentBack bool
}

// sitDown imports games, and opens the screen with none of them reviewed.
func sitDown(t *testing.T, games string) *pupil {
	test.NewTempApp(t).Settings().SetTheme(theme.New())
	folder, window := t.TempDir(), test.NewTempWindow(t, nil)
	p := &pupil{
		t: t, library: library.New(folder), settings: settings.Open(folder), work: uitest.NewTasks(t),
		now: time.Date(2024, time.March, 9, 12, 0, 0, 0, time.UTC), analyst: review.BuiltIn(),
	}
	p.analyst.NodesPerSecond = 20_000
	if games != "" {
		_, err := p.library.Import(t.Context(), "games.pgn", strings.NewReader(games), int64(len(games)), pgn.Encoding{}, func(library.Progress) {})
		uitest.Must(t, err)
	}
	p.Screen = New(Config{
		Canvas: window.Canvas(), Trainer: train.New(p.library), Settings: p.settings, Tasks: p.work.Runner,
		Post: func(func()) { t.Error("an alarm went off early") }, Now: func() time.Time { return p.now },
		Analyst: func(board.Rules) review.Analyst { return p.analyst },
		Playing: func() store.ID { return "" }, Review: p.reviewAll, Reviewing: func() bool { return false },
		Study: func(_ library.Card, at board.Hash, _ board.Color) { p.studied = append(p.studied, at) },
		Back:  func() { p.wentBack = true }, Sound: func(cue sound.Cue) { p.heard = append(p.heard, cue) }, OnDrawn: func() {},
	})
	p.User = uitest.Show(t, window, p.Screen)
	p.Show()
	t.Cleanup(func() {
		p.Leave()
		p.library.Close()
	})
	return p
}

// practising goes on to the first exercise.
func practising(t *testing.T, games string) *pupil {
	p := sitDown(t, games)
	p.Fill("train.names-hint", ownName)
	p.reviewAll(p.survey.Unreviewed)
	p.Press("train.practise")
	return p
}

func (p *pupil) reviewAll(games []library.Card) {
	for _, card := range games {
		study, err := p.library.Open(card.ID)
		uitest.Must(p.t, err)
		found, err := review.Reviewer{Analyst: p.analyst, Workers: 1}.Review(p.t.Context(), review.MainLine(study.Tree()), nil, nil)
		uitest.Must(p.t, err)
		uitest.Must(p.t, p.library.SaveReview(card.Subject(), found))
	}
	p.Reload()
}

func (p *pupil) comeBackAfter(away time.Duration) {
	p.Leave()
	p.now = p.now.Add(away)
	p.Show()
}

// wantBoard checks the pieces after some moves from the position to solve.
func (p *pupil) wantBoard(moves ...string) {
	p.t.Helper()
	position := p.drill().Position()
	for _, typed := range moves {
		move, err := position.ParseTyped(typed)
		uitest.Must(p.t, err)
		position.PlayUnchecked(move)
	}
	if p.Board().View().Placement != position.Placement() {
		p.t.Errorf("the board does not show the position after %q", moves)
	}
}

func (p *pupil) wantAttempts(solved ...bool) {
	p.t.Helper()
	attempts, err := p.library.Attempts()
	uitest.Must(p.t, err)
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
