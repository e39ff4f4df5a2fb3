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
	"rookery/ui/internal/app/task"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/uitest"
)

// driver is a user at a pane whose answers arrive only when the test lets them.
type driver struct {
	uitest.User
	pane   *Pane
	posted chan func()
	played []board.Move
}

func newDriver(t *testing.T, found library.Exploration, err error) *driver {
	test.NewTempApp(t).Settings().SetTheme(theme.New())
	v := &driver{posted: make(chan func(), 8)}
	runner := task.NewRunner(task.Real(func(run func()) { v.posted <- run }))
	v.pane = New(Config{
		Explore: func(context.Context, *board.Position, library.PlayerFilter) (library.Exploration, error) {
			return found, err
		},
		Read: func(latest *task.Latest, work task.Work) { latest.Start(runner, work) },
		Play: func(move board.Move) { v.played = append(v.played, move) },
	})
	window := test.NewTempWindow(t, v.pane.Content())
	window.Resize(fyne.NewSize(300, 400))
	v.User = uitest.At(t, window)
	start := board.Start(board.Standard)
	v.pane.Follow(&start)
	return v
}

func afterE4(t *testing.T) library.Exploration {
	start := board.Start(board.Standard)
	move, err := start.ParseSAN("e4")
	apptest.Must(t, err)
	return library.Exploration{Moves: []library.Continuation{{Move: move, Tally: library.ResultCounts{record.WhiteWon: 77}}}}
}

func TestAnAnswerThatComesTooLateIsDropped(t *testing.T) {
	v := newDriver(t, afterE4(t), nil)
	deliver := <-v.posted
	v.pane.Stop()
	deliver()
	v.WantNoWords("e4")
}

func TestOnlyACurrentRowCanBeClicked(t *testing.T) {
	v := newDriver(t, afterE4(t), nil)
	(<-v.posted)()
	v.WantWords("77")
	v.PressLabel("e4")
	v.pane.Reload()
	v.PressLabel("e4")
	if len(v.played) != 1 {
		t.Errorf("%d moves were played, want 1", len(v.played))
	}
}

func TestRowsLeaveNoGapToMissAndGroupTheirDigits(t *testing.T) {
	found := afterE4(t)
	found.Moves = append(found.Moves, library.Continuation{Move: found.Moves[0].Move, Tally: library.ResultCounts{record.Drawn: 1075}})
	v := newDriver(t, found, nil)
	(<-v.posted)()
	v.WantWords("1,075")
	rows, app := uitest.VisibleIn[*row](v.Front()), fyne.CurrentApp().Driver()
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
	v := newDriver(t, library.Exploration{}, nil)
	(<-v.posted)()
	v.WantWords(text.Get("explorer.empty"))
}

func TestAFailureIsNotTakenForAnEmptyLibrary(t *testing.T) {
	v := newDriver(t, library.Exploration{}, errors.New("no disk"))
	(<-v.posted)()
	v.WantWords("no disk")
	v.WantNoWords(text.Get("explorer.empty"))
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
