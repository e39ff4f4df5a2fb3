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
	"rookery/core/review"
	"rookery/core/settings"
	"rookery/core/store"
	"rookery/ui/internal/app/reviewqueue"
	"rookery/ui/internal/app/task"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/uitest"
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

// student is a user at the screen. What workers post runs only in waitFor, on the test's goroutine.
type student struct {
	uitest.User
	*Screen
	t       *testing.T
	folder  string
	window  fyne.Window
	library *library.Library
	posted  chan func()

	opened  []library.Card
	begun   []board.Position
	tried   []review.Verdict
	playing store.ID
}

func openGame(t *testing.T, game string) *student { return openWithGlance(t, game, 2*time.Millisecond) }

func openWithGlance(t *testing.T, game string, glance time.Duration) *student {
	test.NewTempApp(t).Settings().SetTheme(theme.New())
	s := &student{t: t, folder: t.TempDir(), window: test.NewTempWindow(t, nil), posted: make(chan func(), 256)}
	s.library = library.New(s.folder)
	_, err := s.library.Import(t.Context(), "games.pgn", strings.NewReader(game), int64(len(game)), pgn.Encoding{}, func(library.Progress) {})
	uitest.Must(t, err)
	chosen, post := settings.Open(s.folder), func(run func()) { s.posted <- run }
	reviewer := reviewqueue.New(reviewqueue.Config{Library: s.library, Settings: chosen, Post: post, Glance: glance})
	s.Screen = New(Config{
		Window: s.window, Library: s.library, Settings: chosen, Back: func() {},
		Post: post, Coach: reviewer,
		Tasks:    task.NewRunner(task.Background, post),
		TryAgain: func(_ *review.Review, verdict review.Verdict) { s.tried = append(s.tried, verdict) },
		Playing:  func() store.ID { return s.playing },
		OpenCard: func(card library.Card, _ board.Hash) { s.opened = append(s.opened, card) },
		PlayFrom: func(position board.Position) { s.begun = append(s.begun, position) },
	})
	reviewer.OnChange, s.analyser.Effort = s.CoachChanged, 20*time.Millisecond
	s.User = uitest.Show(t, s.window, s.Screen)
	s.Show(s.reopen(), 0)
	t.Cleanup(func() {
		s.Leave()
		s.Close()
		reviewer.Close()
		s.library.Close()
	})
	return s
}

// reopen reads the imported game afresh.
func (s *student) reopen() *library.Study {
	s.t.Helper()
	s.Save()
	listing, err := s.library.List(s.t.Context(), library.Query{})
	uitest.Must(s.t, err)
	study, err := s.library.Open(listing.Card(listing.Len() - 1).ID)
	uitest.Must(s.t, err)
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

func after(t *testing.T, moves string) *board.Position {
	t.Helper()
	position := board.Start(board.Standard)
	for typed := range strings.FieldsSeq(moves) {
		move, err := position.ParseTyped(typed)
		uitest.Must(t, err)
		position.PlayUnchecked(move)
	}
	return &position
}

func (s *student) wantAt(moves string) {
	s.t.Helper()
	if want := after(s.t, moves); s.Position().FEN() != want.FEN() || s.Board().View().Placement != want.Placement() {
		s.t.Errorf("the board shows %s, want the position after %q", s.Position().FEN(), moves)
	}
}

func (s *student) waitFor(done func() bool) {
	s.t.Helper()
	for !done() {
		select {
		case run := <-s.posted:
			run()
		case <-time.After(time.Minute):
			s.t.Fatalf("it never happened; the screen says %q", uitest.WordsIn(s.Front()))
		}
	}
}

func (s *student) waitForWords(words string) {
	s.t.Helper()
	s.waitFor(func() bool { return s.Says(words) })
}

func (s *student) typeComment(words string) {
	s.window.Canvas().Focus(s.panel.notes.comment)
	test.Type(s.panel.notes.comment, words)
}
