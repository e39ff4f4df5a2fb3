package study

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/pgn"
	"rookery/ui/internal/app"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/screen/screentest"
)

const annotated = `[Event "Club *final*"]
[Date "2019.01.20"]
[White "Ann"]
[Black "Bo"]
[WhiteElo "2100"]
[Annotator "Cy"]
[Result "1-0"]

1. e4 {[%clk 0:03:00]} c5 {[%cal Rg1f3] Sharp.} (1... e5 2. Nf3) (1... e6) 2. Nf3 {[%clk 0:02:41]} 1-0
`

// student is a user at the screen. What the engines post runs only in waitFor, on the test's goroutine.
type student struct {
	*screentest.Rig
	screen *Screen
	t      testing.TB
	game   library.GameRef
}

func openGame(t testing.TB, game string, adjust ...func(*app.Config)) *student {
	program := apptest.Open(t, t.TempDir(), adjust...)
	program.Analyser.Effort = 20 * time.Millisecond
	report, err := program.Library.Import(t.Context(), "games.pgn", strings.NewReader(game), int64(len(game)), pgn.Encoding{}, func(library.Progress) {})
	apptest.Must(t, err)
	rig := screentest.Show(t, program, screen.StudyGame{Game: report.First}, Entry)
	return &student{rig, rig.Current().(*Screen), t, report.First}
}

func (s *student) goTo(route screen.Route) {
	s.t.Helper()
	apptest.Must(s.t, s.screen.Router.Try(route))
}

// reopen reads the imported game afresh.
func (s *student) reopen() *library.Study {
	s.t.Helper()
	s.screen.cursor.study.Save()
	study, err := s.Library.Open(s.game, nil)
	apptest.Must(s.t, err)
	return study
}

func (s *student) stored() string {
	s.t.Helper()
	return strings.Join(strings.Fields(string(pgn.AppendTree(nil, s.reopen().Tree()))), " ")
}

func (s *student) wantStored(part string) {
	s.t.Helper()
	if got := s.stored(); !strings.Contains(got, part) {
		s.t.Errorf("%q is not in the stored game %q", part, got)
	}
}

func (s *student) keys(names ...fyne.KeyName) {
	for _, name := range names {
		s.Key(name)
	}
}

func after(t testing.TB, moves string) *board.Position {
	t.Helper()
	position := board.Start(board.Standard)
	for typed := range strings.FieldsSeq(moves) {
		move, err := position.ParseTyped(typed)
		apptest.Must(t, err)
		position.PlayUnchecked(move)
	}
	return &position
}

func (s *student) wantAt(moves string) {
	s.t.Helper()
	if want := after(s.t, moves); s.screen.Position().FEN() != want.FEN() || s.Board().View().Placement != want.Placement() {
		s.t.Errorf("the board shows %s, want the position after %q", s.screen.Position().FEN(), moves)
	}
}

func (s *student) waitFor(done func() bool) {
	s.t.Helper()
	s.Work.Pass(time.Second)
	s.Script.DeliverUntil(done)
}

func (s *student) waitForWords(words string) {
	s.t.Helper()
	s.waitFor(func() bool { return s.Says(words) })
}

func (s *student) typeComment(words string) {
	s.screen.Window.Canvas().Focus(s.screen.panel.notes.comment)
	test.Type(s.screen.panel.notes.comment, words)
}
