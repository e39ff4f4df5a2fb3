package games

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/record"
	"rookery/core/store"
	"rookery/ui/internal/app/rooms"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/uitest"
)

func TestMain(m *testing.M) {
	test.NewApp().Settings().SetTheme(theme.New())
	m.Run()
}

type driver struct {
	*Screen
	uitest.User
	*uitest.Program
	t        *testing.T
	work     *uitest.Tasks
	studied  *library.Study
	exported library.Listing
	told     string
	entered  []store.Number // the rooms that the screen has sent the player to
}

// launch shows the screen after some games, played in rooms 1, 2 and so on.
func launch(t *testing.T, played ...string) *driver {
	t.Helper()
	folder := t.TempDir()
	d := &driver{t: t, Program: uitest.Open(t, folder), work: uitest.NewTasks(t)}
	for _, moves := range played {
		d.Seed(moves)
	}
	d.Room.Reset()
	window := test.NewTempWindow(t, widget.NewLabel(""))
	games := library.New(folder)
	t.Cleanup(games.Close)
	d.Screen = New(Config{
		Window: window, Room: d.Room, Library: games, Settings: d.Settings, Tasks: d.work.Runner,
		Rooms:  &rooms.Shelf{Room: d.Room, Library: games, Tasks: d.work.Runner, DataFolder: folder, OnLoaded: func() { d.Relist() }},
		Opened: func() { d.entered = append(d.entered, d.Room.Game().Room) }, OnRead: func() {},
		Study: func(study *library.Study) { d.studied = study }, ExportGames: func(games library.Listing) { d.exported = games },
		Tell: func(words string) { d.told = words }, Importing: func() bool { return false },
	})
	d.User = uitest.Show(t, window, d.Screen)
	d.Room.OnChange(d.Update)
	d.Reload()
	return d
}

func (d *driver) rows() []*row {
	rows := uitest.VisibleIn[*row](d.Content())
	top := func(r *row) int { return int(fyne.CurrentApp().Driver().AbsolutePositionForObject(r).Y) }
	slices.SortFunc(rows, func(a, b *row) int { return top(a) - top(b) })
	return rows
}

func (d *driver) wantListed(want ...store.Number) {
	d.t.Helper()
	var got, facts []string
	for _, r := range d.rows() {
		got = append(got, r.facts.String())
	}
	for _, number := range want {
		moves := (int(d.Stored(number).Record.Len()) + 1) / 2
		facts = append(facts, text.Join(text.Room(number), text.Rules(board.Standard), text.Count("games.moves", moves)))
	}
	if !slices.Equal(got, facts) {
		d.t.Errorf("listed %q, want %q", got, facts)
	}
}

func (d *driver) wantEntered(want ...store.Number) {
	d.t.Helper()
	if !slices.Equal(d.entered, want) {
		d.t.Errorf("entered rooms %v, want %v", d.entered, want)
	}
}

func TestRoomsWithMovesAreListedLastPlayedFirst(t *testing.T) {
	d := launch(t, "e4", "", "f3 e5 g4 Qh4")
	d.wantListed(3, 1)
	d.WantWords("0-1", "Black wins", "Black to move", "2024-03-09")
	d.WantNoWords(text.Get("games.empty"))

	d.Seed("")
	uitest.Must(t, d.Room.Resume(1))
	uitest.Must(t, d.Room.AgreeDraw())
	d.Reload()
	d.wantListed(1, 3)
}

func TestAnEmptyListSaysSoAndIgnoresKeys(t *testing.T) {
	d := launch(t, "")
	for _, key := range []fyne.KeyName{fyne.KeyDown, fyne.KeyReturn, fyne.KeyDelete} {
		d.Key(key)
	}
	d.WantWords(text.Get("games.empty"))
	d.wantEntered()
}

func TestAClickShowsAGameAndOpenEntersIt(t *testing.T) {
	d := launch(t, "e4", "d4")
	d.rows()[1].Press()
	d.wantEntered()
	if d.Board().View().Placement != d.Stored(1).Record.Current().Placement() {
		t.Error("the board does not show the chosen game")
	}
	d.Press("action.open")
	d.wantEntered(1)
}

func TestKeysChooseAndOpen(t *testing.T) {
	d := launch(t, "e4", "d4", "c4")
	for _, key := range []fyne.KeyName{fyne.KeyUp, fyne.KeyDown, fyne.KeyEnd, fyne.KeyDown, fyne.KeyHome, fyne.KeyPageDown} {
		d.Key(key)
		d.Key(fyne.KeyReturn)
	}
	d.wantEntered(3, 2, 1, 1, 3, 2)
}

func TestNamesAreKeptAndShownAsTyped(t *testing.T) {
	d := launch(t, "e4", "d4")
	for _, names := range []record.Players{
		{`O'Neil "Rook"`, "김철수 🙂"},
		{"**bold** <b>", "[a](b) {{.Room}}"},
	} {
		for side, field := range d.Fields()[1:] {
			field.SetText(names[side])
			field.FocusLost()
		}
		d.WantWords(names[0] + " – " + names[1])
		if got := d.Stored(2).Players; got != names {
			t.Errorf("stored %q, want %q", got, names)
		}
	}
	d.Key(fyne.KeyDown)
	if d.Fields()[1].Text != "" || d.Stored(1).Players != (record.Players{}) {
		t.Error("the names spread to another game")
	}
}

func TestARematchEntersANewRoomWithTheColoursSwapped(t *testing.T) {
	d := launch(t, "e4")
	d.panel.room.names[board.White].SetText("Ada")
	d.Press("action.rematch")
	d.wantEntered(2)
	if got := d.Stored(2).Players; got != (record.Players{"", "Ada"}) {
		t.Errorf("the players are %q", got)
	}
}

func TestAGameIsDeletedOnlyAfterAsking(t *testing.T) {
	d := launch(t, "e4", "d4")
	d.Press("action.delete")
	d.WantWords(text.Format("games.delete", text.Args{"Room": "2"}))
	d.Press("action.cancel")
	d.Key(fyne.KeyDelete)
	d.Key(fyne.KeyReturn) // The keyboard starts on Cancel.
	d.wantListed(2, 1)

	for _, left := range [][]store.Number{{1}, nil} {
		d.Key(fyne.KeyDelete)
		d.Press("action.delete")
		d.wantListed(left...)
		if stored, err := d.Store.Rooms(); err != nil || !slices.Equal(stored, left) {
			t.Errorf("stored rooms %v (%v), want %v", stored, err, left)
		}
	}
	d.WantWords(text.Get("games.empty"))
}

func TestTheComputerIsNamedAndCannotBeRenamed(t *testing.T) {
	d, against := launch(t, "e4"), record.Opponent{Level: 3, Side: board.Black}
	game := d.Stored(1)
	game.ID, game.Room, game.Opponent = store.NewID(), 2, against
	_, err := d.Store.Save(game, false)
	uitest.Must(t, err)
	d.Reload()
	d.Key(fyne.KeyHome)

	d.panel.room.names[board.White].SetText("Ada")
	d.SaveNames()
	d.WantWords("Ada – " + text.Computer(against))
	if got := d.Stored(2).Players; got != (record.Players{"Ada"}) || !d.panel.room.names[board.Black].Disabled() {
		t.Errorf("the names are %q, and the computer's can be edited: %v", got, !d.panel.room.names[board.Black].Disabled())
	}
}

func TestOneGameOrSeveralGoToBeReviewed(t *testing.T) {
	d := launch(t, "e4", "d4 d5")
	var one *library.Study
	var several []library.Card
	d.Review, d.ReviewMany = func(game *library.Study) { one = game }, func(games []library.Card) { several = games }
	d.Press("review.start")
	d.SelectAll()
	d.Press("review.selection")
	if one == nil || one.Tree().Position(one.Tree().Next(record.Root)).FEN() != d.Stored(2).Record.Position(1).FEN() || len(several) != 2 {
		t.Errorf("the one game is %v, and the several are %v", one, several)
	}
}
