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

// driver is a user at the screen. What the engines post runs only in waitFor, on the test's goroutine.
type driver struct {
	*screentest.Rig
	screen *Screen
	t      testing.TB
	game   library.GameRef
}

func openGame(t testing.TB, game string, adjust ...func(*app.Config)) *driver {
	program := apptest.Open(t, t.TempDir(), adjust...)
	program.Analyser.Effort = 20 * time.Millisecond
	report, err := program.Library.Import(t.Context(), "games.pgn", strings.NewReader(game), int64(len(game)), pgn.Encoding{}, func(library.Progress) {})
	apptest.Must(t, err)
	rig := screentest.Show(t, program, screen.StudyGame{Game: report.First}, Entry)
	return &driver{rig, rig.Current().(*Screen), t, report.First}
}

func (d *driver) goTo(route screen.Route) {
	d.t.Helper()
	apptest.Must(d.t, d.screen.Router.Try(route))
}

// reopen reads the imported game afresh.
func (d *driver) reopen() *library.Study {
	d.t.Helper()
	d.screen.cursor.study.Save()
	study, err := d.Library.Open(d.game, nil)
	apptest.Must(d.t, err)
	return study
}

func (d *driver) stored() string {
	d.t.Helper()
	return strings.Join(strings.Fields(string(pgn.AppendTree(nil, d.reopen().Tree()))), " ")
}

func (d *driver) wantStored(part string) {
	d.t.Helper()
	if got := d.stored(); !strings.Contains(got, part) {
		d.t.Errorf("%q is not in the stored game %q", part, got)
	}
}

func (d *driver) keys(names ...fyne.KeyName) {
	for _, name := range names {
		d.Key(name)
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

func (d *driver) wantAt(moves string) {
	d.t.Helper()
	if want := after(d.t, moves); d.screen.Position().FEN() != want.FEN() || d.Board().View().Placement != want.Placement() {
		d.t.Errorf("the board shows %s, want the position after %q", d.screen.Position().FEN(), moves)
	}
}

func (d *driver) waitFor(done func() bool) {
	d.t.Helper()
	d.Work.Pass(time.Second)
	d.Script.DeliverUntil(done)
}

func (d *driver) waitForWords(words string) {
	d.t.Helper()
	d.waitFor(func() bool { return d.Says(words) })
}

func (d *driver) typeComment(words string) {
	d.screen.Window.Canvas().Focus(d.screen.panel.notes.comment)
	test.Type(d.screen.panel.notes.comment, words)
}
