package games

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/record"
	"rookery/core/store"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/screen/screentest"
	"rookery/ui/internal/text"
	"rookery/ui/internal/uitest"
)

type driver struct {
	*screentest.Rig
	screen *Screen
	t      *testing.T
}

// launch shows the screen after some games, played in rooms 1, 2 and so on.
func launch(t *testing.T, played ...string) *driver {
	t.Helper()
	program := apptest.Open(t, t.TempDir())
	for _, moves := range played {
		program.Seed(moves)
	}
	program.Room.Reset()
	rig := screentest.Show(t, program, screen.Games, Entry)
	return &driver{rig, rig.Current().(*Screen), t}
}

// reenter is a visit to the screen after another.
func (d *driver) reenter() { d.screen.Router.Go(screen.Games) }

// studied returns the game that the player has gone to study.
func (d *driver) studied() *library.Study {
	d.t.Helper()
	route, _ := d.ComeBack().(screen.StudyGame)
	study, err := d.OpenStudy(route.Game)
	apptest.Must(d.t, err)
	return study
}

func (d *driver) rows() []*row {
	rows := uitest.VisibleIn[*row](d.Front())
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

// wantEntered checks which room the player has gone to play in. Zero is none.
func (d *driver) wantEntered(want store.Number) {
	d.t.Helper()
	var got store.Number
	if d.ComeBack() == screen.Play {
		got = d.Room.Game().Room
	}
	if got != want {
		d.t.Errorf("entered room %v, want %v", got, want)
	}
}

func TestRoomsWithMovesAreListedLastPlayedFirst(t *testing.T) {
	d := launch(t, "e4", "", "f3 e5 g4 Qh4")
	d.wantListed(3, 1)
	d.WantWords("0-1", "Black wins", "Black to move", "2024-03-09")
	d.WantNoWords(text.Get("games.empty"))

	d.Seed("")
	apptest.Must(t, d.Room.Resume(1))
	apptest.Must(t, d.Room.AgreeDraw())
	d.reenter()
	d.wantListed(1, 3)
}

func TestAnEmptyListSaysSoAndIgnoresKeys(t *testing.T) {
	d := launch(t, "")
	for _, key := range []fyne.KeyName{fyne.KeyDown, fyne.KeyReturn, fyne.KeyDelete} {
		d.Key(key)
	}
	d.WantWords(text.Get("games.empty"))
	d.wantEntered(0)
}

func TestAClickShowsAGameAndOpenEntersIt(t *testing.T) {
	d := launch(t, "e4", "d4")
	d.rows()[1].Press()
	d.wantEntered(0)
	if d.Board().View().Placement != d.Stored(1).Record.Current().Placement() {
		t.Error("the board does not show the chosen game")
	}
	d.Press("action.open")
	d.wantEntered(1)
}

func TestKeysChooseAndOpen(t *testing.T) {
	d := launch(t, "e4", "d4", "c4")
	for i, key := range []fyne.KeyName{fyne.KeyUp, fyne.KeyDown, fyne.KeyEnd, fyne.KeyDown, fyne.KeyHome, fyne.KeyPageDown} {
		d.Key(key)
		d.Key(fyne.KeyReturn)
		d.wantEntered([]store.Number{3, 2, 1, 1, 3, 2}[i])
	}
}

func TestNamesAreKeptAndShownAsTyped(t *testing.T) {
	d := launch(t, "e4", "d4")
	for _, names := range []record.Names{
		{`O'Neil "Rook"`, "김철수 🙂"},
		{"**bold** <b>", "[a](b) {{.Room}}"},
	} {
		for side, field := range d.Fields()[1:] {
			field.SetText(names[side])
			field.FocusLost()
		}
		d.WantWords(names[0] + " – " + names[1])
		if got := d.Stored(2).Names; got != names {
			t.Errorf("stored %q, want %q", got, names)
		}
	}
	d.Key(fyne.KeyDown)
	if d.Fields()[1].Text != "" || d.Stored(1).Names != (record.Names{}) {
		t.Error("the names spread to another game")
	}
}

func TestARematchEntersANewRoomWithTheColoursSwapped(t *testing.T) {
	d := launch(t, "e4")
	d.screen.panel.room.names[board.White].SetText("Ada")
	d.Press("action.rematch")
	d.wantEntered(2)
	if got := d.Stored(2).Names; got != (record.Names{"", "Ada"}) {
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
		d.WithStore(func(games *store.Store) error {
			stored, err := games.Rooms()
			if !slices.Equal(stored, left) {
				t.Errorf("stored rooms %v, want %v", stored, left)
			}
			return err
		})
	}
	d.WantWords(text.Get("games.empty"))
}

func TestTheComputerIsNamedAndCannotBeRenamed(t *testing.T) {
	d, against := launch(t, "e4"), record.Against(record.AtLevel(3), board.Black)
	game := d.Stored(1)
	game.ID, game.Room, game.Players = store.NewID(), 2, against
	d.WithStore(func(games *store.Store) error {
		_, err := games.Save(game, false)
		return err
	})
	d.reenter()
	d.Key(fyne.KeyHome)

	d.screen.panel.room.names[board.White].SetText("Ada")
	d.screen.saveNames()
	d.WantWords("Ada – " + text.Computer(record.AtLevel(3)))
	if got := d.Stored(2).Names; got != (record.Names{"Ada"}) || !d.screen.panel.room.names[board.Black].Disabled() {
		t.Errorf("the names are %q, and the computer's can be edited: %v", got, !d.screen.panel.room.names[board.Black].Disabled())
	}
}

func TestOneGameOrSeveralGoToBeReviewed(t *testing.T) {
	d := launch(t, "e4", "d4 d5")
	d.Press("review.start")
	if got, want := d.ComeBack(), (screen.StudyGame{Game: library.RoomRef(d.Stored(2).ID), Review: true}); got != want {
		t.Errorf("went to %+v, want %+v", got, want)
	}
	d.screen.selectAll()
	d.Reviews.Hold(true)
	d.Press("review.selection")
	if queued := d.Reviews.Batch().Total; queued != 2 {
		t.Errorf("%d games are queued", queued)
	}
}
