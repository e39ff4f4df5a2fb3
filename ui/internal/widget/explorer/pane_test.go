package explorer

import (
	"context"
	"errors"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/record"
	"rookery/core/store"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/uitest"
)

// driver is a user at a pane whose results arrive only when the test delivers them.
type driver struct {
	uitest.User
	pane    *Pane
	program *apptest.Program
	played  []board.Move
}

func newDriver(t *testing.T, found library.Exploration, err error) *driver {
	test.NewTempApp(t).Settings().SetTheme(theme.New())
	d := &driver{program: apptest.Open(t, t.TempDir())}
	d.program.Work.HoldAnswers()
	d.pane = New(Config{
		Explore: func(context.Context, *board.Position, library.Query) (library.Exploration, error) {
			return found, err
		},
		Session: d.program.Session,
		Play:    func(move board.Move) { d.played = append(d.played, move) },
	})
	window := test.NewTempWindow(t, d.pane.Content())
	window.Resize(fyne.NewSize(300, 400))
	d.User = uitest.At(t, window)
	start := board.Start(board.Standard)
	d.pane.Follow(&start)
	return d
}

func afterE4(t *testing.T) library.Exploration {
	start := board.Start(board.Standard)
	move, err := start.ParseSAN("e4")
	apptest.Must(t, err)
	return library.Exploration{Moves: []library.Continuation{{Move: move, Results: library.ResultCounts{record.WhiteWon: 77}}}}
}

func TestAnAnswerThatComesTooLateIsDropped(t *testing.T) {
	d := newDriver(t, afterE4(t), nil)
	d.pane.Stop()
	d.program.Work.DeliverAnswers()
	d.WantNoWords("e4")
}

func TestOnlyACurrentRowCanBeClicked(t *testing.T) {
	d := newDriver(t, afterE4(t), nil)
	d.program.Work.DeliverAnswers()
	d.WantWords("77")
	d.PressLabel("e4")
	d.program.Work.HoldAnswers()
	d.pane.Reload()
	d.PressLabel("e4")
	if len(d.played) != 1 {
		t.Errorf("%d moves were played, want 1", len(d.played))
	}
}

func TestRowsLeaveNoGapToMissAndGroupTheirDigits(t *testing.T) {
	found := afterE4(t)
	found.Moves = append(found.Moves, library.Continuation{Move: found.Moves[0].Move, Results: library.ResultCounts{record.Drawn: 1075}})
	d := newDriver(t, found, nil)
	d.program.Work.DeliverAnswers()
	d.WantWords("1,075")
	rows, app := uitest.VisibleIn[*row](d.Front()), fyne.CurrentApp().Driver()
	first, second := rows[0].button, rows[1].button
	if pitch := app.AbsolutePositionForObject(second).Y - app.AbsolutePositionForObject(first).Y; pitch != first.Size().Height {
		t.Errorf("buttons of height %v stand %v apart", first.Size().Height, pitch)
	}
}

func TestARoomNamesItsPlayersAsPlayDoes(t *testing.T) {
	game := library.GameSummary{
		Room: &store.Summary{}, Players: record.Against(record.AtLevel(2), board.Black),
	}
	if white, black := player(&game, board.White, true), player(&game, board.Black, true); white != "You" || black != "Computer, level 2" {
		t.Errorf("they are %q and %q", white, black)
	}
}

func TestAnEmptyAnswerSaysWhatWouldFillIt(t *testing.T) {
	d := newDriver(t, library.Exploration{}, nil)
	d.program.Work.DeliverAnswers()
	d.WantWords(text.Get("explorer.empty"))
}

func TestAFailureIsNotTakenForAnEmptyLibrary(t *testing.T) {
	d := newDriver(t, library.Exploration{}, errors.New("no disk"))
	d.program.Work.DeliverAnswers()
	d.WantWords("no disk")
	d.WantNoWords(text.Get("explorer.empty"))
}

func TestPercentagesAreRoundedAlikeAndLeaveOutUnfinishedGames(t *testing.T) {
	for counts, want := range map[library.ResultCounts][3]int{
		{record.WhiteWon: 1, record.Drawn: 1, record.BlackWon: 1}:      {33, 33, 33},
		{record.WhiteWon: 4, record.Drawn: 1, record.BlackWon: 1}:      {67, 17, 17},
		{record.WhiteWon: 3, record.BlackWon: 1, record.Unfinished: 9}: {75, 0, 25},
		{record.Unfinished: 2}: {},
	} {
		if got := percentages(counts); got != want {
			t.Errorf("%v gives %v, want %v", counts, got, want)
		}
	}
}
